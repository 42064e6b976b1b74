import { certainly, type Commander } from '../battle/commander.js';
import type { Order } from '../battle/ruleset.js';
import type { OpenQuestArmy, OpenQuestState } from './army.js';
import { attackPhase } from './attack.js';
import { attackOn, easiestTarget } from './doctrines.js';
import { moralePhase } from './morale.js';

function balancedOrder(state: OpenQuestState, army: OpenQuestArmy): Order {
  return state.phase === attackPhase.name
    ? attackOn(easiestTarget(state, army))
    : moralePhase.defaults(state, army);
}

export const openQuestCommander: Commander<OpenQuestState> = {
  order: balancedOrder,
  advise: (state, army) => certainly(balancedOrder(state, army)),
};
