import type { AdvisedOrder } from '../rules/battle/commander.js';
import { playDoctrines } from '../rules/battle/doctrines.js';
import { type Forecast, forecast, type ForecastRequest } from '../rules/battle/forecast.js';
import type { Play } from '../rules/battle/play.js';
import { armyOf, type BattleState } from '../rules/battle/state.js';
import { loadRules } from '../rules/load.js';

/** Each export is a task that a `WorkerPool` can run. Tasks and results are plain data. */
export async function playOn(task: { rulesetName: string; play: Play }): Promise<Play> {
  const { ruleset, commander } = await loadRules(task.rulesetName);
  return playDoctrines(ruleset, commander, task.play);
}

export async function fightTrials(task: {
  rulesetName: string;
  request: ForecastRequest;
}): Promise<Forecast> {
  const { ruleset, commander } = await loadRules(task.rulesetName);
  return forecast(ruleset, commander, task.request);
}

export async function advise(task: {
  rulesetName: string;
  state: BattleState;
  army: string;
}): Promise<AdvisedOrder[]> {
  const { commander } = await loadRules(task.rulesetName);
  return commander.advise(task.state, armyOf(task.state, task.army));
}
