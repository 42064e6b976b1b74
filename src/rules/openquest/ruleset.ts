import type { Ruleset } from '../battle/ruleset.js';
import {
  musterOpenQuest,
  openQuestArmyFault,
  type OpenQuestArmySetup,
  type OpenQuestState,
} from './army.js';
import { attackPhase } from './attack.js';
import { D100 } from './check.js';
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

  start(setup) {
    const houseRules = openQuestHouseRules(setup.houseRules);
    const armies = musterOpenQuest(setup.armies, houseRules);
    return { houseRules, round: 1, phase: attackPhase.name, armies, outcome: null, beaten: [] };
  },

  muster: musterOpenQuest,
  afterLosses: takeCasualties,
  armyFault: openQuestArmyFault,
  freshRound: (state) => ({ ...state, beaten: [] }),

  drawOf: (event: OpenQuestEvent) =>
    'roll' in event ? { sides: D100, faces: [event.roll.roll] } : null,
};
