import { phaseOf } from '../../battle/round.js';
import { drawIndex, drawOrder, Effort, type Strategist } from '../../battle/strategist.js';
import type { Stream } from '../../dice/seeded.js';
import { clamped } from '../../limits.js';
import { allocationBounds, type CompassionOrder, type VirtueOrder } from '../allocation.js';
import {
  EXALTED_DOCTRINES,
  type ExaltedArmy,
  type ExaltedDoctrine,
  type ExaltedState,
  opponentOf,
  type Virtue,
  VIRTUES,
} from '../army.js';
import { exalted } from '../ruleset.js';
import { masterOrders } from './master/master.js';
import { safestSplit } from './safest-split.js';

type SimpleDoctrine = Exclude<ExaltedDoctrine, 'master'>;

/** The ways to deal `successes` among some Virtues. */
function splitCount(successes: number, virtues: number): number {
  let ways = 1;
  for (let bar = 1; bar < virtues; bar++) ways = (ways * (successes + bar)) / bar;
  return ways;
}

/** The successes that a doctrine puts into a Virtue, within whatever a channel's debt allows. */
function successesFor(
  doctrine: SimpleDoctrine,
  army: ExaltedArmy,
  virtue: Virtue,
  choose: Stream,
): number {
  const { min, max } = allocationBounds(army, virtue);
  const later = VIRTUES.length - 1 - VIRTUES.indexOf(virtue);
  if (later === 0) return max;

  switch (doctrine) {
    case 'balanced':
      return clamped(Math.ceil((army.unallocated ?? 0) / (later + 1)), { min, max });
    case 'random': {
      // Weighing each amount by the splits that it leaves makes the whole round's split uniform.
      const weights: number[] = [];
      for (let spent = min; spent <= max; spent++) weights.push(splitCount(max - spent, later));
      return min + drawIndex(weights, choose);
    }
    default:
      return doctrine === virtue ? max : min;
  }
}

function simpleAllocation(
  doctrine: SimpleDoctrine,
  state: ExaltedState,
  army: ExaltedArmy,
  virtue: Virtue,
  choose: Stream,
): VirtueOrder | CompassionOrder {
  const successes = successesFor(doctrine, army, virtue, choose);
  if (virtue !== 'compassion') return { successes };
  if (doctrine !== 'random') {
    return safestSplit(opponentOf(state, army).allocation.valor ?? 0, successes, state.houseRules);
  }
  const black = Math.floor(choose() * (successes + 1));
  return { black, subtract: successes - black };
}

export const exaltedStrategist: Strategist<ExaltedState> = {
  doctrines: EXALTED_DOCTRINES,

  order(state, army, choose, effort) {
    const doctrine = army.doctrine ?? 'balanced';
    if (doctrine === 'master') return drawOrder(masterOrders(state, army, effort), choose);

    const virtue = VIRTUES.find((name) => name === state.phase);
    return virtue
      ? simpleAllocation(doctrine, state, army, virtue, choose)
      : phaseOf(exalted, state).defaults(state, army);
  },

  // With no Willpower, nothing can be channelled.
  onLoan: (army) => ({ ...army, commander: { ...army.commander, willpower: 0 } }),

  advise: (state, army) => masterOrders(state, army, new Effort(Infinity)),
};
