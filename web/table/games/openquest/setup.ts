import type { OpenQuestArmy, Schemas } from 'warcouncil/client';
import { MAX_ARMIES } from '../../../../src/rules/limits.js';
import { veteranOf } from '../../../../src/rules/openquest/army.js';
import { openQuestHouseRules } from '../../../../src/rules/openquest/house-rules.js';
import { folded } from '../../../../src/rules/words.js';
import { Stored } from '../../service/stored.js';
import { example, type GameSetup, named, type Setup, withParty } from '../../setup/game-setup.js';
import { ArmyFields, DOCTRINES } from './army-fields.js';
import { HOUSE_RULES, PRESETS } from './house-rules.js';
import { QuickCheck } from './quick-check.js';

type Army = Schemas['OpenQuestArmyInput'];

const ZAMA = example<Army>(
  'Zama, 202 BC',
  {
    name: 'Roman legions',
    strength: 35_000,
    training: 1,
    specialForces: ['Numidian cavalry'],
    commander: { name: 'Scipio', tactics: 55, influence: 75 },
  },
  {
    name: 'Army of Carthage',
    strength: 40_000,
    specialForces: ['Elephants'],
    commander: { name: 'Hannibal', tactics: 70, influence: 70 },
  },
);

const ALESIA = example<Army>(
  'Alesia, 52 BC',
  {
    name: 'Caesar’s legions',
    strength: 60_000,
    equipment: 1,
    training: 1,
    fortifications: true,
    canRetreat: false,
    commander: { name: 'Caesar', tactics: 90, influence: 90 },
  },
  {
    name: 'Besieged Gauls',
    side: 'Gaul',
    strength: 50_000,
    defensivePosition: true,
    canRetreat: false,
    commander: { name: 'Vercingetorix', tactics: 65, influence: 80 },
  },
  {
    name: 'Relief army',
    side: 'Gaul',
    strength: 80_000,
    commander: { name: 'Commius', tactics: 50, influence: 55 },
  },
);

const FORD = example<Army>(
  'Alone at the ford',
  {
    name: 'Village levy',
    strength: 300,
    defensivePosition: true,
    commander: { tactics: 45, influence: 60 },
  },
  {
    name: 'Hill raiders',
    strength: 360,
    specialForces: ['Wolf riders'],
    doctrine: 'master',
    commander: { name: 'Grasha One-Tusk', tactics: 40, performance: 45 },
  },
);

/** "Gaul" and "gaul " are one side, spelled as it first was, and an army called Gaul is on it. */
function muster(armies: readonly Army[]): Army[] {
  const allied = armies.map((army) => {
    const wanted = folded(army.side ?? army.name ?? '');
    const first = armies.find(({ side }) => side && folded(side) === wanted);
    return { ...army, side: first?.side?.trim() };
  });
  return named(allied);
}

const PARTY = withParty('Four heroes at the ford', FORD, 180);

export const SETUP: GameSetup<Army> = {
  draft: new Stored<Setup<Army>>('draft.openquest', {
    ...PARTY,
    houseRules: { preset: 'pitched' },
  }),
  examples: [PARTY, ZAMA, ALESIA, FORD],
  presets: PRESETS,
  rulesOf: openQuestHouseRules,
  houseRules: HOUSE_RULES,
  doctrines: DOCTRINES,
  maxArmies: MAX_ARMIES,
  recruit: { key: '', strength: 1000, commander: { tactics: 50, influence: 50 } },
  Fields: ArmyFields,
  QuickRoll: QuickCheck,
  muster,
  veteranOf: (army: OpenQuestArmy) => veteranOf(army, 0),
  forecast: (client, ...asked) => client.openQuestForecast(...asked),
  create: (client, ...asked) => client.createOpenQuestBattle(...asked),
};
