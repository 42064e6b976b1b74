import { holdingBack } from '../rules/battle/doctrines.js';
import type { PlayedEvent } from '../rules/battle/events.js';
import { type Play, resume, type Secrets } from '../rules/battle/play.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import { restored } from '../rules/battle/start.js';
import type { BattleState } from '../rules/battle/state.js';
import { commitmentTo } from '../rules/dice/seeded.js';
import type { Clock } from './clock.js';

export const BATTLE_STATUSES = ['active', 'finished'] as const;
export type BattleStatus = (typeof BATTLE_STATUSES)[number];

/** A seed that was shown when the battle finished, before a rewind reopened it. */
export interface EarlierSeed {
  readonly commitment: string;
  readonly seed: string;
  /** The last event under it. */
  readonly untilSeq: number;
}

export interface Fairness {
  readonly commitment: string;
  readonly seed: string | null;
  readonly seedChosen: boolean;
  readonly rewinds: number;
  readonly earlier?: readonly EarlierSeed[];
}

/** All that any viewer may know of a battle. Views are built from this alone. */
export interface PublicBattle {
  readonly id: string;
  /** The id of its campaign's first battle. A battle that 1.1.0 or earlier stored lacks it. */
  readonly campaignId?: string;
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

/** The version of the JSON in stored rows and in exports. Each earlier one is still read. */
export const FORMAT_VERSION = 3;

export interface StoredBattle {
  readonly record: PublicBattle;
  readonly secrets: Secrets & {
    /** The bytes that each player's seat has stored, by its name. */
    readonly spent?: Readonly<Record<string, number>>;
  };
  readonly revision: number;
  readonly logBytes: number;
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

export function statusOf({ outcome }: BattleState): BattleStatus {
  return outcome ? 'finished' : 'active';
}

/** A battle as any release stored it, with all of today's fields, ready for a command. */
export function playOf(ruleset: Ruleset, { record, secrets }: StoredBattle): Play {
  const play = resume(restored(ruleset, record.state), secrets, record.version);
  // In release 1.1.0 a general sealed without waiting for its heroes.
  return record.campaignId ? play : holdingBack(ruleset, play).held;
}

/** Whether a command is to roll under a seed that has been shown. */
export function hasShownSeed({ fairness, state }: PublicBattle, reopens: boolean): boolean {
  return fairness.seed !== null && (reopens || !state.outcome);
}

export function reseeded(battle: StoredBattle, seed: string): StoredBattle {
  const { record, secrets } = battle;
  const { commitment, earlier = [] } = record.fairness;
  const fairness = {
    ...record.fairness,
    commitment: commitmentTo(seed),
    seed: null,
    earlier: [...earlier, { commitment, seed: secrets.seed, untilSeq: record.version }],
  };
  return { ...battle, record: { ...record, fairness }, secrets: { ...secrets, seed } };
}

export const campaignIdOf = ({ id, campaignId }: PublicBattle): string => campaignId ?? id;
