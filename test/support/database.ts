import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { releasedPath, releasedText } from './releases.js';

/** A PostgreSQL server to run the suite on. Without one it runs on SQLite. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

export function newSqlite() {
  const folder = mkdtempSync(join(tmpdir(), 'warcouncil-'));
  return {
    url: `sqlite:${join(folder, 'test.db')}`,
    drop: async () => rmSync(folder, { recursive: true, force: true }),
  };
}

async function administer(sql) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

export async function newPostgres() {
  const name = `warcouncil_${randomUUID().replaceAll('-', '')}`;
  await administer(`create database ${name}`);
  const url = Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
  return { url, drop: () => administer(`drop database ${name} with (force)`) };
}

/** An empty database in the store under test. */
export async function newDatabase() {
  return POSTGRES_URL ? newPostgres() : newSqlite();
}

/** Fills an empty database with what a release stored. */
export async function restoreRelease(release, url) {
  if (url.startsWith('sqlite:')) {
    return copyFileSync(releasedPath(release, 'battles.sqlite'), url.replace('sqlite:', ''));
  }
  const client = new pg.Client(url);
  await client.connect();
  await client.query(releasedText(release, 'battles.sql')).finally(() => client.end());
}
