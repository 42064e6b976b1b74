import type { Dice } from '../../dice/dice.js';

export const CONDITIONS = ['fit', 'wounded', 'down'] as const;
export type Condition = (typeof CONDITIONS)[number];

/** Whether heroes can be hurt. */
export const STAKES = ['none', 'perilous'] as const;
export type Stakes = (typeof STAKES)[number];

/** A player character who serves in an army. */
export interface Hero {
  readonly key: string;
  readonly name: string;
  readonly condition: Condition;
}

export type HeroSetup = Pick<Hero, 'key'> & Partial<Hero>;

export function musterHero({ key, name = key, condition = 'fit' }: HeroSetup): Hero {
  return { key, name, condition };
}

export const isAble = ({ condition }: Hero): boolean => condition !== 'down';

/** Whether players' bonuses count as they are claimed, or wait for the game master's ruling. */
export const BONUSES = ['trusted', 'ruled'] as const;
export type Bonuses = (typeof BONUSES)[number];

export const DEED_STATUSES = ['proposed', 'granted'] as const;
export type DeedStatus = (typeof DEED_STATUSES)[number];

export const DEED_RESULTS = ['success', 'failure', 'botch'] as const;
export type DeedResult = (typeof DEED_RESULTS)[number];

export const DEED_PURPOSES = ['battle', 'morale'] as const;
export type DeedPurpose = (typeof DEED_PURPOSES)[number];

/** What a risky deed takes, in its game's terms. */
export type DeedCheck = object & { readonly faces?: readonly number[] | null };

export interface Deed {
  /** The `seq` of the event that proposed it. */
  readonly id: number;
  readonly hero: string;
  readonly army: string;
  readonly text: string;
  readonly status: DeedStatus;
  readonly for: DeedPurpose;
  /** The round in which it was rolled, or until then proposed. */
  readonly round: number;
  /** What it adds to the army's roll, after any check. */
  readonly worth: number;
  readonly check: DeedCheck | null;
  readonly roll: object | null;
}

/** A deed as the roll that spends it tells of it. */
export interface SpentDeed extends Pick<Deed, 'id' | 'hero' | 'text' | 'worth'> {
  /** The hero's. */
  readonly name: string;
}

/** All that a game says of deeds. */
export interface DeedRules<HouseRules = object, Check = DeedCheck, Roll = object> {
  /** The phase whose roll spends an army's granted deeds. A general waits for its heroes in it. */
  readonly phase: string;
  /** The phase that spends those for morale, in a game that has them. */
  readonly moralePhase?: string;
  /** A deed's worth unless the game master says otherwise. */
  readonly worth: number;
  tellWorth(worth: number): string;
  roll(check: Check, dice: Dice, houseRules: HouseRules): Roll;
  resultOf(check: Check, roll: Roll): DeedResult;
  /** Completes "rolled …". */
  tellRoll(check: Check, roll: Roll): string;
}

/** A deed that has had no roll stands as a success does. */
export function resultOfDeed(rules: DeedRules, { check, roll }: Deed): DeedResult {
  return check && roll ? rules.resultOf(check, roll) : 'success';
}

/** What a deed comes to: all of its worth, none of it, or as much against its army. */
export function worthOf(result: DeedResult, worth: number): number {
  return { success: worth, failure: 0, botch: 0 - worth }[result];
}

export function worthAfter(rules: DeedRules, deed: Deed, worth: number): number {
  return worthOf(resultOfDeed(rules, deed), worth);
}

/** What a risky deed leaves of its hero, where the stakes are perilous. */
export function conditionAfter(condition: Condition, result: DeedResult): Condition {
  if (result === 'success') return condition;
  return result === 'failure' && condition === 'fit' ? 'wounded' : 'down';
}

/** What the heroes have done in the open phase. It is forgotten when that is revealed. */
export interface PhaseProgress {
  /** A hero's key for each deed that it has rolled. */
  readonly rolled?: readonly string[];
  /** The keys of those who are ready. */
  readonly ready?: readonly string[];
  /** Whether the game master or the clock has said to wait no longer. */
  readonly movedOn?: boolean;
}

/** A change of condition by a roll, and that roll's event and deed. */
export interface Wound {
  readonly seq: number;
  readonly deed: number;
  readonly from: Condition;
  readonly to: Condition;
}

/** What a rewind must know of a hero's past, which outlasts it. */
export interface Career {
  readonly hero: string;
  /** The `seq` at which it joined, unless it was in the setup. */
  readonly since?: number;
  /** Those since the game master last set its condition, oldest first. */
  readonly wounds?: readonly Wound[];
  /** The armies that it has left for another, the latest last. */
  readonly formerArmies?: readonly string[];
}

/** Who speaks: the game master, an army's commander or one of its heroes. */
export interface Author {
  readonly role: 'gm' | 'army' | 'hero';
  readonly army: string | null;
  readonly hero: string | null;
}
