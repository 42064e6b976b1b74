import { useEffect, useRef, useState } from 'preact/hooks';
import type { Battle, BattleClient, BattleEvent, Schemas } from 'warcouncil/client';
import { keepBattle } from '../service/kept-battles.js';

export interface Scene {
  readonly battle: Battle;
  readonly seat: Schemas['Seat'];
  readonly events: readonly BattleEvent[];
}

export interface LiveBattle {
  readonly scene?: Scene;
  readonly connected: boolean;
  /** Set once the seat is lost for good. */
  readonly error?: unknown;
  /** Resolves once the scene is at least as new as this call. */
  readonly refresh: () => Promise<void>;
}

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

/** Counts the times that this page has come back into view or back on line. */
function useAwakenings(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const awake = (): void => {
      if (!document.hidden) setCount((before) => before + 1);
    };
    document.addEventListener('visibilitychange', awake, listening);
    addEventListener('online', awake, listening);
    return () => {
      listening.abort();
    };
  }, []);
  return count;
}

/** Follows the log, and reads the battle and the seat afresh whenever it grows. */
export function useLiveBattle(api: BattleClient): LiveBattle {
  const [scene, setScene] = useState<Scene>();
  const [connected, setConnected] = useState(true);
  const [error, setError] = useState<unknown>();
  const log = useRef<BattleEvent[]>([]);
  const refresh = useRef(() => Promise.resolve());
  // A phone that has slept holds a dead stream, and would take a long while to find that out.
  const awakenings = useAwakenings();

  useEffect(() => {
    const following = new AbortController();
    const { signal } = following;
    const fail = (cause: unknown): void => {
      if (!signal.aborted) setError(cause);
    };

    async function read(): Promise<void> {
      const patiently = { signal, retries: Infinity };
      const [battle, seat] = await Promise.all([api.get(patiently), api.seat(patiently)]);
      keepBattle(battle);
      setScene({ battle, seat, events: [...log.current] });
    }

    async function follow(): Promise<void> {
      const after = log.current.at(-1)?.seq;
      for await (const event of api.follow({ after, signal, onConnection: setConnected })) {
        log.current.push(event);
        void refresh.current();
      }
    }

    setError(undefined);
    refresh.current = coalesced(() => read().catch(fail));
    void refresh.current();
    follow().catch(fail);
    return () => {
      following.abort();
    };
  }, [api, awakenings]);

  return { scene, connected, error, refresh: () => refresh.current() };
}
