import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from './postgres.js';

export function newFolder(name) {
  const path = mkdtempSync(join(tmpdir(), `warcouncil-${name}-`));
  function drop() {
    process.off('exit', drop);
    rmSync(path, { recursive: true, force: true });
  }
  process.once('exit', drop);
  return { path, drop };
}

function newSqlite() {
  const { path, drop } = newFolder('sqlite');
  return { url: `sqlite:${join(path, 'warcouncil.db')}`, drop };
}

/** Each makes an empty, throwaway store: its `url`, and a way to `drop` it. */
export const STORES = { sqlite: newSqlite, postgres: startPostgres };
