import { itemAt, sum } from '../../lists.js';
import { figure, percent } from '../../words.js';
import {
  type Check,
  checkOf,
  type Criticals,
  D100,
  type Grade,
  gradeOf,
  GRADES,
} from '../check.js';
import type { OpenQuestHouseRules } from '../house-rules.js';
import { oppose, type Winner } from '../opposed.js';

type OpposedRules = Pick<OpenQuestHouseRules, 'criticals' | 'bothFail'>;

/** A check that is yet to be rolled. */
export type Chance = Pick<Check, 'skill' | 'modifier'>;

export interface CheckOdds extends Readonly<Record<Grade, number>> {
  readonly target: number;
  readonly summary: string;
}

export interface OpposedOdds {
  readonly wins: readonly [number, number];
  readonly draw: number;
  readonly summary: string;
}

/** The pairs of rolls that share both grades and a winner, with one of them as an example. */
export interface OpposedCase {
  readonly first: Check;
  readonly second: Check;
  readonly winner: Winner;
  /** Out of `OPPOSED_WAYS`. */
  readonly ways: number;
}

export const OPPOSED_WAYS = D100 * D100;

const ROLLS = Array.from({ length: D100 }, (_, index) => index + 1);

/** How many of the hundred rolls give each grade. */
export type GradeWays = Readonly<Record<Grade, number>>;

export function gradeWays(target: number, houseRules: Criticals): GradeWays {
  const ways = { critical: 0, success: 0, failure: 0, fumble: 0 };
  for (const roll of ROLLS) ways[gradeOf(roll, target, houseRules)]++;
  return ways;
}

export function checkOdds({ skill, modifier }: Chance, houseRules: Criticals): CheckOdds {
  const target = skill + modifier;
  const ways = gradeWays(target, houseRules);
  const told = GRADES.map((grade) => `${grade} ${percent(ways[grade] / D100)}`);
  return {
    target,
    critical: ways.critical / D100,
    success: ways.success / D100,
    failure: ways.failure / D100,
    fumble: ways.fumble / D100,
    summary: `A check against ${figure(target)}%: ${told.join(', ')}.`,
  };
}

function checksByGrade({ skill, modifier }: Chance, houseRules: Criticals): Check[][] {
  const checks = ROLLS.map((roll) => checkOf(roll, skill, modifier, houseRules));
  return GRADES.map((grade) => checks.filter((check) => check.grade === grade));
}

/** Each list is of one grade, in order of roll. Between equal grades, the higher roll can matter. */
function casesAmong(firsts: Check[], seconds: Check[], houseRules: OpposedRules): OpposedCase[] {
  const [one, other] = [firsts[0], seconds[0]];
  if (!one || !other) return [];
  if (one.grade !== other.grade) {
    const ways = firsts.length * seconds.length;
    return [{ first: one, second: other, winner: oppose(one, other, houseRules), ways }];
  }

  const cases: (Omit<OpposedCase, 'ways'> & { ways: number })[] = [];
  function add(first: Check, from: number, to: number): void {
    if (from === to) return;
    const second = itemAt(seconds, from);
    const winner = oppose(first, second, houseRules);
    const known = cases.find((candidate) => candidate.winner === winner);
    if (known) known.ways += to - from;
    else cases.push({ first, second, winner, ways: to - from });
  }

  let lower = 0;
  for (const first of firsts) {
    while ((seconds[lower]?.roll ?? Infinity) < first.roll) lower++;
    const noHigher = seconds[lower]?.roll === first.roll ? lower + 1 : lower;
    add(first, 0, lower);
    add(first, lower, noHigher);
    add(first, noHigher, seconds.length);
  }
  return cases;
}

/** Sorts all 10,000 pairs of rolls into the two dozen cases that the rules can tell apart. */
export function opposedCases(
  first: Chance,
  second: Chance,
  houseRules: OpposedRules,
): OpposedCase[] {
  const against = checksByGrade(second, houseRules);
  return checksByGrade(first, houseRules).flatMap((firsts) =>
    against.flatMap((seconds) => casesAmong(firsts, seconds, houseRules)),
  );
}

export function opposedOdds(chances: readonly Chance[], houseRules: OpposedRules): OpposedOdds {
  const cases = opposedCases(itemAt(chances, 0), itemAt(chances, 1), houseRules);
  const chanceOf = (winner: Winner): number =>
    sum(cases.map((one) => (one.winner === winner ? one.ways : 0))) / OPPOSED_WAYS;
  const [first, second, draw] = [chanceOf(0), chanceOf(1), chanceOf(null)];
  return {
    wins: [first, second],
    draw,
    summary: `The first wins ${percent(first)} of the time, the second ${percent(second)}, and neither ${percent(draw)}.`,
  };
}

/** The odds of the roll that stands, when a failure or a fumble is rolled again. */
export function withReroll<Odds extends Readonly<Record<Grade, number>>>(odds: Odds): Odds {
  const again = odds.failure + odds.fumble;
  return {
    ...odds,
    critical: odds.critical * (1 + again),
    success: odds.success * (1 + again),
    failure: odds.failure * again,
    fumble: odds.fumble * again,
  };
}
