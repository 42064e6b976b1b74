import { report } from '../report.js';
import { median } from './measure.js';
import { batchRolls, graphqlRolls, restRolls } from './rolls.js';
import { ask, withService } from './servers.js';

const STARTS = 3;
const ROLLING_TURNS = 4;

/** From the process's start, on an empty store, to its first ready answer. */
function secondsToReady() {
  const started = performance.now();
  return withService(async ({ url }) => {
    await ask('GET', `${url}/health/ready`);
    return (performance.now() - started) / 1000;
  });
}

async function peakWhileRolling(service) {
  for (let turn = 0; turn < ROLLING_TURNS; turn++) {
    for (const rolls of [restRolls, graphqlRolls, batchRolls]) await rolls(service).work();
  }
  return service.peakMegabytes();
}

export async function footprint() {
  const starts = [];
  while (starts.length < STARTS) starts.push(await secondsToReady());
  const seconds = median(starts);
  report('  time to ready', 'at most 3 s', `${seconds.toFixed(2)} s`, seconds <= 3);

  const peak = await withService(peakWhileRolling);
  report('  peak memory while rolling', 'under 250 MB', `${peak.toFixed(0)} MB`, peak < 250);
}
