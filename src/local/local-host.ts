import pLimit from 'p-limit';
import { Budget } from '../engine/budget.js';
import type { Feed } from '../engine/feed/feed.js';
import type { Host } from '../engine/host/host.js';
import { TASKS } from '../engine/tasks.js';
import { GAMES } from '../games/games.js';
import type { Steps } from '../rules/steps.js';
import type { LocalStore } from './local-store.js';

/** Under one frame of a screen. */
const SLICE_MS = 12;
let sliceEnds = 0;

/** Commands go one at a time. Only another tab's can then make a save lose. */
const COMMANDS = pLimit(1);

/** The host of one call, which works in this thread until `signal` aborts. */
export function localHost(store: LocalStore, feed: Feed, signal: AbortSignal): Host {
  const budget = new Budget();

  async function pause(): Promise<void> {
    if (performance.now() >= sliceEnds) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnds = performance.now() + SLICE_MS;
    }
    signal.throwIfAborted();
  }

  return {
    games: GAMES,
    store,
    keepMs: null,
    spend: budget.spend.bind(budget),
    pause,
    queued: (use) => use(),
    async work(game, task, input) {
      const steps: Steps<unknown> = TASKS[task](game, input as never);
      for (;;) {
        await pause();
        const step = steps.next();
        if (step.done) return step.value as never;
      }
    },
    run: (_battleId, _seatKey, attempt) =>
      COMMANDS(async () => {
        for (;;) {
          signal.throwIfAborted();
          const executed = await attempt(store);
          if (executed) return executed;
        }
      }),
    follow: (battleId, source) => feed.follow(battleId, source, () => Promise.resolve()),
    checkRoom: () => Promise.resolve(),
    // A change of tokens reaches a campaign's other battles too.
    stored: () => {
      feed.nudge(null);
    },
  };
}
