import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { afterAll, afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { startPgBouncer } from '../../bench/support/pgbouncer.js';
import { exaltedBattle } from '../support/battles.js';
import { newPostgres, POSTGRES_URL } from '../support/database.js';
import { withFakeIntervals } from '../support/intervals.js';
import { MAIN, runNode } from '../support/process.js';
import { Service } from '../support/service.js';
import { closeStreams, followByStream } from '../support/streams.js';

const folder = mkdtempSync(join(tmpdir(), 'warcouncil-'));
afterAll(() => rmSync(folder, { recursive: true }));

function selfSigned(host) {
  const [key, cert] = [join(folder, `${host}.key`), join(folder, `${host}.pem`)];
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${host}`.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  for (const path of [folder, key]) chmodSync(path, 0o755);
  return { key, cert };
}

const certificates = { localhost: selfSigned('localhost'), elsewhere: selfSigned('elsewhere') };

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

  test.each([
    'require',
    'verify-ca&sslrootcert=CA',
    'require&channel_binding=require&sslrootcert=CA',
  ])('sslmode=%s takes a self-signed certificate, whatever host it names', async (mode) => {
    const { key, cert } = certificates.elsewhere;
    const { url } = stoppedLater(
      await startPgBouncer(store.url, {
        client_tls_sslmode: 'require',
        client_tls_key_file: key,
        client_tls_cert_file: cert,
      }),
    );
    await exaltedBattle(await serve(`${url}?sslmode=${mode.replace('CA', cert)}`));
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

describe('a server that asks for the password', () => {
  const CLEARTEXT = [3, ''];
  const SCRAM = [10, 'SCRAM-SHA-256-PLUS\0SCRAM-SHA-256\0\0'];

  /** Starts the service against a server that speaks only as far as the login. */
  async function logIn({ key, cert }, [method, offer], query, environment) {
    const request = Buffer.concat([Buffer.from('R'), Buffer.alloc(8), Buffer.from(offer)]);
    request.writeInt32BE(request.length - 1, 1);
    request.writeInt32BE(method, 5);
    let answer = null;
    const secure = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (tls) => {
      tls.on('error', () => undefined);
      tls.once('data', () => {
        tls.write(request);
        tls.once('data', (data) => {
          answer = String(data);
          // An error with no fields, which ends the start.
          tls.end(Buffer.from('E\0\0\0\x05\0'));
        });
      });
    });
    const server = createServer((socket) =>
      socket.once('data', () => socket.write('S', () => secure.emit('connection', socket))),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const DATABASE_URL = `postgres://me:hunter2@localhost:${server.address().port}/db?${query}`;
    const { stderr } = await runNode([MAIN], { PORT: '0', DATABASE_URL, ...environment });
    server.close();
    return { answer, stderr };
  }

  const STRICT = [
    'sslmode=require&channel_binding=require',
    'channel_binding=require',
    'sslrootcert=system',
    'sslmode=require&sslrootcert=system',
    'sslmode=verify-ca',
    'sslmode=verify-full',
  ];

  test.each(STRICT)('is told nothing under %s, if nobody vouches for it', async (query) => {
    expect(await logIn(certificates.localhost, CLEARTEXT, query)).toEqual({
      answer: null,
      stderr: expect.stringMatching(/^warcouncil: DATABASE_URL .*self-signed certificate/),
    });
  });

  test.each([STRICT[0], 'sslrootcert=system'])(
    'is told nothing under %s, if its certificate is for another host',
    async (query) => {
      const trusted = { NODE_EXTRA_CA_CERTS: certificates.elsewhere.cert };
      expect(await logIn(certificates.elsewhere, CLEARTEXT, query, trusted)).toEqual({
        answer: null,
        stderr: expect.stringContaining('does not match'),
      });
    },
  );

  test.each([
    [STRICT[0], 'SCRAM-SHA-256-PLUS\0'],
    ['sslmode=require&channel_binding=prefer', 'SCRAM-SHA-256-PLUS\0'],
    ['sslrootcert=system', 'SCRAM-SHA-256\0'],
  ])('is answered under %s with %j, if its certificate is trusted', async (query, mechanism) => {
    const trusted = { NODE_EXTRA_CA_CERTS: certificates.localhost.cert };
    const { answer } = await logIn(certificates.localhost, SCRAM, query, trusted);
    expect(answer).toContain(mechanism);
  });
});
