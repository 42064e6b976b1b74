import type { DiceMode } from '../dice/dice.js';
import { distinct } from '../lists.js';
import { Refusal } from '../refusal.js';
import { oneOf } from '../words.js';
import type {
  Bonuses,
  Career,
  Deed,
  Hero,
  HeroSetup,
  PhaseProgress,
  Stakes,
} from './party/party.js';

export const ARMY_STATUSES = [
  'fighting',
  'destroyed',
  'retreated',
  'routed',
  'surrendered',
  'conceded',
] as const;
export type ArmyStatus = (typeof ARMY_STATUSES)[number];

export const OUTCOME_REASONS = ['objective', 'last_standing', 'ruling', 'round_limit'] as const;
export type OutcomeReason = (typeof OUTCOME_REASONS)[number];

export interface Outcome {
  /** A side, or null for a draw. */
  readonly winner: string | null;
  readonly reason: OutcomeReason;
}

export interface ArmySetup {
  readonly key: string;
  readonly name?: string;
  readonly strength: number;
  readonly breakingPoint?: number | null;
  readonly dice?: DiceMode;
  readonly heroes?: readonly HeroSetup[];
}

export interface Setup<Army extends ArmySetup = ArmySetup, HouseRules extends object = object> {
  readonly armies: readonly Army[];
  readonly houseRules?: Partial<HouseRules>;
  readonly bonuses?: Bonuses;
  readonly stakes?: Stakes;
}

export interface Army {
  readonly key: string;
  readonly name: string;
  readonly side: string;
  readonly status: ArmyStatus;
  readonly strength: number;
  readonly startingStrength: number;
  /** Its own, or null where the house rule's holds. */
  readonly breakingPoint: number | null;
  readonly breaksAt: number;
  readonly dice: DiceMode;
  readonly doctrine: string | null;
  readonly commander: { readonly name: string | null };
  readonly heroes: readonly Hero[];
}

export interface Moment {
  readonly round: number;
  readonly phase: string;
}

/** Everything public about a battle. Sealed orders and the seed are never part of it. */
export interface BattleState<
  A extends Army = Army,
  HouseRules extends object = object,
> extends Moment {
  readonly houseRules: HouseRules;
  readonly armies: readonly A[];
  readonly outcome: Outcome | null;
  readonly bonuses: Bonuses;
  readonly stakes: Stakes;
  /** Those that stand, at most one a hero. */
  readonly deeds: readonly Deed[];
  /** How many deeds each hero's army has spent, by the hero's key. */
  readonly deedsSpent?: readonly (readonly [hero: string, count: number])[];
  readonly careers?: readonly Career[];
  readonly progress?: PhaseProgress;
}

/** What the opening of any game's battle holds. */
export function commonOpening({
  bonuses = 'trusted',
  stakes = 'none',
}: Setup): Pick<BattleState, 'round' | 'outcome' | 'bonuses' | 'stakes' | 'deeds'> {
  return { round: 1, outcome: null, bonuses, stakes, deeds: [] };
}

export type ArmyOf<State extends BattleState> = State['armies'][number];

export const isFighting = (army: Army): boolean => army.status === 'fighting';

/** A doctrine has no table to roll at. */
export function diceModeOf(army: Army): DiceMode {
  return army.doctrine === null ? army.dice : 'server';
}

export function armyOf<A extends Army>(state: { readonly armies: readonly A[] }, key: string): A {
  const army = state.armies.find((candidate) => candidate.key === key);
  if (army) return army;
  const keys = oneOf(state.armies.map((candidate) => candidate.key));
  throw new Refusal('not_found', `This battle has no army "${key}". Use ${keys}.`);
}

export function sidesOf(armies: readonly Army[]): string[] {
  return distinct(armies.map((army) => army.side));
}

/** Null while two sides or more are still fighting. */
export function lastStanding(armies: readonly Army[]): Outcome | null {
  const winner = armies.find(isFighting)?.side ?? null;
  const contested = armies.some((army) => isFighting(army) && army.side !== winner);
  return contested ? null : { winner, reason: 'last_standing' };
}

/** A side that goes by an army's key takes that army's name. */
export function nameOfSide({ armies }: Pick<BattleState, 'armies'>, side: string): string {
  const own = armies.filter((army) => army.side === side);
  return (own.length === 1 ? own[0] : own.find(({ key }) => key === side))?.name ?? side;
}
