import { breaksAt } from '../battle/breaking-point.js';
import { musterHero } from '../battle/party/party.js';
import { type Army, type ArmySetup, type BattleState, isFighting } from '../battle/state.js';
import { MAX_MEN_IN_ALL, MAX_STRENGTH } from '../limits.js';
import type { Fault } from '../refusal.js';
import { figure } from '../words.js';
import type { OpenQuestHouseRules } from './house-rules.js';

export const OPENQUEST_DOCTRINES = ['balanced', 'master'] as const;
export type OpenQuestDoctrine = (typeof OPENQUEST_DOCTRINES)[number];

export const MORALE_SKILLS = ['influence', 'performance'] as const;
export type MoraleSkill = (typeof MORALE_SKILLS)[number];

export interface OpenQuestCommander {
  readonly name: string | null;
  /** Lore (Military Tactics). */
  readonly tactics: number;
  readonly influence: number | null;
  readonly performance: number | null;
  readonly heroPoints: number;
}

export interface OpenQuestArmy extends Army {
  readonly doctrine: OpenQuestDoctrine | null;
  readonly commander: OpenQuestCommander;
  readonly equipment: number;
  readonly training: number;
  readonly specialForces: readonly string[];
  readonly defensivePosition: boolean;
  readonly fortifications: boolean;
  readonly canRetreat: boolean;
  readonly dead: number;
  readonly injured: number;
  readonly lostInRout: number;
}

export interface OpenQuestArmySetup
  extends ArmySetup, Partial<Omit<OpenQuestArmy, keyof ArmySetup | 'commander'>> {
  readonly commander: Partial<OpenQuestCommander> & Pick<OpenQuestCommander, 'tactics'>;
}

export interface OpenQuestState extends BattleState<OpenQuestArmy, OpenQuestHouseRules> {
  /** Keys of the armies that lost an engagement this round. */
  readonly beaten: readonly string[];
}

function musterArmy(setup: OpenQuestArmySetup, houseRules: OpenQuestHouseRules): OpenQuestArmy {
  const {
    commander,
    strength,
    breakingPoint = null,
    dead = 0,
    injured = 0,
    lostInRout = 0,
  } = setup;
  const startingStrength = setup.startingStrength ?? strength + dead + injured + lostInRout;
  return {
    key: setup.key,
    name: setup.name ?? setup.key,
    side: setup.side ?? setup.key,
    status: setup.status ?? 'fighting',
    strength,
    startingStrength,
    breakingPoint,
    breaksAt: breaksAt({ startingStrength, breakingPoint }, houseRules),
    dice: setup.dice ?? 'server',
    doctrine: setup.doctrine ?? null,
    commander: {
      name: commander.name ?? null,
      tactics: commander.tactics,
      influence: commander.influence ?? null,
      performance: commander.performance ?? null,
      heroPoints: commander.heroPoints ?? 0,
    },
    heroes: setup.heroes?.map(musterHero) ?? [],
    equipment: setup.equipment ?? 0,
    training: setup.training ?? 0,
    specialForces: setup.specialForces ?? [],
    defensivePosition: setup.defensivePosition ?? false,
    fortifications: setup.fortifications ?? false,
    canRetreat: setup.canRetreat ?? true,
    dead,
    injured,
    lostInRout,
  };
}

export function musterOpenQuest(
  setups: readonly OpenQuestArmySetup[],
  houseRules: OpenQuestHouseRules,
): OpenQuestArmy[] {
  return setups.map((setup) => musterArmy(setup, houseRules));
}

/** Spelled out, since V8 is slow to spread an object that a spread made. */
export function revised(army: OpenQuestArmy, changes: Partial<OpenQuestArmy>): OpenQuestArmy {
  const copy: OpenQuestArmy = {
    key: army.key,
    name: army.name,
    side: army.side,
    status: army.status,
    strength: army.strength,
    startingStrength: army.startingStrength,
    breakingPoint: army.breakingPoint,
    breaksAt: army.breaksAt,
    dice: army.dice,
    doctrine: army.doctrine,
    commander: army.commander,
    heroes: army.heroes,
    equipment: army.equipment,
    training: army.training,
    specialForces: army.specialForces,
    defensivePosition: army.defensivePosition,
    fortifications: army.fortifications,
    canRetreat: army.canRetreat,
    dead: army.dead,
    injured: army.injured,
    lostInRout: army.lostInRout,
  };
  return Object.assign(copy, changes);
}

export function veteranOf(army: OpenQuestArmy, recovered: number): Partial<OpenQuestArmySetup> {
  const { side, equipment, training, specialForces } = army;
  const healed = Math.floor((army.injured * recovered) / 100);
  const strength = Math.min(MAX_STRENGTH, army.strength + healed);
  return { side, strength, equipment, training, specialForces };
}

export function openQuestArmyFault(army: OpenQuestArmy): Fault | null {
  if (army.commander.influence === null && army.commander.performance === null) {
    const message = 'or performance is required: morale is checked with one of them';
    return { field: 'commander.influence', message };
  }
  if (isFighting(army) && army.strength === 0) {
    return { field: 'strength', message: 'must be at least 1 while the army is fighting' };
  }
  if (army.strength + army.dead + army.injured + army.lostInRout > MAX_MEN_IN_ALL) {
    const message = `plus the army's losses must be at most ${figure(MAX_MEN_IN_ALL)}`;
    return { field: 'strength', message };
  }
  return null;
}

export function enemiesOf(state: OpenQuestState, army: Army): OpenQuestArmy[] {
  return state.armies.filter((other) => isFighting(other) && other.side !== army.side);
}
