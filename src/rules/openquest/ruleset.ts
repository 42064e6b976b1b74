import type { Ruleset } from '../battle/ruleset.js';
import { commonOpening } from '../battle/state.js';
import {
  musterOpenQuest,
  openQuestArmyFault,
  type OpenQuestArmySetup,
  type OpenQuestState,
  veteranOf,
} from './army.js';
import { attackPhase } from './attack.js';
import { D100 } from './check.js';
import { openQuestDeeds } from './deeds.js';
import { takeCasualties } from './engagements.js';
import type { OpenQuestEvent } from './events.js';
import { FIELD_NAMES } from './field-names.js';
import { openQuestHouseRules } from './house-rules.js';
import { moralePhase } from './morale.js';

export const openQuest: Ruleset<OpenQuestState, OpenQuestArmySetup> = {
  name: 'openquest',
  title: 'OpenQuest',
  phases: [attackPhase, moralePhase],
  fieldNames: FIELD_NAMES,
  deeds: openQuestDeeds,

  start(setup) {
    const houseRules = openQuestHouseRules(setup.houseRules);
    const armies = musterOpenQuest(setup.armies, houseRules);
    return { houseRules, phase: attackPhase.name, armies, beaten: [], ...commonOpening(setup) };
  },

  muster: musterOpenQuest,
  afterLosses: takeCasualties,
  veteran: veteranOf,
  armyFault: openQuestArmyFault,
  at: (state, { round, phase }) => ({
    ...state,
    round,
    phase,
    beaten: round > state.round ? [] : state.beaten,
  }),

  drawOf(event: OpenQuestEvent) {
    if (!('roll' in event)) return null;
    const checks = event.firstRoll ? [event.firstRoll, event.roll] : [event.roll];
    return { sides: D100, faces: checks.map(({ roll }) => roll) };
  },
};
