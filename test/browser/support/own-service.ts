import { afterAll, beforeAll } from '@jest/globals';
import { newSqlite } from '../../support/database.js';
import { spawnService } from '../../support/process.js';
import { useTable } from './browser.js';

/** As `useTable`, for a file that stops the service or gives it settings. */
export function useOwnService(environment = {}, newDatabase = newSqlite) {
  const table = useTable();
  let database;

  table.start = async (port = '0', changes = {}) => {
    const settings = { ...environment, ...changes, DATABASE_URL: database.url, PORT: port };
    table.service = await spawnService(settings);
  };

  beforeAll(async () => {
    database = await newDatabase();
    await table.start();
  });

  afterAll(async () => {
    await table.service.stop?.();
    await database.drop();
  });
  return table;
}
