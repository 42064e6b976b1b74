import { certainly, type Commander, Effort } from '../../battle/commander.js';
import type { Order } from '../../battle/ruleset.js';
import type { OpenQuestArmy, OpenQuestState } from '../army.js';
import { attackPhase } from '../attack.js';
import { attackOn, easiestTarget } from './simple.js';
import { masterTarget } from './master.js';
import { moralePhase } from '../morale.js';

/** Every doctrine fights on when it may, since an army that has left the field can win nothing. */
function orderOf(state: OpenQuestState, army: OpenQuestArmy, aim: () => OpenQuestArmy): Order {
  return state.phase === attackPhase.name ? attackOn(aim()) : moralePhase.defaults(state, army);
}

export const openQuestCommander: Commander<OpenQuestState> = {
  order: (state, army, _choose, effort) =>
    orderOf(state, army, () =>
      army.doctrine === 'master' && effort.left > 0
        ? masterTarget(state, army, effort)
        : easiestTarget(state, army),
    ),

  advise: (state, army) =>
    certainly(orderOf(state, army, () => masterTarget(state, army, new Effort(Infinity)))),
};
