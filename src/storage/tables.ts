/** The version of the JSON in stored rows and in exports. A change to either needs a migration. */
export const FORMAT_VERSION = 1;

/** JSON is kept as text in both stores, so that a battle copies between them byte for byte. */
type Json = string;

export interface BattleRow {
  id: string;
  format: number;
  owner: string | null;
  external_ref: string | null;
  status: string;
  /** Counts writes, including those that the log must not show. */
  revision: number;
  log_bytes: number;
  record: Json;
  secrets: Json;
}

export interface Tables {
  battles: BattleRow;
  tokens: { hash: string; battle_id: string; role: string; army: string | null; pending: number };
  events: { battle_id: string; seq: number; body: Json };
  checkpoints: { battle_id: string; step: number; next_seq: number; state: Json };
  stood_orders: { battle_id: string; step: number; orders: Json };
  idempotency_keys: { battle_id: string; hash: string };
}

/** Every table whose rows belong to one battle, and go when it goes. */
export const BATTLE_PARTS = [
  'tokens',
  'events',
  'checkpoints',
  'stood_orders',
  'idempotency_keys',
] as const satisfies readonly (keyof Tables)[];
