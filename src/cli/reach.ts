import { existsSync } from 'node:fs';
import { Problem } from '../engine/problem.js';
import { SettingError } from '../platform/setting-error.js';
import { BattleStore } from '../storage/battle-store.js';
import { Database, sqlitePathIn, unusable } from '../storage/database.js';

/** Unlike the service, a command does not wait for a database that is down. */
export async function reach(url: string, setting: string, mustExist = false): Promise<Database> {
  const path = sqlitePathIn(url);
  // Opening it would create it, and a mistyped path would seem to hold no battles.
  if (mustExist && path !== undefined && !existsSync(path)) {
    throw new SettingError(setting, `names no file: ${path}`);
  }
  const database = await Database.open(url, setting);
  await new BattleStore(database).check().catch((error: unknown) => {
    throw unusable(setting, error instanceof Problem ? error.cause : error);
  });
  return database;
}
