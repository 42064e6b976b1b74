import type { ExaltedArmy, Schemas } from 'warcouncil/client';
import { exaltedHouseRules } from '../../../../src/rules/exalted/house-rules.js';
import { Stored } from '../../service/stored.js';
import { example, type GameSetup, named, type Setup, withParty } from '../../setup/game-setup.js';
import { ArmyFields, DOCTRINES, RefereeFields } from './army-fields.js';
import { HOUSE_RULES, PRESETS } from './house-rules.js';
import { QuickCasualty } from './quick-casualty.js';

type Army = Schemas['ExaltedArmyInput'];

const PASS_OF_SIGHS = example<Army>(
  'The Pass of Sighs',
  {
    name: 'Vermilion Legion',
    strength: 5000,
    objective: 'Hold the pass until the snows',
    commander: {
      name: 'The Roseblack',
      intelligence: 4,
      lore: 3,
      willpower: 7,
      virtues: { valor: 4, conviction: 3, compassion: 2, temperance: 2 },
    },
  },
  {
    name: 'Icewalker Horde',
    strength: 4200,
    objective: 'Break through to the valley',
    commander: {
      name: 'Sigrun Elk-Mother',
      intelligence: 3,
      lore: 4,
      willpower: 6,
      virtues: { valor: 3, conviction: 3, compassion: 1, temperance: 3 },
    },
  },
);

const RAID = example<Army>(
  'Raid on the Salt Docks',
  {
    name: 'Harbour Watch',
    strength: 220,
    objective: 'Raise the harbour chain',
    commander: { name: 'Captain Ondine', intelligence: 3, lore: 3 },
  },
  {
    name: 'Reef Corsairs',
    strength: 200,
    objective: 'Carry off the tribute ship',
    commander: { name: 'Old Nine-Knots', intelligence: 4, lore: 2 },
  },
);

const DUEL = example<Army>(
  'Alone against the master',
  {
    name: 'Free Company',
    strength: 400,
    objective: 'Relight the beacon',
    commander: { intelligence: 4, lore: 4 },
  },
  {
    name: 'Ashen Host',
    strength: 400,
    objective: 'Open the barrow',
    doctrine: 'master',
    commander: { name: 'The Pale Strategos', intelligence: 4, lore: 4 },
  },
);

const PARTY = withParty('Four heroes in the pass', PASS_OF_SIGHS, 2500);

export const SETUP: GameSetup<Army, ExaltedArmy> = {
  draft: new Stored<Setup<Army>>('draft.exalted', {
    ...PARTY,
    houseRules: { preset: 'pitched' },
  }),
  examples: [PARTY, PASS_OF_SIGHS, RAID, DUEL],
  presets: PRESETS,
  rulesOf: exaltedHouseRules,
  houseRules: HOUSE_RULES,
  doctrines: DOCTRINES,
  maxArmies: 2,
  recruit: { key: '', strength: 1000, commander: { intelligence: 3, lore: 3 } },
  Fields: ArmyFields,
  RefereeFields,
  QuickRoll: QuickCasualty,
  muster: named,
  veteranOf: ({ bonusDice }: ExaltedArmy) => ({ bonusDice }),
  forecast: (client, ...asked) => client.exaltedForecast(...asked),
  create: (client, ...asked) => client.createExaltedBattle(...asked),
};
