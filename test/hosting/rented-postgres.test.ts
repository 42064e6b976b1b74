import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { exaltedBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { newPostgres, POSTGRES_URL } from '../support/database.js';
import { withFakeIntervals } from '../support/intervals.js';
import { startPgBouncer } from '../support/pgbouncer.js';
import { Service } from '../support/service.js';
import { closeStreams, followByStream } from '../support/streams.js';

const { Database } = await built('storage/database.js');

(POSTGRES_URL ? describe : describe.skip)('PostgreSQL as it is rented', () => {
  let store, cleanUps;

  beforeEach(async () => {
    store = await newPostgres();
    cleanUps = [store.drop];
  });

  afterEach(async () => {
    closeStreams();
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  });

  function stoppedLater(running) {
    cleanUps.push(() => running.stop());
    return running;
  }

  const serve = async (DATABASE_URL) => stoppedLater(await new Service().start({ DATABASE_URL }));

  async function rows(text) {
    const client = new pg.Client(store.url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  // With intervals stopped there is no slow poll to move the readers.
  test.each(['session', 'transaction'])(
    'through PgBouncer in %s mode, two processes start together, play and hear each other',
    async (pool_mode) => {
      const pooler = stoppedLater(await startPgBouncer(store.url, { pool_mode }));
      const [here, there] = await Promise.all([serve(pooler.url), serve(pooler.url)]);

      await withFakeIntervals(async () => {
        const table = await exaltedBattle(there, { seed: 'pooled' });
        const reader = await followByStream(here, table.id, table.as('a'));
        await reader.reach(1);
        const { status, version } = await table.playUntil();

        expect(status).toBe('finished');
        expect(await reader.reach(version)).toEqual(await table.events());
        await table.referee('DELETE', '').expect(204);
        await reader.end();
      });

      const heldLocks = `select from pg_locks join pg_database on database = oid
        where locktype = 'advisory' and datname = current_database()`;
      expect(await rows(heldLocks)).toEqual([]);
      expect(pooler.warnings()).toEqual([]);
    },
  );

  test('sslmode=require takes a self-signed certificate, and verify-full does not', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'warcouncil-'));
    cleanUps.push(() => rmSync(folder, { recursive: true }));
    const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=db'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    for (const path of [folder, key]) chmodSync(path, 0o755);
    const { url } = stoppedLater(
      await startPgBouncer(store.url, {
        client_tls_sslmode: 'require',
        client_tls_key_file: key,
        client_tls_cert_file: certificate,
      }),
    );

    await exaltedBattle(await serve(`${url}?sslmode=require`));
    await expect(Database.open(`${url}?sslmode=verify-full`, 'DATABASE_URL')).rejects.toThrow(
      'self-signed certificate',
    );
  });

  test('two services keep apart in two schemas of one database', async () => {
    await rows('create schema north; create schema south');
    for (const schema of ['north', 'south']) {
      await exaltedBattle(await serve(`${store.url}?options=-csearch_path%3D${schema}`));
    }

    expect(await rows('select from north.warcouncil_battles')).toHaveLength(1);
    expect(await rows('select from south.warcouncil_battles')).toHaveLength(1);
  });
});
