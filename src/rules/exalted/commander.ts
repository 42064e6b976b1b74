import { certainly, type Commander } from '../battle/commander.js';
import { phaseOf } from '../battle/round.js';
import type { Order } from '../battle/ruleset.js';
import type { Stream } from '../dice/seeded.js';
import type { CompassionOrder, VirtueOrder } from './allocation.js';
import { type ExaltedArmy, type ExaltedState, opponentOf, VIRTUES } from './army.js';
import { safestSplit } from './compassion.js';
import { type SimpleDoctrine, successesFor } from './doctrines.js';
import { exalted } from './ruleset.js';

function simpleOrder(
  doctrine: SimpleDoctrine,
  state: ExaltedState,
  army: ExaltedArmy,
  choose: Stream,
): Order | VirtueOrder | CompassionOrder {
  const virtue = VIRTUES.find((name) => name === state.phase);
  if (!virtue) return phaseOf(exalted, state).defaults(state, army);

  const successes = successesFor(doctrine, army, virtue, choose);
  if (virtue !== 'compassion') return { successes };
  if (doctrine !== 'random') {
    return safestSplit(opponentOf(state, army).allocation.valor ?? 0, successes, state.houseRules);
  }
  const black = Math.floor(choose() * (successes + 1));
  return { black, subtract: successes - black };
}

export const exaltedCommander: Commander<ExaltedState> = {
  order(state, army, choose) {
    const doctrine = army.doctrine ?? 'balanced';
    return simpleOrder(doctrine === 'master' ? 'balanced' : doctrine, state, army, choose);
  },
  advise: (state, army) => certainly(simpleOrder('balanced', state, army, () => 0)),
};
