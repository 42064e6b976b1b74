import { certainly, type Commander, Effort } from '../../battle/commander.js';
import type { Order } from '../../battle/ruleset.js';
import { OPENQUEST_DOCTRINES, type OpenQuestArmy, type OpenQuestState } from '../army.js';
import { attackPhase } from '../attack.js';
import { moralePhase } from '../morale.js';
import { masterTarget } from './master.js';
import { attackOn, easiestTarget } from './simple.js';

/** Every doctrine fights on when it may, since an army that has left the field can win nothing. */
function orderOf(state: OpenQuestState, army: OpenQuestArmy, aim: () => OpenQuestArmy): Order {
  return state.phase === attackPhase.name ? attackOn(aim()) : moralePhase.defaults(state, army);
}

export const openQuestCommander: Commander<OpenQuestState> = {
  doctrines: OPENQUEST_DOCTRINES,

  order: (state, army, _choose, effort) =>
    orderOf(state, army, () =>
      army.doctrine === 'master' && effort.left > 0
        ? masterTarget(state, army, effort)
        : easiestTarget(state, army),
    ),

  advise: (state, army) =>
    certainly(orderOf(state, army, () => masterTarget(state, army, new Effort(Infinity)))),
};
