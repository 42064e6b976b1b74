import { certainly, Effort, type Strategist } from '../../battle/strategist.js';
import { stream } from '../../dice/seeded.js';
import { OPENQUEST_DOCTRINES, type OpenQuestState } from '../army.js';
import { attackOn, attackPhase } from '../attack.js';
import { moralePhase } from '../morale.js';
import { masterTargets } from './master.js';
import { drawTarget, easiestTargets } from './simple.js';

/** Every doctrine fights on when it may, since an army that has left the field can win nothing. */
export const openQuestStrategist: Strategist<OpenQuestState> = {
  doctrines: OPENQUEST_DOCTRINES,

  order(state, army, choose, effort) {
    if (state.phase !== attackPhase.name) return moralePhase.defaults(state, army);
    const targets =
      army.doctrine === 'master' && effort.left > 0
        ? masterTargets(state, army, choose, effort)
        : easiestTargets(state, army);
    return attackOn(drawTarget(targets, choose).key);
  },

  advise(state, army) {
    if (state.phase !== attackPhase.name) return certainly(moralePhase.defaults(state, army));
    // Advice is public, so its guesses come from a stream that owes nothing to the battle's seed.
    const targets = masterTargets(state, army, stream('advice', 'guess'), new Effort(Infinity));
    return targets.map(({ key }) => ({ order: attackOn(key), probability: 1 / targets.length }));
  },
};
