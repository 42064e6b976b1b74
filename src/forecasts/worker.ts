import { playDoctrines } from '../rules/battle/doctrines.js';
import { type Forecast, forecast, type ForecastRequest } from '../rules/battle/forecast.js';
import type { Play } from '../rules/battle/play.js';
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
