import { breaksAt } from '../battle/breaking-point.js';
import { musterHero } from '../battle/party/party.js';
import type { Army, ArmySetup, BattleState, Moment } from '../battle/state.js';
import { itemAt } from '../lists.js';
import { refuseField } from '../refusal.js';
import type { ExaltedHouseRules } from './house-rules.js';

/** In the order that successes are allocated. */
export const VIRTUES = ['valor', 'conviction', 'compassion', 'temperance'] as const;
export type Virtue = (typeof VIRTUES)[number];
export type ByVirtue<Value> = Readonly<Record<Virtue, Value>>;

export const EXALTED_DOCTRINES = [...VIRTUES, 'balanced', 'random', 'master'] as const;
export type ExaltedDoctrine = (typeof EXALTED_DOCTRINES)[number];

export interface ExaltedCommander {
  readonly name: string | null;
  readonly intelligence: number;
  readonly lore: number;
  readonly willpower: number | null;
  readonly virtues: ByVirtue<number | null> | null;
  readonly channels: ByVirtue<number | null> | null;
}

/** This round's successes by use, each null until it is revealed. */
export interface Allocation {
  readonly valor: number | null;
  readonly conviction: number | null;
  readonly black: number | null;
  readonly subtract: number | null;
  readonly temperance: number | null;
}

export interface ExaltedArmy extends Army {
  readonly doctrine: ExaltedDoctrine | null;
  readonly commander: ExaltedCommander;
  readonly bonusDice: number;
  readonly successes: number | null;
  readonly unallocated: number | null;
  readonly channel: Virtue | null;
  /** Successes still owed to the channelled Virtue. */
  readonly debt: number;
  readonly allocation: Allocation;
  readonly objective: string | null;
  readonly objectiveDice: number;
  readonly progress: number;
  readonly difficulty: number;
  readonly achieved: readonly string[];
}

export interface ExaltedCommanderSetup {
  readonly name?: string | null;
  readonly intelligence: number;
  readonly lore: number;
  readonly willpower?: number | null;
  readonly virtues?: Partial<ByVirtue<number | null>> | null;
  readonly channels?: Partial<ByVirtue<number | null>> | null;
}

export interface ExaltedArmySetup
  extends ArmySetup, Partial<Omit<ExaltedArmy, keyof ArmySetup | 'commander'>> {
  readonly commander: ExaltedCommanderSetup;
}

export type ExaltedState = BattleState<ExaltedArmy, ExaltedHouseRules>;

export const UNREVEALED: Allocation = {
  valor: null,
  conviction: null,
  black: null,
  subtract: null,
  temperance: null,
};

function byVirtue<Value>(valueOf: (virtue: Virtue) => Value): ByVirtue<Value> {
  return {
    valor: valueOf('valor'),
    conviction: valueOf('conviction'),
    compassion: valueOf('compassion'),
    temperance: valueOf('temperance'),
  };
}

function musterCommander(setup: ExaltedCommanderSetup): ExaltedCommander {
  const { intelligence, lore, virtues, channels } = setup;
  return {
    name: setup.name ?? null,
    intelligence,
    lore,
    willpower: setup.willpower ?? null,
    virtues: virtues ? byVirtue((virtue) => virtues[virtue] ?? null) : null,
    channels:
      (virtues ?? channels)
        ? byVirtue((virtue) => channels?.[virtue] ?? virtues?.[virtue] ?? null)
        : null,
  };
}

export function musterExalted(
  setups: readonly ExaltedArmySetup[],
  houseRules: ExaltedHouseRules,
): ExaltedArmy[] {
  if (setups.length !== 2) {
    throw refuseField('invalid_input', 'armies', 'must hold exactly two: Exalted is a duel');
  }
  return setups.map((setup, index) => {
    const enemy = itemAt(setups, 1 - index).commander;
    const startingStrength = setup.startingStrength ?? setup.strength;
    const breakingPoint = setup.breakingPoint ?? null;
    return {
      key: setup.key,
      name: setup.name ?? setup.key,
      side: setup.key,
      status: setup.status ?? 'fighting',
      strength: setup.strength,
      startingStrength,
      breakingPoint,
      breaksAt: breaksAt({ startingStrength, breakingPoint }, houseRules),
      dice: setup.dice ?? 'server',
      doctrine: setup.doctrine ?? null,
      commander: musterCommander(setup.commander),
      heroes: setup.heroes?.map(musterHero) ?? [],
      bonusDice: setup.bonusDice ?? 0,
      successes: setup.successes ?? null,
      unallocated: setup.unallocated ?? null,
      channel: setup.channel ?? null,
      debt: setup.debt ?? 0,
      allocation: setup.allocation ?? UNREVEALED,
      objective: setup.objective ?? null,
      objectiveDice: setup.objectiveDice ?? 0,
      progress: setup.progress ?? 0,
      difficulty: enemy.intelligence + enemy.lore,
      achieved: setup.achieved ?? [],
    };
  });
}

// These two spell out their copies, since V8 is slow to spread an object that a spread made, and
// a forecast makes millions.

export function revised(army: ExaltedArmy, changes: Partial<ExaltedArmy>): ExaltedArmy {
  const copy: ExaltedArmy = {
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
    bonusDice: army.bonusDice,
    successes: army.successes,
    unallocated: army.unallocated,
    channel: army.channel,
    debt: army.debt,
    allocation: army.allocation,
    objective: army.objective,
    objectiveDice: army.objectiveDice,
    progress: army.progress,
    difficulty: army.difficulty,
    achieved: army.achieved,
  };
  return Object.assign(copy, changes);
}

export function afterLosses(army: ExaltedArmy, men: number): ExaltedArmy {
  const strength = army.strength - men;
  return revised(army, { strength, status: strength === 0 ? 'destroyed' : army.status });
}

export function withArmies(
  state: ExaltedState,
  armies: readonly ExaltedArmy[],
  outcome = state.outcome,
  { round, phase }: Moment = state,
): ExaltedState {
  const { houseRules, bonuses, stakes, deeds, deedsSpent, careers } = state;
  return { houseRules, round, phase, armies, outcome, bonuses, stakes, deeds, deedsSpent, careers };
}

export function opponentOf<A extends Army>({ armies }: { armies: readonly A[] }, army: Army): A {
  const first = itemAt(armies, 0);
  return first.key === army.key ? itemAt(armies, 1) : first;
}
