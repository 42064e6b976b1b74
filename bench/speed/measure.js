import { note, report } from '../report.js';
import { cpuMeter } from './cpu.js';

/** Requests, or battles being played, at any one time. */
export const AT_ONCE = 16;

let short = false;

export function shorten() {
  short = true;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function inParallel(task) {
  return Promise.all(Array.from({ length: AT_ONCE }, task));
}

/**
 * The µs of CPU that a contender's processes spend on a unit of work. `work` resolves to the units
 * that it did, and is given whatever `prepare`, which is not timed, resolved to.
 */
async function sample({ pids, prepare, work }) {
  const prepared = await prepare?.();
  const spent = cpuMeter(...pids);
  const units = await work(prepared);
  return spent() / units;
}

/**
 * Each contender's costs, turn by turn. They take turns, so that a slow spell of the machine falls
 * on all.
 */
export async function compare(contenders, plan = {}) {
  const { warmUps = 8, turns = 7 } = short ? { warmUps: 2, turns: 3 } : plan;
  const costs = contenders.map(() => []);
  for (let turn = -warmUps; turn < turns; turn++) {
    for (const [side, contender] of contenders.entries()) {
      const cost = await sample(contender);
      if (turn >= 0) costs[side].push(cost);
    }
  }
  return costs;
}

export const micros = (cost) => `${cost < 100 ? cost.toPrecision(3) : cost.toFixed(0)} µs`;

export function noteCost(what, costs) {
  note(`  ${what}`, micros(median(costs)));
}

/** The median of each turn's ratio, and its text with the least and the greatest. */
function ratioOf(above, below) {
  const ratios = above.map((cost, turn) => cost / below[turn]);
  const ratio = median(ratios);
  const range = [Math.min(...ratios), Math.max(...ratios)].map((end) => end.toFixed(1));
  return { ratio, text: `${ratio.toFixed(2)} (${range.join(' to ')})` };
}

/** Missing `limit` fails the run, and missing `aim` does not. */
export function judgeLead(ours, peers, { limit, aim }) {
  const { ratio, text } = ratioOf(peers, ours);
  report("  the peer's ÷ ours", `at least ${limit}`, text, ratio >= limit);
  note(`  aim: at least ${aim}`, ratio >= aim ? 'reached' : 'not reached');
}

export function judgeGrowth(large, small, limit) {
  const { ratio, text } = ratioOf(large, small);
  report('  growth', `at most ${limit}`, text, ratio <= limit);
}
