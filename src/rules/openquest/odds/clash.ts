import { itemAt, sum } from '../../lists.js';
import { type Fate, FateTally } from '../../odds/fates.js';
import { average, percent } from '../../odds/words.js';
import { refuseField } from '../../refusal.js';
import { men, oneLine } from '../../words.js';
import type { OpenQuestArmy, OpenQuestState } from '../army.js';
import { attackPhase } from '../attack.js';
import { checkOf, D100, GRADES } from '../check.js';
import { type Briefing, type ClashSetup, prepareClash } from '../clash.js';
import { type AttackMove, attacksOf } from '../engagements.js';
import { moralePhase } from '../morale.js';
import { gradeWays, OPPOSED_WAYS, opposedCases } from './check.js';

export interface ClashOdds {
  readonly armies: readonly Fate[];
  /** The chance that this clash wins the battle, for each army in order. */
  readonly wins: readonly number[];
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

type Briefer = (army: OpenQuestArmy) => Briefing;

/** Two tactics checks and one morale check, since only one of two armies can be beaten. */
const CLASH_WAYS = OPPOSED_WAYS * D100;

function afterAttacks(state: OpenQuestState, briefingOf: Briefer): Ending[] {
  const orders = state.armies.map((army) => briefingOf(army).attack.order);
  const movesWith = (...rolls: number[]): AttackMove[] =>
    state.armies.map((army, index) => ({
      army,
      order: itemAt(orders, index),
      roll: itemAt(rolls, index),
    }));

  // A check's modifiers do not depend on its roll, so any roll shows them.
  const attempts = attacksOf(state, movesWith(1, 1)).map(({ check }) => check);
  return opposedCases(itemAt(attempts, 0), itemAt(attempts, 1), state.houseRules).map(
    ({ first, second, ways }) => ({
      state: attackPhase.resolve(state, movesWith(first.roll, second.roll)),
      ways,
    }),
  );
}

function afterMoraleCheck({ state, ways }: Ending, briefingOf: Briefer): Ending[] {
  const [army] = state.outcome ? [] : moralePhase.armies(state);
  if (!army) return [{ state, ways: ways * D100 }];

  const { order } = briefingOf(army).morale;
  const check = checkOf(1, army.commander[order.skill] ?? 0, order.modifier, state.houseRules);
  const byGrade = gradeWays(check.target, state.houseRules);
  return GRADES.map((grade) => ({
    state: moralePhase.resolve(state, [{ army, order, roll: { ...check, grade } }]),
    ways: ways * byGrade[grade],
  }));
}

/** The odds before any die falls: whatever `faces` the orders bring are ignored. */
export function clashOdds(setup: ClashSetup): ClashOdds {
  if (setup.armies.length !== 2) {
    const message = `must hold exactly 2 armies for exact odds, not ${setup.armies.length}: ask for a forecast of a larger battle`;
    throw refuseField('invalid_input', 'armies', message);
  }
  const { state: opening, briefingOf } = prepareClash(setup);
  const endings = afterAttacks(opening, briefingOf).flatMap((ending) =>
    afterMoraleCheck(ending, briefingOf),
  );

  const chanceOf = (winner: string | null | undefined): number =>
    sum(endings.map(({ state, ways }) => (state.outcome?.winner === winner ? ways : 0))) /
    CLASH_WAYS;
  const prospects = opening.armies.map((army, index) => {
    const tally = new FateTally(army.key);
    for (const { state, ways } of endings) tally.add(itemAt(state.armies, index), ways);
    return { army, fate: tally.fate(), win: chanceOf(army.side) };
  });
  const [draw, undecided] = [chanceOf(null), chanceOf(undefined)];
  const told = prospects.map(
    ({ army, fate, win }) =>
      `${army.name} wins in this clash ${percent(win)} of the time, and keeps ${average(fate.meanStrength)} of ${men(army.strength)} on average.`,
  );
  return {
    armies: prospects.map(({ fate }) => fate),
    wins: prospects.map(({ win }) => win),
    draw,
    undecided,
    summary: oneLine(
      `${told.join(' ')} A draw: ${percent(draw)}. The battle goes on: ${percent(undecided)}.`,
    ),
  };
}
