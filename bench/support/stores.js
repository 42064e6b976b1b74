import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from './postgres.js';

function newSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'warcouncil-sqlite-'));
  function drop() {
    process.off('exit', drop);
    rmSync(folder, { recursive: true, force: true });
  }
  process.once('exit', drop);
  return { url: `sqlite:${join(folder, 'warcouncil.db')}`, drop };
}

/** Each makes an empty, throwaway store: its `url`, and a way to `drop` it. */
export const STORES = { sqlite: newSqlite, postgres: startPostgres };
