import { afterEach, describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestBattle } from '../support/battles.js';
import { refusal } from '../support/both-apis.js';
import { MAIN, runNode } from '../support/process.js';
import { useService } from '../support/service.js';
import { closeStreams, openSocket } from '../support/streams.js';

afterEach(closeStreams);

const run = (service, args, environment = {}) =>
  runNode([MAIN, ...args], { DATABASE_URL: service.databaseUrl, ...environment });

describe('list', () => {
  const service = useService({ API_KEYS: 'one:one,two:two' });

  test("prints every owner's battles, newest first and one to a line", async () => {
    const armies = [exaltedArmy('a', { name: 'The\tLegion\n\u001b[2J' }), exaltedArmy('b')];
    const old = await exaltedBattle(service, { armies }, { apiKey: 'one' });
    const named = await openQuestBattle(service, { name: 'The ford' }, { apiKey: 'two' });
    const { body } = await named.referee('PUT', '/outcome', { winner: null }).expect(200);
    const { status, stdout } = await runNode([MAIN, 'list', '--database', service.databaseUrl]);

    expect(status).toBe(0);
    expect(stdout.split('\n').map((line) => line.split('\t'))).toEqual([
      [named.id, 'openquest', 'finished', body.updatedAt, 'The ford'],
      [old.id, 'exalted', 'active', old.created.updatedAt, 'The Legion [2J against b'],
      [''],
    ]);
  });

  test('names a file that is not there, and makes none', async () => {
    const url = 'sqlite:/nowhere/warcouncil.db';
    const stderr = expect.stringContaining('names no file: /nowhere/warcouncil.db');
    expect(await runNode([MAIN, 'list', '-d', url])).toEqual({ status: 1, stdout: '', stderr });
  });
});

describe('recover', () => {
  const service = useService();

  test("gives a running service's battle a new game master's link, and ends the old ones", async () => {
    const table = await exaltedBattle(service);
    await table.order('1/tactics/a', { bonusDice: 2 }).expect(200);
    const unused = (await table.referee('POST', '/tokens', { role: 'gm' }).expect(200)).body.token;
    const stream = (await openSocket(service)).subscribe({ id: table.id, ...table.as('gm') });
    await stream.reach(1);

    const pasted = ` ${table.id.toUpperCase()}\n`;
    const { stdout } = await run(service, ['recover', pasted], { PUBLIC_URL: 'https://war.test/' });
    const token = stdout.trim().split('/').at(-1);

    expect(stdout).toBe(`https://war.test/#/join/${table.id}/${token}\n`);
    for (const old of [table.tokens.gm, unused]) {
      expect(await service.get(table.path, { token: old })).toMatchObject(
        refusal('unauthenticated'),
      );
    }
    await stream.end();
    expect((await service.get(`${table.path}/seat`, { token })).body.role).toBe('gm');
    expect((await table.read('/seat', 'a')).sealedOrder).toMatchObject({ bonusDice: 2 });
    expect((await table.events()).at(-1)).toMatchObject({ type: 'token_replaced', role: 'gm' });
  }, 30_000);

  test('leaves a finished battle its seed', async () => {
    const table = await exaltedBattle(service);
    const { body } = await table.referee('PUT', '/outcome', { winner: 'a' }).expect(200);
    expect((await run(service, ['recover', table.id])).status).toBe(0);
    expect((await table.read()).fairness).toEqual(body.fairness);
  });

  test.each(['nonsense', '0195f1c2-0000-7000-8000-000000000000'])(
    'of %s says how to find an id',
    async (id) => {
      const stderr = expect.stringContaining('names no battle. "warcouncil list"');
      expect(await run(service, ['recover', id])).toEqual({ status: 1, stdout: '', stderr });
    },
  );
});
