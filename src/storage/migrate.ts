import type { Kysely } from 'kysely';
import type { Driver } from './driver.js';
import * as battles from './migrations/0001-battles.js';
import * as listingByStatus from './migrations/0002-listing-by-status.js';
import * as heroes from './migrations/0003-heroes.js';
import * as creationKeys from './migrations/0004-creation-keys.js';
import * as dueTimes from './migrations/0005-due-times.js';
import * as webhooks from './migrations/0006-webhooks.js';
import * as noFormat from './migrations/0007-no-format.js';
import * as campaigns from './migrations/0008-campaigns.js';
import type { Migration } from './migrations/migration.js';

/** They run in this order. What a released one makes never changes. */
const MIGRATIONS: Record<string, Migration> = {
  '0001-battles': battles,
  '0002-listing-by-status': listingByStatus,
  '0003-heroes': heroes,
  '0004-creation-keys': creationKeys,
  '0005-due-times': dueTimes,
  '0006-webhooks': webhooks,
  '0007-no-format': noFormat,
  '0008-campaigns': campaigns,
};

const LEDGER = 'warcouncil_migrations';
type Ledger = Kysely<{ [LEDGER]: { name: string } }>;

async function namesIn(db: Ledger, exists: boolean): Promise<string[]> {
  if (!exists) {
    await db.schema
      .createTable(LEDGER)
      .addColumn('name', 'text', (column) => column.primaryKey())
      .execute();
  }
  const rows = await db.selectFrom(LEDGER).select('name').execute();
  return rows.map(({ name }) => name);
}

/**
 * Runs in one transaction under one lock, so processes may start together. Kysely's own migrator
 * holds its lock by the session, which a pooler may hand to another client between statements.
 */
export function migrate(driver: Driver): Promise<void> {
  return driver.transaction(async (db) => {
    await driver.lockSchema?.(db);
    const hasTable = (name: string): Promise<boolean> => driver.hasTable(db, name);
    const ledger = db as unknown as Ledger;
    const done = await namesIn(ledger, await hasTable(LEDGER));
    if (done.some((name) => !(name in MIGRATIONS))) {
      throw new Error('a later release of Warcouncil has migrated it');
    }
    for (const [name, { up }] of Object.entries(MIGRATIONS)) {
      if (done.includes(name)) continue;
      await up(db as Kysely<unknown>, hasTable);
      await ledger.insertInto(LEDGER).values({ name }).execute();
    }
  });
}
