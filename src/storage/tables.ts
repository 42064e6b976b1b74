import type { Insertable, Kysely } from 'kysely';
import { inPieces } from '../rules/lists.js';

/** Keeps a statement under both stores' limits on parameters. */
export const ROWS_AT_ONCE = 500;

/** JSON is kept as text in both stores, so that a battle copies between them byte for byte. */
type Json = string;

/** Milliseconds since 1970. It is stored as a double, since pg would read a bigint as text. */
export type Instant = number;

export interface BattleRow {
  id: string;
  /** The id of its campaign's first battle, or null in that one. */
  campaign_id: string | null;
  owner: string | null;
  external_ref: string | null;
  creation_hash: string | null;
  setup_hash: string | null;
  status: string;
  /** Counts changes to the battle or its tokens, keys or webhooks, also those that the log hides. */
  revision: number;
  /** All that the battle has stored, before any compression. Release 1.0.0 counted only events. */
  log_bytes: number;
  record: Json;
  secrets: Json;
  /** Repeats the record's, for the index. */
  deadline: Instant | null;
  /** The battle's last command was at this time or its `updatedAt`, whichever is later. */
  used_at: Instant;
}

interface Part {
  battle_id: string;
}

export interface WebhookRow extends Part {
  id: string;
  key_hash: string | null;
  url: string;
  format: string;
  secret: string;
  mentions: Json;
  status: string;
  last_error: string | null;
  failing_since: Instant | null;
  delivered_seq: number;
  sending_seq: number | null;
  /** The battle's version. Commands and deliveries both write this row, so neither misses the other. */
  logged_seq: number;
  called: Json;
  /** Null while there is nothing to send. Under a lease, it is when the lease runs out. */
  due_at: Instant | null;
  lease: string | null;
}

/** Every table and index has the prefix, so that a database can be shared with another app. */
export interface Tables {
  warcouncil_battles: BattleRow;
  /** A token opens its whole campaign. Its row stays with any one of the battles. */
  warcouncil_tokens: Part & {
    campaign_id: string | null;
    hash: string;
    role: string;
    army: string | null;
    hero: string | null;
    pending: number;
  };
  warcouncil_events: Part & { seq: number; body: Json };
  warcouncil_checkpoints: Part & { step: number; next_seq: number; state: Json };
  warcouncil_stood_orders: Part & { step: number; orders: Json };
  warcouncil_idempotency_keys: Part & { hash: string };
  warcouncil_webhooks: WebhookRow;
}

/** Every table whose rows belong to one battle. They are copied with it, and go when it goes. */
export const BATTLE_PARTS = [
  'warcouncil_tokens',
  'warcouncil_events',
  'warcouncil_checkpoints',
  'warcouncil_stood_orders',
  'warcouncil_idempotency_keys',
  'warcouncil_webhooks',
] as const satisfies readonly (keyof Tables)[];

export type Db = Kysely<Tables>;

/** Takes any number of rows, or none. */
export async function insertAll<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  for (const some of inPieces(rows, ROWS_AT_ONCE))
    await db.insertInto(table).values(some).execute();
}
