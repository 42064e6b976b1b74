import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { sql } from 'kysely';
import { Database } from './database.js';
import { openSqlite } from './sqlite-library.js';

let folder, database, otherProcess;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'warcouncil-'));
  const path = join(folder, 'group.db');
  database = await Database.open(`sqlite:${path}`, 'DATABASE_URL');
  otherProcess = openSqlite(path).exec('create table notes (text text)');
});

afterEach(async () => {
  otherProcess.close();
  await database.close();
  rmSync(folder, { recursive: true });
});

const committed = () => otherProcess.prepare('select text from notes').pluck().all();

const write = (text, then = () => text) =>
  database.transaction(async (db) => {
    await sql`insert into notes values (${text})`.execute(db);
    return then(db);
  });

test('transactions that arrive together commit once, before any is answered', async () => {
  const [seenOnAnswer, seenMeanwhile] = await Promise.all([
    write('first').then(committed),
    write('second', committed),
  ]);
  expect(seenMeanwhile).toEqual([]);
  expect(seenOnAnswer).toEqual(['first', 'second']);
});

test('one that fails is undone, and its neighbours stand', async () => {
  const refusal = new Error('refused');
  const outcomes = await Promise.allSettled([
    write('before'),
    write('refused', () => Promise.reject(refusal)),
    write('after'),
  ]);
  expect(outcomes.map(({ value, reason }) => value ?? reason)).toEqual([
    'before',
    refusal,
    'after',
  ]);
  expect(committed()).toEqual(['before', 'after']);
});

test('a full disk fails the whole group, and the next one works', async () => {
  await database.use((db) => sql`pragma max_page_count = 50`.execute(db));
  const outcomes = await Promise.allSettled([
    write('before'),
    write('x'.repeat(1e6)),
    write('after'),
  ]);
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual(Array(3).fill('unavailable'));
  await write('later');
  expect(committed()).toEqual(['later']);
});
