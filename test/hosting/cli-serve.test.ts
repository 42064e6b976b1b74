import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { built } from '../support/built.js';
import { newSqlite, POSTGRES_URL } from '../support/database.js';
import { MAIN, runNode, spawnService } from '../support/process.js';

const { Config } = await built('platform/config.js');
const { Database } = await built('storage/database.js');
const { openSqlite } = await built('storage/sqlite-library.js');

/** Every variable that the service reads. */
const SETTINGS = [];
new Config(new Proxy({}, { get: (_environment, name) => void SETTINGS.push(name) }));

const projectFile = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');

let database, path;

beforeEach(() => {
  database = newSqlite();
  path = database.url.replace('sqlite:', '');
});
afterEach(() => database.drop());

const run = (args, environment) =>
  runNode([MAIN, ...args], { PORT: '0', DATABASE_URL: database.url, ...environment });

const refusal = (line) => ({ status: 1, stdout: '', stderr: expect.stringMatching(line) });

describe('the command', () => {
  test("--version is the package's", async () => {
    const { version } = JSON.parse(projectFile('package.json'));
    expect(await run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  });

  test.each(['--help', 'help'])('%s names every command and setting', async (word) => {
    const { status, stdout } = await run([word]);
    for (const name of ['verify', 'copy', ...SETTINGS]) expect(stdout).toContain(name);
    expect(status).toBe(0);
  });

  test.each([
    [['verfy', 'battle.json'], /"verfy" is not a command\. Use list, recover, verify or copy/],
    [['--prot', '80'], /unknown option '--prot'.*--port/s],
    [['verify'], /missing required argument 'file'/],
    [['copy', 'a', 'b', 'c'], /too many arguments/],
    [['--port', 'http'], /^warcouncil: PORT must be a whole number[^\n]*\n$/],
    [['--host', '192.0.2.1'], /^warcouncil: HOST must be an address of this machine[^\n]*\n$/],
    [['--database', 'battles.db'], /^warcouncil: DATABASE_URL .*"sqlite:"[^\n]*\n$/],
  ])('%j is refused', async (args, line) => {
    expect(await run(args)).toEqual(refusal(line));
  });

  test('a port in use is refused with the way out', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    const { port } = other.address();
    const result = await run([], { PORT: String(port) }).finally(() => other.close());
    expect(result).toEqual(refusal(`^warcouncil: PORT ${port} is in use.*--port\\.\n$`));
  });

  test('flags win over variables, and it says where it listens at any log level', async () => {
    const environment = { PORT: 'x', HOST: 'x', DATABASE_URL: 'x', LOG_LEVEL: 'silent' };
    const flags = ['-p', '0', '--host', '127.0.0.1', '-d', `sqlite:${dirname(path)}/new/a b.db`];
    const service = await spawnService(environment, flags);
    const { text } = await service.get('/metrics');
    await service.stop();

    expect(text).toContain('process_resident_memory_bytes');
    expect(existsSync(`${dirname(path)}/new/a b.db`)).toBe(true);
    expect(service.logs.map((line) => JSON.parse(line).url)).toEqual([service.url]);
  });
});

describe('settings', () => {
  test('one that is missing or blank takes its default', () => {
    expect(new Config({ PORT: '', HOST: ' ', API_KEYS: '' })).toMatchObject({
      port: 3000,
      host: '127.0.0.1',
      databaseUrl: 'sqlite:data/warcouncil.db',
      apiKeys: { required: false },
      rateLimit: 6000,
      trustProxy: false,
      corsOrigins: '*',
      logLevel: 'info',
    });
  });

  test('they are read as people write them', () => {
    const CORS_ORIGINS = 'https://VTT.example.com/, https://b.example:443,capacitor://localhost,';
    expect(new Config({ PORT: ' 80\r', LOG_LEVEL: 'WARN', CORS_ORIGINS })).toMatchObject({
      port: 80,
      logLevel: 'warn',
      corsOrigins: ['https://vtt.example.com', 'https://b.example', 'capacitor://localhost'],
    });
  });

  test('an origin may hold the invisible characters of a copied text', () => {
    const { corsOrigins } = new Config({ CORS_ORIGINS: 'https:\u200b//vtt.example.com\u200e' });
    expect(corsOrigins).toEqual(['https://vtt.example.com']);
  });

  test.each([
    ...SETTINGS.map((name) => [name, '"hunter2"']),
    ['API_KEYS', '""'],
    ['API_KEYS', "'bot:hunter2'"],
    ['API_KEYS', '"a:hunter2,b:hunter3"'],
    ['API_KEYS', 'a:hunter2, "b:hunter3" ,c:hunter4'],
    ['API_KEYS', 'bot:"hunter2"'],
    ['DATABASE_URL', '"postgres://me:hunter2@127.0.0.1/db"'],
    ['DATABASE_URL', 'sqlite:"/data/my battles.db"'],
  ])('%s=%s is refused for its quotes, showing no secret', (name, value) => {
    expect(() => new Config({ [name]: value })).toThrow(RegExp(`^${name} has quotes(?!.*hunter)`));
  });

  test('a quote that encloses nothing is part of the value', () => {
    const DATABASE_URL = "sqlite:/home/o'neil/caesar's.db";
    const { apiKeys, databaseUrl } = new Config({ API_KEYS: `a:"x'y,b:x"y"z`, DATABASE_URL });
    expect([`"x'y`, 'x"y"z'].map(apiKeys.ownerOf)).toEqual(['a', 'b']);
    expect(databaseUrl).toBe(DATABASE_URL);
  });

  test('compose.yaml passes on each, but for where its replicas listen and store', () => {
    const passed = [...projectFile('compose.yaml').matchAll(/^ {4}(\w+): \$\{\1:-/gm)];
    const names = ['PORT', 'HOST', 'DATABASE_URL', ...passed.map(([, name]) => name)];
    expect(names.sort()).toEqual(SETTINGS.toSorted());
  });

  test.each(
    Object.entries({
      PORT: ['http', '-1', '65536', '80.5'],
      RATE_LIMIT: ['off', '-1', '100/min'],
      TRUST_PROXY: ['nginx', '10.0.0.0/33', '-1', ','],
      CORS_ORIGINS: ['example.com', 'https://example.com/table', 'https://*.example.com', ','],
      LOG_LEVEL: ['verbose'],
      API_KEYS: [',', 'bot:', ':hunter2', 'hunter2 x', 'hunter2é', 'a:hunter2,b:hunter2'],
    }).flatMap(([name, values]) => values.map((value) => [name, value])),
  )('%s=%s is refused by name, showing no secret', (name, value) => {
    expect(() => new Config({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*hunter2)`));
  });
});

describe('DATABASE_URL is refused by name, showing no password, if it is', () => {
  const expectRefused = (url, cause) =>
    expect(Database.open(url, 'DATABASE_URL')).rejects.toMatchObject({
      message: expect.stringMatching(`^DATABASE_URL (?!.*hunter2).*${cause}`),
    });

  test.each([
    ['of another store', 'mysql://me:hunter2@127.0.0.1/db', 'postgres://'],
    ['without a path', 'sqlite:', 'a path'],
    ['malformed', 'postgres://me:hunter2@127.0.0.1:port/db', 'Invalid URL'],
    ['misspelling a check', 'postgres://127.0.0.1:1/db?channel_binding=required', '"required"'],
    ['naming a missing certificate', 'postgres://127.0.0.1:1/db?sslrootcert=/no.pem', 'no.pem'],
  ])('%s', (_case, url, cause) => expectRefused(url, cause));

  test('a folder', () => expectRefused(`sqlite:${dirname(path)}`, 'unable to open'));

  test('a file of another kind', async () => {
    writeFileSync(path, 'Notes for the next session. '.repeat(10));
    await expectRefused(database.url, 'not a database');
  });

  test('migrated by a later release', async () => {
    await (await Database.open(database.url, 'DATABASE_URL')).close();
    openSqlite(path).exec("insert into warcouncil_migrations values ('9999-later')").close();
    await expectRefused(database.url, 'a later release');
  });

  (POSTGRES_URL ? test : test.skip)('a database that the server does not have', () =>
    expectRefused(Object.assign(new URL(POSTGRES_URL), { pathname: 'absent' }).href, '"absent"'),
  );
});
