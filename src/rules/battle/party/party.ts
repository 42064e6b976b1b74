import type { Dice } from '../../dice/dice.js';

/** A player character who serves in an army. */
export interface Hero {
  readonly key: string;
  readonly name: string;
}

export type HeroSetup = Pick<Hero, 'key'> & Partial<Hero>;

export function musterHero({ key, name = key }: HeroSetup): Hero {
  return { key, name };
}

/** Whether players' bonuses count as they are claimed, or wait for the game master's ruling. */
export const BONUSES = ['trusted', 'ruled'] as const;
export type Bonuses = (typeof BONUSES)[number];

export const DEED_STATUSES = ['proposed', 'granted'] as const;
export type DeedStatus = (typeof DEED_STATUSES)[number];

export const DEED_RESULTS = ['success', 'failure', 'botch'] as const;
export type DeedResult = (typeof DEED_RESULTS)[number];

/** What a risky deed takes, in its game's terms. */
export type DeedCheck = object & { readonly faces?: readonly number[] | null };

export interface Deed {
  /** The `seq` of the event that proposed it. */
  readonly id: number;
  readonly hero: string;
  readonly army: string;
  readonly text: string;
  readonly status: DeedStatus;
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
  /** The phase whose roll spends an army's granted deeds. */
  readonly phase: string;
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
export function worthAfter(rules: DeedRules, deed: Deed, worth: number): number {
  return { success: worth, failure: 0, botch: 0 - worth }[resultOfDeed(rules, deed)];
}

/** What the heroes have done in the open phase. It is forgotten when that is revealed. */
export interface PhaseProgress {
  /** A hero's key for each deed that it has rolled. */
  readonly rolled?: readonly string[];
}

/** What a rewind must know of a hero's past, which outlasts it. */
export interface Career {
  readonly hero: string;
  /** The `seq` at which it joined. An earlier deed under its key was another's. */
  readonly since?: number;
}

/** Who speaks: the game master, an army's commander or one of its heroes. */
export interface Author {
  readonly role: 'gm' | 'army' | 'hero';
  readonly army: string | null;
  readonly hero: string | null;
}
