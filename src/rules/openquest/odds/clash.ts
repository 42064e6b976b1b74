import { breakingPointOf, hasReachedBreakingPoint } from '../../battle/breaking-point.js';
import { itemAt, sum } from '../../lists.js';
import { type Fate, FateTally } from '../../odds/fates.js';
import { refuseField } from '../../refusal.js';
import { average, men, oneLine, percent } from '../../words.js';
import type { OpenQuestArmy, OpenQuestState } from '../army.js';
import { attackPhase } from '../attack.js';
import { type Check, checkOf, type Criticals, D100, GRADES, succeeded } from '../check.js';
import { type Briefer, type ClashSetup, prepareClash } from '../clash.js';
import { type AttackMove, attacksOf } from '../engagements.js';
import { mayReroll, type Throws } from '../hero-points.js';
import { moralePhase } from '../morale.js';
import { gradeWays, opposedCases } from './check.js';

export interface ClashOdds {
  readonly armies: readonly Fate[];
  /** The chance that this clash wins the battle, for each army in order. */
  readonly wins: readonly number[];
  /** The chance that its casualties leave each army at or past its breaking point. */
  readonly breaks: readonly number[];
  /** The chance that each army must check morale. */
  readonly checksMorale: readonly number[];
  readonly draw: number;
  /** The chance that both armies fight on. */
  readonly undecided: number;
  readonly summary: string;
}

/** One way for a round to end, and how many rolls of the dice lead there. */
interface Ending {
  readonly state: OpenQuestState;
  readonly ways: number;
}

function chanceAmong(
  endings: readonly Ending[],
  holds: (state: OpenQuestState) => boolean,
): number {
  const waysOf = (some: readonly Ending[]): number => sum(some.map(({ ways }) => ways));
  return waysOf(endings.filter(({ state }) => holds(state))) / waysOf(endings);
}

/** Each way for a check to be the one that stands, weighed against that of a plain roll. */
function waysTo(
  check: Check,
  rerolls: boolean,
  houseRules: Criticals,
): { throws: Throws; weight: number }[] {
  const plain = { throws: [check.roll] as const, weight: 1 };
  if (!rerolls) return [plain];
  const { failure, fumble } = gradeWays(check.target, houseRules);
  // A first roll of 100 always fails, and stands here for all that do.
  const second = { throws: [D100, check.roll] as const, weight: (failure + fumble) / D100 };
  return succeeded(check) ? [plain, second] : [second];
}

function afterAttacks(state: OpenQuestState, briefingOf: Briefer): Ending[] {
  const { armies, houseRules } = state;
  const orders = armies.map((army) => briefingOf(army).attack.order);
  const movesWith = (...rolls: Throws[]): AttackMove[] =>
    armies.map((army, index) => ({
      army,
      order: itemAt(orders, index),
      roll: itemAt(rolls, index),
    }));
  const waysFor = (index: number, check: Check): ReturnType<typeof waysTo> =>
    waysTo(check, itemAt(orders, index).reroll, houseRules);

  // A check's modifiers do not depend on its roll, so any roll shows them.
  const attempts = attacksOf(state, movesWith([1], [1])).map(({ check }) => check);
  return opposedCases(itemAt(attempts, 0), itemAt(attempts, 1), houseRules).flatMap(
    ({ first, second, ways }) =>
      waysFor(0, first).flatMap((one) =>
        waysFor(1, second).map((other) => ({
          state: attackPhase.resolve(state, movesWith(one.throws, other.throws)),
          ways: ways * one.weight * other.weight,
        })),
      ),
  );
}

/** Only one of two armies can be beaten. */
function shakenIn(state: OpenQuestState): OpenQuestArmy | undefined {
  return state.outcome ? undefined : moralePhase.armies(state)[0];
}

function afterMoraleCheck({ state, ways }: Ending, briefingOf: Briefer): Ending[] {
  const army = shakenIn(state);
  if (!army) return [{ state, ways: ways * D100 }];

  const { order } = briefingOf(army).morale;
  const check = checkOf(1, army.commander[order.skill] ?? 0, order.modifier, state.houseRules);
  const byGrade = gradeWays(check.target, state.houseRules);
  return GRADES.map((grade) => {
    const standing = { ...check, grade };
    const weights = waysTo(standing, mayReroll(army, order), state.houseRules);
    const roll = { check: standing, firstCheck: null };
    return {
      state: moralePhase.resolve(state, [{ army, order, roll }]),
      ways: ways * byGrade[grade] * sum(weights.map(({ weight }) => weight)),
    };
  });
}

/** The odds before any die falls: whatever `faces` the orders bring are ignored. */
export function clashOdds(setup: ClashSetup): ClashOdds {
  if (setup.armies.length !== 2) {
    const message = `must hold exactly 2 armies for exact odds, not ${setup.armies.length}: ask for a forecast of a larger battle`;
    throw refuseField('invalid_input', 'armies', message);
  }
  const { state: opening, briefingOf } = prepareClash(setup);
  const { houseRules } = opening;
  const bloodied = afterAttacks(opening, briefingOf);
  const endings = bloodied.flatMap((ending) => afterMoraleCheck(ending, briefingOf));

  const winChance = (winner: string | null | undefined): number =>
    chanceAmong(endings, ({ outcome }) => outcome?.winner === winner);
  const prospects = opening.armies.map((army, index) => {
    const tally = new FateTally(army.key);
    for (const { state, ways } of endings) tally.add(itemAt(state.armies, index), ways);
    return {
      army,
      fate: tally.fate(),
      win: winChance(army.side),
      breaks: chanceAmong(bloodied, ({ armies }) =>
        hasReachedBreakingPoint(itemAt(armies, index), houseRules),
      ),
      checksMorale: chanceAmong(bloodied, (state) => shakenIn(state)?.key === army.key),
    };
  });
  const [draw, undecided] = [winChance(null), winChance(undefined)];
  const told = prospects.map(({ army, fate, win, breaks }) => {
    const peril =
      breakingPointOf(army, houseRules) > 0
        ? ` Chance of being at its breaking point: ${percent(breaks)}.`
        : '';
    return `${army.name} wins in this clash ${percent(win)} of the time, and keeps ${average(fate.meanStrength)} of ${men(army.strength)} on average.${peril}`;
  });
  return {
    armies: prospects.map(({ fate }) => fate),
    wins: prospects.map(({ win }) => win),
    breaks: prospects.map(({ breaks }) => breaks),
    checksMorale: prospects.map(({ checksMorale }) => checksMorale),
    draw,
    undecided,
    summary: oneLine(
      `${told.join(' ')} A draw: ${percent(draw)}. The battle goes on: ${percent(undecided)}.`,
    ),
  };
}
