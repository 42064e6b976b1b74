import { existsSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { Table } from '../support/battles.js';
import { built } from '../support/built.js';
import { newDatabase, restoreRelease } from '../support/database.js';
import { MAIN, runNode } from '../support/process.js';
import { RELEASES, releasedJson, releasedPath } from '../support/releases.js';
import { Service } from '../support/service.js';
import { until } from '../support/until.js';

const { Sender } = await built('battles/webhooks/sender.js');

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

const CAMPAIGNS = RELEASES.filter((release) => existsSync(releasedPath(release, 'campaign.json')));

describe.each(CAMPAIGNS)('the campaign that %s stored', (release) => {
  const { apiKeys } = releasedJson(release, 'battles.json');
  const { apiKey, setup, resting, timed } = releasedJson(release, 'campaign.json');
  const service = new Service();
  const letters = [];
  let database;

  beforeAll(async () => {
    // The receiver that it was frozen with is long gone.
    jest.spyOn(Sender.prototype, 'post').mockImplementation(async (letter) => {
      letters.push(letter);
      return { status: 200, headers: {}, body: '' };
    });
    database = await newDatabase();
    await restoreRelease(release, database.url);
    await service.start({ DATABASE_URL: database.url, API_KEYS: apiKeys });
  });

  afterAll(async () => {
    await service.stop();
    await database.drop();
    jest.restoreAllMocks();
  });

  test('opens whole, answers its creation key, and plays on by its plan and deeds', async () => {
    const table = new Table(service, resting);
    const { summary, ...battle } = resting.battle;
    expect(await table.read('/export')).toMatchObject({ battle, events: resting.events });
    expect(await table.read('/seat', 'a-jade')).toMatchObject(resting.seat);
    const again = await service.post('/v1/openquest/battles', setup, { apiKey }).expect(201);
    expect(again.body).toMatchObject({ battle: { id: battle.id }, tokens: resting.tokens });

    const { body } = await table.order('2/attack/b').expect(200);
    expect(body).toMatchObject({
      round: 3,
      awaiting: [{ army: 'b' }],
      deeds: [{ hero: 'a-swan' }],
    });
    const rewound = await table.referee('POST', '/rewinds', { round: 1, phase: 'attack' });
    expect(rewound.body.deeds).toMatchObject([{ hero: 'a-jade', roll: { skill: 60 } }]);
  });

  test('keeps its deadline, and tells its webhook from where it had got to', async () => {
    const [{ body, headers }] = await until(() => letters.length > 0 && letters);
    const { data } = new Webhook(timed.webhook.secret).verify(body, headers);
    expect(data.events[0]).toMatchObject({
      seq: timed.battle.version + 1,
      type: 'timed_out',
      army: 'b',
    });
  });
});
