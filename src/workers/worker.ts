import type { AdvisedOrder, GameRules } from '../rules/battle/commander.js';
import { playDoctrines } from '../rules/battle/doctrines.js';
import { type Forecast, forecast, type ForecastRequest } from '../rules/battle/forecast.js';
import type { Play } from '../rules/battle/play.js';
import { armyOf, type BattleState } from '../rules/battle/state.js';

const TASKS = {
  playOn: ({ ruleset, commander }: GameRules, play: Play): Play =>
    playDoctrines(ruleset, commander, play),

  forecast: ({ ruleset, commander }: GameRules, request: ForecastRequest): Forecast =>
    forecast(ruleset, commander, request),

  advise: (
    { commander }: GameRules,
    { state, army }: { state: BattleState; army: string },
  ): AdvisedOrder[] => commander.advise(state, armyOf(state, army)),
};

/** What a `WorkerPool` can run. Inputs and results are plain data. */
export type Tasks = typeof TASKS;

export interface Job {
  readonly rulesModule: string;
  readonly task: keyof Tasks;
  readonly input: unknown;
}

export default async function work({ rulesModule, task, input }: Job): Promise<unknown> {
  return TASKS[task]((await import(rulesModule)) as GameRules, input as never);
}
