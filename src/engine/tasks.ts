import type { AdvisedOrder, GameRules } from '../rules/battle/commander.js';
import { doctrineSteps } from '../rules/battle/doctrines.js';
import { type Forecast, type ForecastRequest, forecastSteps } from '../rules/battle/forecast.js';
import type { Play, SealedOrder } from '../rules/battle/play.js';
import { armyOf, type BattleState } from '../rules/battle/state.js';
import { standInSteps } from '../rules/battle/turn-limit.js';
import type { Steps } from '../rules/steps.js';
import { type Entry, entryOf, type Occasion } from './changes.js';

/** A little under what storing them will take. */
function bytesAdded(before: Play, { events, openings, closings }: Play): number {
  const added = [
    ...events.slice(before.events.length),
    ...openings.slice(before.openings.length).map(({ state }) => state),
    ...closings.slice(before.closings.length).map(({ orders }) => orders),
  ];
  return added.length === 0 ? 0 : Buffer.byteLength(JSON.stringify(added));
}

/** What a `WorkerPool` can run. Inputs and results are plain data. */
export const TASKS = {
  /** Null as soon as the doctrines have added more than `room` bytes to the battle. */
  *playOn(
    { ruleset, commander }: GameRules,
    { play, occasion, room }: { play: Play; occasion: Occasion; room: number },
  ): Steps<Entry | null> {
    const steps = doctrineSteps(ruleset, commander, play);
    for (let last = play, bytes = 0; bytes <= room;) {
      const { done, value } = steps.next();
      if (done) return entryOf(ruleset, value, occasion);
      bytes += bytesAdded(last, value);
      last = value;
      yield;
    }
    return null;
  },

  standIn: (
    { ruleset, commander }: GameRules,
    { play, doctrine }: { play: Play; doctrine: string },
  ): Steps<SealedOrder[]> => standInSteps(ruleset, commander, play, doctrine),

  forecast: ({ ruleset, commander }: GameRules, request: ForecastRequest): Steps<Forecast> =>
    forecastSteps(ruleset, commander, request),

  *advise(
    { commander }: GameRules,
    { state, army }: { state: BattleState; army: string },
  ): Steps<AdvisedOrder[]> {
    yield;
    return commander.advise(state, armyOf(state, army));
  },
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type ResultOf<Name extends TaskName> =
  ReturnType<(typeof TASKS)[Name]> extends Steps<infer Result> ? Result : never;
