import type { Phase } from '../battle/ruleset.js';
import { MAX_DICE, type Range } from '../limits.js';
import { capitalized } from '../words.js';
import { allocationRevealed } from './allocation-report.js';
import {
  type ExaltedArmy,
  type ExaltedState,
  opponentOf,
  revised,
  type Virtue,
  withArmies,
} from './army.js';

export interface VirtueOrder {
  readonly successes: number;
}

export interface CompassionOrder {
  readonly black: number;
  readonly subtract: number;
}

/** A debt is reserved until its Virtue's turn, and is then the least that may be allocated. */
export function allocationBounds(army: ExaltedArmy, virtue: Virtue): Range {
  const left = army.unallocated ?? 0;
  return army.channel === virtue
    ? { min: army.debt, max: left }
    : { min: 0, max: left - army.debt };
}

function boundsMessage(army: ExaltedArmy, virtue: Virtue, spent: number): string | null {
  const { min, max } = allocationBounds(army, virtue);
  if (spent >= min && spent <= max) return null;
  const range = min === max ? `exactly ${max}` : `from ${min} to ${max}`;
  const debt =
    army.channel && army.debt > 0 ? `, with ${army.debt} owed to ${capitalized(army.channel)}` : '';
  return `must be ${range}, not ${spent}: the army has ${army.unallocated ?? 0} unallocated${debt}`;
}

/** What is left to an army, and what it still owes, once it has spent on a Virtue. */
export function afterSpending(
  army: ExaltedArmy,
  virtue: Virtue,
  spent: number,
  allocation = army.allocation,
): ExaltedArmy {
  return revised(army, {
    unallocated: (army.unallocated ?? 0) - spent,
    debt: army.channel === virtue ? 0 : army.debt,
    allocation,
  });
}

export function objectiveDiceGained(conviction: number, enemyTemperance: number): number {
  return Math.max(0, conviction - enemyTemperance);
}

/** An army's Objective pool, once its Conviction has met the enemy's Temperance. */
export function objectivePoolAfter(
  army: ExaltedArmy,
  conviction: number,
  enemyTemperance: number,
): number {
  if (army.objective === null) return army.objectiveDice;
  return Math.min(MAX_DICE, army.objectiveDice + objectiveDiceGained(conviction, enemyTemperance));
}

function growObjectivePools(state: ExaltedState): ExaltedState {
  const armies = state.armies.map((army) => {
    const { temperance } = opponentOf(state, army).allocation;
    const objectiveDice = objectivePoolAfter(
      army,
      army.allocation.conviction ?? 0,
      temperance ?? 0,
    );
    return objectiveDice === army.objectiveDice ? army : revised(army, { objectiveDice });
  });
  return withArmies(state, armies);
}

function allocationPhase(
  virtue: Virtue,
): Pick<
  Phase<ExaltedState, object, null>,
  'name' | 'task' | 'armies' | 'bounds' | 'roll' | 'report'
> {
  return {
    name: virtue,
    task: `allocate successes to ${capitalized(virtue)}`,
    armies: (state) => state.armies,
    bounds: (_state, army) => allocationBounds(army, virtue),
    roll: () => null,
    report: (before, _moves, after) =>
      after.armies.map((army) => allocationRevealed(virtue, army, before, after)),
  };
}

function virtuePhase(
  virtue: Exclude<Virtue, 'compassion'>,
): Phase<ExaltedState, VirtueOrder, null> {
  return {
    ...allocationPhase(virtue),
    defaults: () => ({ successes: 0 }),

    only(_state, army) {
      const { min, max } = allocationBounds(army, virtue);
      return min === max ? { successes: max } : null;
    },

    fault(_state, army, { successes }) {
      const message = boundsMessage(army, virtue, successes);
      return message === null ? null : { field: 'successes', message };
    },

    resolve: (state, moves) =>
      withArmies(
        state,
        moves.map(({ army, order: { successes } }) =>
          afterSpending(army, virtue, successes, { ...army.allocation, [virtue]: successes }),
        ),
      ),
  };
}

export const valorPhase = virtuePhase('valor');
export const convictionPhase = virtuePhase('conviction');

const NO_COMPASSION: CompassionOrder = { black: 0, subtract: 0 };

export const compassionPhase: Phase<ExaltedState, CompassionOrder, null> = {
  ...allocationPhase('compassion'),
  defaults: () => NO_COMPASSION,

  // Even a forced total leaves a choice of how to split it.
  only: (_state, army) => (allocationBounds(army, 'compassion').max === 0 ? NO_COMPASSION : null),

  fault(_state, army, { black, subtract }) {
    const message = boundsMessage(army, 'compassion', black + subtract);
    if (message === null) return null;
    return black === 0 && subtract > 0
      ? { field: 'subtract', message: `plus black ${message}` }
      : { field: 'black', message: `plus subtract ${message}` };
  },

  resolve: (state, moves) =>
    withArmies(
      state,
      moves.map(({ army, order: { black, subtract } }) =>
        afterSpending(army, 'compassion', black + subtract, {
          ...army.allocation,
          black,
          subtract,
        }),
      ),
    ),
};

const lastVirtuePhase = virtuePhase('temperance');

export const temperancePhase: Phase<ExaltedState, VirtueOrder, null> = {
  ...lastVirtuePhase,
  defaults: (_state, army) => ({ successes: army.unallocated ?? 0 }),
  resolve: (state, moves) => growObjectivePools(lastVirtuePhase.resolve(state, moves)),
};
