import { type Kysely, type Migration, Migrator } from 'kysely';
import * as battles from './migrations/0001-battles.js';
import type { Tables } from './tables.js';

/** Released migrations never change. They run in the order of their names. */
const MIGRATIONS: Record<string, Migration> = { '0001-battles': battles };

/** Runs in one transaction under the store's lock, so processes may start together. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw error as Error;
}
