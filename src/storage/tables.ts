import type { Insertable, Kysely } from 'kysely';

/** The version of the JSON in stored rows and in exports. Each earlier one is still read. */
export const FORMAT_VERSION = 2;

/** Keeps a statement under both stores' limits on parameters. */
const ROWS_AT_ONCE = 500;

/** JSON is kept as text in both stores, so that a battle copies between them byte for byte. */
type Json = string;

export interface BattleRow {
  id: string;
  format: number;
  owner: string | null;
  external_ref: string | null;
  creation_hash: string | null;
  setup_hash: string | null;
  status: string;
  /** Counts writes, including those that the log must not show. */
  revision: number;
  /** All that the battle has stored, before any compression. Release 1.0.0 counted only events. */
  log_bytes: number;
  record: Json;
  secrets: Json;
}

interface Part {
  battle_id: string;
}

/** Every table and index has the prefix, so that a database can be shared with another app. */
export interface Tables {
  warcouncil_battles: BattleRow;
  warcouncil_tokens: Part & {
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
}

/** Every table whose rows belong to one battle. They are copied with it, and go when it goes. */
export const BATTLE_PARTS = [
  'warcouncil_tokens',
  'warcouncil_events',
  'warcouncil_checkpoints',
  'warcouncil_stood_orders',
  'warcouncil_idempotency_keys',
] as const satisfies readonly (keyof Tables)[];

export type Db = Kysely<Tables>;

/** Takes any number of rows, or none. */
export async function insertAll<Table extends keyof Tables>(
  db: Db,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const some = rows.slice(start, start + ROWS_AT_ONCE);
    await db.insertInto(table).values(some).execute();
  }
}
