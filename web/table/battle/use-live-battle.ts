import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Battle, BattleClient, BattleEvent, Schemas } from 'warcouncil/client';
import { OFFLINE } from '../offline/mode.js';
import { deliver } from '../service/deliver.js';
import { failedWith } from '../service/failure.js';
import { keepBattle } from '../service/kept-battles.js';
import { Stored, useStored } from '../service/stored.js';
import { noteReconnection } from '../service/use-answer.js';

export interface Scene {
  readonly battle: Battle;
  readonly seat: Schemas['Seat'];
  readonly events: readonly BattleEvent[];
}

type WithoutOptions<Name extends keyof BattleClient> =
  Required<Parameters<BattleClient[Name]>> extends [...infer Given, unknown] ? Given : never;

/** Sends the client's command of this name, and resolves once the table shows what came of it. */
export type Command = <Name extends keyof BattleClient>(
  name: Name,
  ...given: WithoutOptions<Name>
) => Promise<Awaited<ReturnType<BattleClient[Name]>>>;

interface LiveBattle {
  readonly scene?: Scene;
  readonly connected: boolean;
  /** Set once the seat is lost for good. */
  readonly error?: unknown;
  readonly command: Command;
}

/** Over HTTP/1.1 a browser allows a host six connections, for all its tabs, and a stream holds one. */
const MOST_STREAMS = 3;

const THIS_TAB = crypto.getRandomValues(new Uint32Array(2)).join('-');

const streamingTabs = new Stored<readonly string[]>('streaming-tabs', []);

function claimStream(): void {
  const others = streamingTabs.value.filter((tab) => tab !== THIS_TAB);
  streamingTabs.set([THIS_TAB, ...others].slice(0, MOST_STREAMS));
}

/** Whether this tab is among the few that were used last. */
function useMayStream(): boolean {
  useLayoutEffect(() => {
    claimStream();
    addEventListener('focus', claimStream);
    return () => {
      removeEventListener('focus', claimStream);
    };
  }, []);
  return useStored(streamingTabs).includes(THIS_TAB);
}

/** A tab that may hold no stream closes each as soon as it has caught up, and rests this long. */
const REST_MS = 2000;

export function useLiveBattle(api: BattleClient): LiveBattle {
  const [seen, setSeen] = useState<{ scene?: Scene; error?: unknown }>({});
  const [connected, setConnected] = useState(true);
  const [watch, setWatch] = useState({});
  const log = useRef<readonly BattleEvent[]>([]);
  // The scene stands still until a command's fate is known, or the command would overtake itself.
  const sending = useRef(false);
  const onShown = useRef<(value?: unknown) => void>(undefined);
  const left = useRef(false);
  const mayStream = useMayStream();

  /** A new watch begins with the battle as it stands. */
  function watchAfresh(): void {
    setWatch({});
  }

  useLayoutEffect(() => {
    const watching = new AbortController();
    const { signal } = watching;

    function show(news: typeof seen): void {
      if (sending.current) return;
      setSeen(news);
      onShown.current?.();
    }

    async function follow(): Promise<void> {
      // A watch would take a store that cannot be read for a lost connection, and wait for ever.
      if (OFFLINE) await api.seat();
      const after = log.current.at(-1)?.seq ?? 0;
      for await (const update of api.watch({ after, signal, onConnection: setConnected })) {
        const events = (log.current = [...log.current, ...update.events]);
        if ((events.at(-1)?.seq ?? 0) < update.battle.version) continue;
        keepBattle(update.battle);
        show({ scene: { ...update, events } });
        if (!mayStream) return;
      }
    }

    function rest(): void {
      setTimeout(() => {
        if (!signal.aborted) watchAfresh();
      }, REST_MS);
    }

    follow().then(rest, (error: unknown) => {
      if (OFFLINE || failedWith(error, 'unauthenticated') || failedWith(error, 'not_found')) {
        show({ error });
      } else {
        setConnected(false);
        rest();
      }
    });
    // A phone that has slept holds a dead stream, and would take a long while to find that out.
    for (const type of ['visibilitychange', 'online', 'offline']) {
      addEventListener(type, watchAfresh, { signal });
    }
    return () => {
      watching.abort();
    };
  }, [api, watch, mayStream]);

  useLayoutEffect(() => (connected ? undefined : noteReconnection), [connected]);

  useLayoutEffect(() => {
    return () => {
      left.current = true;
      onShown.current?.();
    };
  }, []);

  async function command(name: keyof BattleClient, ...given: unknown[]): Promise<unknown> {
    const send = api[name].bind(api) as (...all: unknown[]) => Promise<unknown>;
    sending.current = true;
    const reply = await deliver([name, given], (options) => send(...given, options)).finally(() => {
      sending.current = false;
      watchAfresh();
    });
    if (!left.current) await new Promise((resolve) => (onShown.current = resolve));
    return reply;
  }

  return { ...seen, connected, command: command as Command };
}
