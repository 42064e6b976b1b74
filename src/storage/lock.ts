import { sql, type SqlBool } from 'kysely';
import type { Engine } from './driver.js';
import type { Caller, Standing } from '../engine/battle.js';
import type { BattleRow, Db } from './tables.js';

interface LockedRow extends Pick<BattleRow, 'record' | 'secrets' | 'revision' | 'log_bytes'> {
  /** The revision at which the columns below were read. */
  readonly seen_revision: number;
  readonly token_hashes: string;
  readonly key_used: SqlBool;
  readonly has_webhooks: SqlBool;
  readonly first_checkpoint: string | null;
}

/** Locks a battle, and reads in one trip all that most commands need of it. */
export async function lockedRow(
  { locksRows }: Engine,
  db: Db,
  id: string,
  { keyHash }: Caller,
): Promise<LockedRow | undefined> {
  const query = sql<LockedRow>`
    select record, secrets, revision, log_bytes,
      (select revision from warcouncil_battles where id = ${id}) as seen_revision,
      (select string_agg(hash, ' ') from warcouncil_tokens where battle_id = ${id}) as token_hashes,
      exists(select 1 from warcouncil_idempotency_keys where battle_id = ${id} and hash = ${keyHash}) as key_used,
      exists(select 1 from warcouncil_webhooks where battle_id = ${id}) as has_webhooks,
      (select state from warcouncil_checkpoints where battle_id = ${id} and step = 0) as first_checkpoint
    from warcouncil_battles where id = ${id} ${sql.raw(locksRows ? 'for update' : '')}`;
  const read = async (): Promise<LockedRow | undefined> => (await query.execute(db)).rows[0];
  const row = await read();
  // After a wait for the lock, PostgreSQL reads the row afresh, but not its subqueries.
  return row?.revision === row?.seen_revision ? row : read();
}

export function standingOf(row: LockedRow, { tokenHash }: Caller): Standing {
  const tokenHashes = row.token_hashes.split(' ');
  return {
    tokenHashes,
    tokenRevoked: tokenHash !== null && !tokenHashes.includes(tokenHash),
    keyUsed: Boolean(row.key_used),
    hasWebhooks: Boolean(row.has_webhooks),
    firstCheckpoint: row.first_checkpoint,
  };
}
