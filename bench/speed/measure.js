import { readdirSync, readFileSync } from 'node:fs';
import { note, report } from '../report.js';

/** Requests, or battles being played, at any one time. */
export const AT_ONCE = 16;

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function inParallel(task, count = AT_ONCE) {
  return Promise.all(Array.from({ length: count }, (_, index) => task(index)));
}

/** Each thread's time on a CPU so far, user and system, in µs. Linux counts it in nanoseconds. */
function threadTimes(pids) {
  const threads = pids.flatMap((pid) =>
    readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}/schedstat`),
  );
  return new Map(threads.map((file) => [file, parseInt(readFileSync(file, 'utf8')) / 1000]));
}

/** Gives the way to read how many µs of CPU these processes have used since. */
export function cpuMeter(pids) {
  const before = threadTimes(pids);
  return (pidsNow = pids) =>
    [...threadTimes(pidsNow)].reduce((sum, [file, now]) => sum + now - (before.get(file) ?? 0), 0);
}

/**
 * The µs of CPU that a contender's process spends on a unit of work. `work` resolves to the units
 * that it did, and is given whatever `prepare`, which is not timed, resolved to.
 */
async function sample({ pid, prepare, work }) {
  const prepared = await prepare?.();
  const spent = cpuMeter([pid]);
  const units = await work(prepared);
  return spent() / units;
}

/**
 * The median costs of two contenders, and the median of their ratios. They take turns, so that a
 * slow spell of the machine falls on both.
 */
export async function compare(first, second, { warmUps = 8, turns = 9 } = {}) {
  const pairs = [];
  for (let turn = -warmUps; turn < turns; turn++) {
    const pair = [await sample(first), await sample(second)];
    if (turn >= 0) pairs.push(pair);
  }
  return {
    costs: [0, 1].map((side) => median(pairs.map((pair) => pair[side]))),
    ratio: median(pairs.map(([a, b]) => a / b)),
  };
}

export const micros = (cost) => `${cost < 100 ? cost.toPrecision(3) : cost.toFixed(0)} µs`;

/** Prints both costs and their ratio. Missing `must` fails the run, and missing `aim` does not. */
export function judge(names, { costs, ratio }, { must, aim }) {
  names.forEach((name, side) => note(`  ${name}`, micros(costs[side])));
  const inverse = ratio < 0.5 ? ` (${(1 / ratio).toFixed(1)} times faster)` : '';
  report('  ratio', `at most ${must}`, ratio.toPrecision(3) + inverse, ratio <= must);
  if (aim) note(`  aim: at most ${aim}`, ratio <= aim ? 'reached' : 'not reached');
}
