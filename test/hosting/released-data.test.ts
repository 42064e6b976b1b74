import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Table } from '../support/battles.js';
import { newDatabase, restoreRelease } from '../support/database.js';
import { MAIN, runNode } from '../support/process.js';
import { RELEASES, releasedJson, releasedPath } from '../support/releases.js';
import { Service } from '../support/service.js';

describe.each(RELEASES)('what %s stored', (release) => {
  const { apiKeys, apiKey, battles } = releasedJson(release, 'battles.json');
  const named = battles.map((frozen) => [frozen.battle.name, frozen]);
  const service = new Service();
  let database;

  beforeAll(async () => {
    database = await newDatabase();
    await restoreRelease(release, database.url);
    await service.start({ DATABASE_URL: database.url, API_KEYS: apiKeys });
  });

  afterAll(async () => {
    await service.stop();
    await database.drop();
  });

  test('still belongs to its API key', async () => {
    const { body } = await service.get('/v1/battles', { apiKey }).expect(200);
    expect(body.battles.map(({ id }) => id)).toEqual(
      battles.map(({ battle }) => battle.id).reverse(),
    );
  });

  test.each(named)('opens whole: %s', async (_name, frozen) => {
    const table = new Table(service, frozen);
    const { summary, ...battle } = frozen.battle;
    const { at, key } = frozen.firstOrder;

    await table.order(at, { faces: [0] }, table.as('a', { key })).expect(200);
    await table.order(at).expect(200);
    expect(await table.read('/export')).toMatchObject({ battle, events: frozen.events });
    expect(await table.read('/seat', 'a')).toMatchObject(frozen.seat);
  });

  test.each(named)('can be finished, rewound and finished again: %s', async (_name, frozen) => {
    const table = new Table(service, frozen);
    const [round, phase] = frozen.firstOrder.at.split('/');
    const finish = async () => {
      const { status, armies } = await table.read();
      if (status === 'active' && armies[1].dice === 'table') {
        await table.referee('PATCH', '/armies/b', { dice: 'server' }).expect(200);
      }
      return table.playUntil();
    };

    expect(await finish()).toMatchObject({ status: 'finished' });
    const { body } = await table.referee('POST', '/rewinds', { round, phase }).expect(200);
    expect(body).toMatchObject({ status: 'active', round: 1, phase });
    expect(await finish()).toMatchObject({ status: 'finished' });
  });

  test.each(['exalted', 'openquest'])('still verifies, as an export of %s', async (ruleset) => {
    const file = releasedPath(release, `export-${ruleset}.json`);
    expect(await runNode([MAIN, 'verify', file])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Verified: [1-9]/),
    });
  });

  test.each(releasedJson(release, 'dice.json'))(
    'rolls the same at $path from $input.seed',
    async ({ path, input, result }) => {
      const { body } = await service.post(path, input, { apiKey }).expect(200);
      expect(body).toMatchObject(result);
    },
  );
});
