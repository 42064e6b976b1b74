import { type Strategist, drawOrder, Effort } from '../../battle/strategist.js';
import { phaseOf } from '../../battle/round.js';
import { EXALTED_DOCTRINES, type ExaltedState, VIRTUES } from '../army.js';
import { exalted } from '../ruleset.js';
import { masterOrders } from './master/master.js';
import { simpleAllocation } from './simple.js';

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
