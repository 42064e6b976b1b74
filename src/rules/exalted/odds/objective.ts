import { type Chances, convolve, NEGLIGIBLE, tidyChance } from '../../odds/distribution.js';
import { diceCount, percent } from '../../words.js';
import type { ExaltedHouseRules } from '../house-rules.js';
import { progressNeeded } from '../objective.js';
import { botchChance, successChances } from './pool.js';

type ObjectiveRules = Pick<ExaltedHouseRules, 'overcome' | 'objectiveBotch'>;

export interface ObjectiveTrack {
  readonly dice: number;
  readonly progress: number;
  readonly difficulty: number;
}

export interface ObjectiveOdds {
  readonly byRound: readonly number[];
  readonly summary: string;
}

const totalOf = (chances: Chances): number => chances.reduce((total, chance) => total + chance, 0);

/** The chance of being done by each round, rolling the same pool every time. */
function doneByRound(
  { dice, progress, difficulty }: ObjectiveTrack,
  rounds: number,
  houseRules: ObjectiveRules,
): number[] {
  const needed = progressNeeded(difficulty, houseRules);
  const wipe = houseRules.objectiveBotch === 'lose_progress' ? botchChance(dice) : 0;
  const gains = successChances(dice);
  gains[0] = Math.max(0, (gains[0] ?? 0) - wipe);

  // The chance of each amount of progress with the objective still unachieved.
  let open: Chances = new Float64Array(progress + 1).fill(1, progress);
  let done = 0;
  return Array.from({ length: rounds }, () => {
    const unfinished = totalOf(open);
    if (unfinished < NEGLIGIBLE) return 1;
    const rolled = convolve(open, gains);
    rolled[0] = (rolled[0] ?? 0) + wipe * unfinished;
    done += totalOf(rolled.subarray(needed));
    open = rolled.subarray(0, needed);
    return done;
  });
}

function tellObjective({ dice }: ObjectiveTrack, byRound: readonly number[]): string {
  const likely = byRound.findIndex((chance) => chance > 0.5) + 1;
  const turn = likely > 0 ? ` It is more likely than not by round ${likely}.` : '';
  return `Chance of achieving the objective with ${diceCount(dice)} by round ${byRound.length}: ${percent(byRound.at(-1) ?? 0)}.${turn}`;
}

export function objectiveOdds(
  track: ObjectiveTrack,
  rounds: number,
  houseRules: ObjectiveRules,
): ObjectiveOdds {
  const byRound = doneByRound(track, rounds, houseRules).map(tidyChance);
  return { byRound, summary: tellObjective(track, byRound) };
}
