import type { Clock } from './clock.js';
import type { PlayedEvent } from '../rules/battle/events.js';
import type { Secrets } from '../rules/battle/play.js';
import type { BattleState } from '../rules/battle/state.js';

export const ROLES = ['gm', 'army', 'spectator', 'hero'] as const;
export type Role = (typeof ROLES)[number];

export const BATTLE_STATUSES = ['active', 'finished'] as const;
export type BattleStatus = (typeof BATTLE_STATUSES)[number];

export interface Fairness {
  readonly commitment: string;
  readonly seed: string | null;
  readonly seedChosen: boolean;
  readonly rewinds: number;
}

/** All that any viewer may know of a battle. Views are built from this alone. */
export interface PublicBattle {
  readonly id: string;
  readonly ruleset: string;
  readonly name: string | null;
  readonly externalRef: string | null;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly version: number;
  readonly state: BattleState;
  /** Who has sealed, and never what. */
  readonly sealed: readonly { readonly army: string }[];
  readonly fairness: Fairness;
  /** No part of the state, so that it outlasts a rewind. */
  readonly clock?: Clock;
}

export interface StoredBattle {
  readonly record: PublicBattle;
  readonly secrets: Secrets;
  readonly revision: number;
  readonly logBytes: number;
}

/** How a creation's retry is recognised: by hashes of its key and of its setup. */
export interface Creation {
  readonly keyHash: string;
  readonly setupHash: string;
}

export interface LoggedEvent extends PlayedEvent {
  readonly seq: number;
  readonly at: string;
}

/** An event as the log holds it. Most that pass it on need not parse it. */
export interface EventRow {
  readonly seq: number;
  readonly body: string;
}

export const eventIn = ({ body }: EventRow): LoggedEvent => JSON.parse(body) as LoggedEvent;

/** A place at a battle. A hero's has an army too. */
export interface Place {
  readonly role: Role;
  readonly army: string | null;
  readonly hero: string | null;
}

export interface StoredToken extends Place {
  readonly hash: string;
  /** A game master's new token, which replaces the old one when it is first used. */
  readonly pending: boolean;
}

/** What a command presents, as it is stored: its token and its idempotency key. */
export interface Caller {
  readonly tokenHash: string | null;
  readonly keyHash: string | null;
}

/** How a caller and the battle stand once it is locked, which may be long after the call came. */
export interface Standing {
  /** All of the battle's tokens. */
  readonly tokenHashes: readonly string[];
  readonly tokenRevoked: boolean;
  readonly keyUsed: boolean;
  readonly hasWebhooks: boolean;
  readonly firstCheckpoint: string | null;
}

export function statusOf({ outcome }: BattleState): BattleStatus {
  return outcome ? 'finished' : 'active';
}
