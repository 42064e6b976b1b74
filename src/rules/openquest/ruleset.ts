import type { Ruleset } from '../battle/ruleset.js';
import {
  musterOpenQuest,
  openQuestArmyFault,
  type OpenQuestArmySetup,
  type OpenQuestState,
} from './army.js';
import { attackPhase } from './attack.js';
import { D100 } from './check.js';
import type { OpenQuestEvent } from './events.js';
import { openQuestHouseRules } from './house-rules.js';
import { moralePhase } from './morale.js';

export const openQuest: Ruleset<OpenQuestState, OpenQuestArmySetup> = {
  name: 'openquest',
  title: 'OpenQuest',
  phases: [attackPhase, moralePhase],

  start: ({ armies, houseRules }) => ({
    houseRules: openQuestHouseRules(houseRules),
    round: 1,
    phase: attackPhase.name,
    armies: musterOpenQuest(armies),
    outcome: null,
    beaten: [],
  }),

  muster: musterOpenQuest,
  armyFault: openQuestArmyFault,
  freshRound: (state) => ({ ...state, beaten: [] }),

  drawOf: (event: OpenQuestEvent) =>
    'roll' in event ? { sides: D100, faces: [event.roll.roll] } : null,
};
