import { useEffect, useRef, useState } from 'preact/hooks';
import {
  type Battle,
  type BattleClient,
  type BattleEvent,
  type Schemas,
  WarcouncilError,
} from 'warcouncil/client';
import { failedWith } from '../service/failure.js';
import { keepBattle } from '../service/kept-battles.js';
import { useMayStream } from './use-may-stream.js';

export interface Scene {
  readonly battle: Battle;
  readonly seat: Schemas['Seat'];
  readonly events: readonly BattleEvent[];
}

export interface LiveBattle {
  readonly scene?: Scene;
  /** False while the log or the battle cannot be read, and so the scene may be behind. */
  readonly connected: boolean;
  /** Set once the seat is lost for good. */
  readonly error?: unknown;
  /** Resolves once the scene is at least as new as this call. */
  readonly refresh: () => Promise<void>;
}

const PAUSE_SECONDS = 2;
const GLANCE_SECONDS = 5;

const pause = (seconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, 1000 * seconds));

/** Runs `work` once at a time. Calls made while it is under way share the next run. */
function coalesced(work: () => Promise<void>): () => Promise<void> {
  let running = Promise.resolve();
  let waiting = false;
  return () => {
    if (waiting) return running;
    waiting = true;
    running = running.then(() => {
      waiting = false;
      return work();
    });
    return running;
  };
}

/** Tries `work` until it succeeds or is called off. Only the loss of the seat is thrown. */
async function doggedly(
  work: () => Promise<void>,
  report: (connected: false) => void,
  signal: AbortSignal,
): Promise<void> {
  for (;;) {
    try {
      await work();
      return;
    } catch (error) {
      if (signal.aborted) return;
      if (failedWith(error, 'unauthenticated') || failedWith(error, 'not_found')) throw error;
      report(false);
      const asked = error instanceof WarcouncilError ? (error.retryAfter ?? 0) : 0;
      await pause(Math.max(asked, PAUSE_SECONDS));
    }
  }
}

/** Counts the times that this page has come back into view, or its network has come or gone. */
function useAwakenings(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const awake = (): void => {
      if (!document.hidden) setCount((before) => before + 1);
    };
    document.addEventListener('visibilitychange', awake, listening);
    addEventListener('online', awake, listening);
    addEventListener('offline', awake, listening);
    return () => {
      listening.abort();
    };
  }, []);
  return count;
}

/** Follows the log, and reads the battle and the seat afresh whenever it grows. */
export function useLiveBattle(api: BattleClient): LiveBattle {
  const [scene, setScene] = useState<Scene>();
  const [followed, setFollowed] = useState(true);
  const [readable, setReadable] = useState(true);
  const [error, setError] = useState<unknown>();
  const log = useRef<BattleEvent[]>([]);
  const refresh = useRef(() => Promise.resolve());
  // A phone that has slept holds a dead stream, and would take a long while to find that out.
  const awakenings = useAwakenings();
  const mayStream = useMayStream();

  useEffect(() => {
    const following = new AbortController();
    const { signal } = following;
    const fail = (cause: unknown): void => {
      setError(cause);
      following.abort();
    };

    async function read(): Promise<void> {
      // The client's own retries would pass in silence, over a scene that is out of date.
      const once = { signal, retries: 0 };
      const [battle, seat] = await Promise.all([api.get(once), api.seat(once)]);
      keepBattle(battle);
      setScene({ battle, seat, events: [...log.current] });
      setReadable(true);
      setError(undefined);
    }

    async function follow(): Promise<void> {
      const after = log.current.at(-1)?.seq;
      for await (const event of api.follow({ after, signal, onConnection: setFollowed })) {
        log.current.push(event);
        void refresh.current();
      }
    }

    async function poll(): Promise<void> {
      for (;;) {
        const after = log.current.at(-1)?.seq;
        const { events, hasMore } = await api.events({ after }, { signal, retries: 0 });
        setFollowed(true);
        log.current.push(...events);
        if (events.length > 0) void refresh.current();
        if (!hasMore) await pause(PAUSE_SECONDS);
      }
    }

    refresh.current = coalesced(() => doggedly(read, setReadable, signal).catch(fail));
    void refresh.current();
    // An order that was changed in another window makes no event.
    addEventListener('focus', () => void refresh.current(), { signal });
    doggedly(mayStream ? follow : poll, setFollowed, signal).catch(fail);
    return () => {
      following.abort();
    };
  }, [api, awakenings, mayStream]);

  // A hero reads the army's sealed order, which its commander can change without any event.
  const readsOrder =
    scene?.seat.role === 'hero' && scene.seat.sealedOrder !== null && error === undefined;
  useEffect(() => {
    if (!readsOrder) return undefined;
    const glances = setInterval(() => void refresh.current(), 1000 * GLANCE_SECONDS);
    return () => {
      clearInterval(glances);
    };
  }, [readsOrder]);

  return { scene, connected: followed && readable, error, refresh: () => refresh.current() };
}
