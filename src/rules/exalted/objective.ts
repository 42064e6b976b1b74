import type { GameEvent } from '../battle/events.js';
import type { Move, Phase } from '../battle/ruleset.js';
import { diceModeOf, type Outcome } from '../battle/state.js';
import { itemAt } from '../lists.js';
import { allOf, diceCount, summarized } from '../words.js';
import { type ExaltedArmy, type ExaltedState, revised, withArmies } from './army.js';
import { objectiveDesignated, type ObjectiveEvent, type ObjectiveRolled } from './events.js';
import type { ExaltedHouseRules } from './house-rules.js';
import { type PoolRoll, rollPool, successCount, tellPool } from './pool.js';

export interface ObjectiveOrder {
  readonly designate: string | null;
  readonly faces: readonly number[] | null;
}

type ObjectiveMove = Move<ExaltedState, ObjectiveOrder, PoolRoll | null>;

export const PRESS_ON: ObjectiveOrder = { designate: null, faces: null };

export function progressNeeded(
  difficulty: number,
  { overcome }: Pick<ExaltedHouseRules, 'overcome'>,
): number {
  return overcome === 'exceed' ? difficulty + 1 : difficulty;
}

function progressAfter(army: ExaltedArmy, roll: PoolRoll, houseRules: ExaltedHouseRules): number {
  const wiped = roll.botch && houseRules.objectiveBotch === 'lose_progress';
  return wiped ? 0 : army.progress + roll.successes;
}

function afterObjective(move: ObjectiveMove, houseRules: ExaltedHouseRules): ExaltedArmy {
  const { army, order, roll } = move;
  if (order.designate !== null) {
    return revised(army, { objective: order.designate, objectiveDice: 0, progress: 0 });
  }
  if (roll === null || army.objective === null) return army;

  const progress = progressAfter(army, roll, houseRules);
  if (progress < progressNeeded(army.difficulty, houseRules)) return revised(army, { progress });
  const achieved = [...army.achieved, army.objective];
  return revised(army, { objective: null, objectiveDice: 0, progress: 0, achieved });
}

function outcomeOf(before: ExaltedState, armies: readonly ExaltedArmy[]): Outcome | null {
  if (!before.houseRules.objectiveEndsBattle) return null;
  const victors = armies.filter(
    (army, index) => army.achieved.length > itemAt(before.armies, index).achieved.length,
  );
  if (victors.length === 0) return null;
  return { winner: victors.length === 1 ? itemAt(victors, 0).side : null, reason: 'objective' };
}

function tellForfeit({ objective, objectiveDice, progress }: ExaltedArmy): string {
  if (objective === null) return ' Conviction counts towards it from the next round.';
  const forfeits = [
    "this round's Objective roll",
    ...(objectiveDice > 0 ? [`a pool of ${diceCount(objectiveDice)}`] : []),
    ...(progress > 0 ? [`${successCount(progress)} of progress`] : []),
  ];
  return ` That cost ${allOf(forfeits)}.`;
}

function reportObjective(move: ObjectiveMove, houseRules: ExaltedHouseRules): GameEvent[] {
  const { army, order, roll } = move;
  const { key, name, objective, difficulty } = army;
  if (order.designate !== null) {
    return [objectiveDesignated(army, order.designate, tellForfeit(army))];
  }
  if (roll === null || objective === null) return [];

  const progress = progressAfter(army, roll, houseRules);
  const needed = progressNeeded(difficulty, houseRules);
  const attempt =
    roll.dice.length > 0
      ? `rolled for "${objective}" on ${tellPool(roll)}`
      : `had no dice yet to roll for "${objective}".`;
  const rolled: ObjectiveRolled = {
    type: 'objective_rolled',
    army: key,
    summary: `${name} ${attempt} Progress: ${progress} of the ${needed} needed.`,
    dice: diceModeOf(army),
    roll: summarized(roll, tellPool),
    progress,
    difficulty,
  };
  const achieved: ObjectiveEvent = {
    type: 'objective_achieved',
    army: key,
    summary: `${name} achieved an objective: "${objective}".`,
    objective,
  };
  return progress >= needed ? [rolled, achieved] : [rolled];
}

export const objectivePhase: Phase<ExaltedState, ObjectiveOrder, PoolRoll | null> = {
  name: 'objective',
  task: 'make the Objective roll, or designate an objective,',
  armies: (state) => state.armies,
  bounds: (_state, army) => ({ diceToRoll: army.objective === null ? 0 : army.objectiveDice }),
  defaults: () => PRESS_ON,

  roll: (_state, army, order, dice) =>
    order.designate === null && army.objective !== null ? rollPool(dice, army.objectiveDice) : null,

  resolve(state, moves) {
    const armies = moves.map((move) => afterObjective(move, state.houseRules));
    return withArmies(state, armies, outcomeOf(state, armies));
  },

  report: (before, moves) => moves.flatMap((move) => reportObjective(move, before.houseRules)),
};
