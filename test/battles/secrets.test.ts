import { afterEach, describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { built, outside } from '../support/built.js';
import { sha256 } from '../support/contract-dice.js';
import { operationOn, rootField } from '../support/graphql-schema.js';
import { useService } from '../support/service.js';
import { afterTactics, oneAgainstTwo } from '../support/situations.js';
import { closeStreams, openSocket, UPDATE_TRANSPORTS } from '../support/streams.js';
import { until } from '../support/until.js';

const { sql } = await outside.import('kysely');
const { Database } = await built('storage/database.js');
const { BATTLE_PARTS } = await built('storage/tables.js');

const service = useService();

afterEach(closeStreams);

/** The stream as far as the battle's last event. */
async function streamed(table, token) {
  const { version } = await table.read();
  const response = await fetch(`${service.url}${table.path}/stream?token=${token}`);
  let text = '';
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.includes(`id: ${version}\n`) && text.endsWith('\n\n')) break;
  }
  const frames = text.replaceAll(/^:.*\n\n/gm, '');
  return { status: response.status, headers: Object.fromEntries(response.headers), text: frames };
}

/** The same over a WebSocket, with every field of every event. */
async function subscribed(table, token) {
  const { version } = await table.read();
  const { subscribe, close } = await openSocket(service);
  const reader = subscribe({ id: table.id, token }, operationOn(rootField('battleEvents')));
  return { text: JSON.stringify(await reader.reach(version).finally(close)) };
}

/** A seat's updates over each transport, once the first has come. */
function watching(table, seat, after) {
  return Promise.all(
    UPDATE_TRANSPORTS.map(async ([, watch]) => {
      const reader = await watch(service, table.id, table.as(seat, { after }));
      await reader.find(() => true);
      return reader;
    }),
  );
}

const received = (readers) => readers.map(({ updates }) => ({ text: JSON.stringify(updates) }));

/** Every reply that one seat can get without changing the battle, with its headers. */
async function seenBy(table, seat) {
  const { id, path } = table;
  const { round, phase } = await table.read();
  const caller = table.as(seat);
  const field = (name, variables) =>
    service.post('/graphql', { query: operationOn(rootField(name)), variables }, caller);

  const replies = await Promise.all([
    ...['', '/seat', '/events', '/report', '/export', '/sequel', '/advice/a', '/advice/z'].map(
      (suffix) => service.get(path + suffix, caller),
    ),
    field('battle', { id }),
    field('battles', { refs: [{ id, ...caller }] }),
    field('seat', { battleId: id }),
    field('events', { battleId: id }),
    service.put(
      `${path}/armies/a/plan`,
      { rounds: [{ round: round + 2 }, { round: round + 2 }] },
      caller,
    ),
    service.delete(`${path}/deeds/1`, caller),
    service.put(`${path}/rounds/${round + 1}/ready`, { hero: 'owl' }, caller),
    service.patch(`${path}/heroes/owl`, { army: 'z' }, caller),
    table.order(`${round}/${phase}/a`, { faces: [0] }, caller),
    table.order(`${round}/${phase}/a`, { successes: 999 }, caller),
    table.order(`${round + 1}/${phase}/a`, {}, caller),
    service.patch(`${path}/armies/a`, { strength: null }, caller),
    streamed(table, caller.token),
    subscribed(table, caller.token),
  ]);
  replies.push(...received(await watching(table, seat, 0)));
  return replies.map(({ status, headers, text }) => ({ status, headers, text }));
}

/** Blanks what differs between any two battles: ids, times and the commitment. */
function anonymous(table, replies) {
  return replies.map(({ status, headers, text }) => ({
    status,
    headers: { ...headers, date: '', etag: '', 'x-request-id': '' },
    text: text
      .replaceAll(table.id, 'ID')
      .replaceAll(table.created.fairness.commitment, 'COMMITMENT')
      .replaceAll(/\d{4}-\d\d-\d\d(T[\d:.]+Z)?/g, 'TIME'),
  }));
}

describe('twin battles that differ only in a sealed order or a plan', () => {
  const commander = { intelligence: 3, lore: 3, willpower: 5, virtues: { valor: 3 } };
  const armies = [exaltedArmy('a', { commander }), exaltedArmy('b')];
  const OTHERS = ['b', 'owl', 'spectator', 'gm'];

  test.each([
    [
      'a channelled Virtue and an objective',
      () => exaltedBattle(service, { armies }),
      '1/tactics/a',
      [{}],
      [{ channel: 'valor', bonusDice: 9, designate: 'Burn the bridge' }],
    ],
    ['an allocation', () => afterTactics(service, 4, 4), '1/valor/a', [{}], [{ successes: 4 }]],
    [
      'a change of mind',
      () => afterTactics(service, 4, 4),
      '1/valor/a',
      [{}],
      [{}, { successes: 1 }],
    ],
    [
      "the table's dice",
      () => afterTactics(service, 0, 0),
      '1/casualty/a',
      [{ faces: [1] }],
      [{ faces: [10, 10, 9] }],
    ],
    [
      'a plan',
      () => afterTactics(service, 4, 4),
      'plan',
      [],
      [{ rounds: [{ round: 1, conviction: { successes: 4 } }] }],
    ],
    [
      'a target and heroics',
      () => oneAgainstTwo(service),
      '1/attack/a',
      [{ target: 'b' }],
      [{ target: 'c', heroics: ['Burned the ladders'] }],
    ],
  ])('look the same to all others: %s', async (_secret, create, at, ...orders) => {
    const twins = [await create(), await create()];
    const watchers = [];
    for (const [index, table] of twins.entries()) {
      for (const [key, army] of [
        ['jade', 'a'],
        ['owl', 'b'],
      ]) {
        table.tokens[key] = (await table.referee('POST', '/heroes', { key, army })).body.token;
      }
      const suffix = at === 'plan' ? '/armies/a/plan' : `/rounds/${at}`;
      const others = (await Promise.all(OTHERS.map((seat) => watching(table, seat)))).flat();
      const own = await watching(table, 'jade');
      // Waiting after each command keeps two from sharing a message.
      const heardBy = (readers, version) =>
        Promise.all(readers.map(({ find }) => find(({ battle }) => battle.version === version)));
      for (const order of orders[index]) {
        const heard = own.map(({ updates }) => updates.length);
        const { body } = await table.act('a', 'PUT', suffix, order).expect(200);
        await until(() => own.every(({ updates }, at) => updates.length > heard[at]));
        await heardBy(others, body.version);
      }
      const { body } = await table.referee('POST', '/notes', { text: 'Dusk' }).expect(200);
      await heardBy(others, body.version);
      watchers.push(anonymous(table, received(others)));
    }
    expect(watchers[1]).toEqual(watchers[0]);

    const viewsOf = (seat) =>
      Promise.all(twins.map(async (table) => anonymous(table, await seenBy(table, seat))));

    for (const seat of OTHERS) {
      const [one, other] = await viewsOf(seat);
      expect(other).toEqual(one);
    }
    for (const seat of ['a', 'jade']) {
      const [own, otherOwn] = await viewsOf(seat);
      expect(otherOwn).not.toEqual(own);
    }
  });

  test("keep it from a general's party, as it gets ready, is hurt and changes sides", async () => {
    const led = exaltedArmy('b', { doctrine: 'master', heroes: [{ key: 'owl' }, { key: 'elk' }] });
    const views = [];
    for (const order of [{}, { channel: 'valor', bonusDice: 9 }]) {
      const table = await exaltedBattle(service, { armies: [armies[0], led], stakes: 'perilous' });
      await table.order('1/tactics/a', order).expect(200);
      const replies = [
        await table.act('owl', 'POST', '/deeds', { text: 'Spies', check: { dice: 0 } }).expect(200),
        await table.act('owl', 'PUT', '/rounds/1/ready').expect(200),
        await table.referee('PATCH', '/heroes/owl', { army: 'a' }).expect(200),
      ];
      expect((await table.read('/seat', 'owl')).sealedOrder).toMatchObject(order);
      replies.push(await table.referee('PATCH', '/heroes/owl', { army: 'b' }).expect(200));
      for (const seat of ['owl', 'elk', 'gm']) replies.push(...(await seenBy(table, seat)));
      views.push(anonymous(table, replies));
    }
    expect(views[1]).toEqual(views[0]);
  });

  test('keep it when the battle ends before the reveal', async () => {
    const views = [];
    for (const successes of [0, 4]) {
      const table = await afterTactics(service, 4, 4, { seed: 'twins' });
      await table.order('1/valor/a', { successes }).expect(200);
      await table.referee('PUT', '/outcome', { winner: null }).expect(200);
      const guess = await table.order('1/valor/a', { successes: 4 }, table.as('gm'));
      views.push(anonymous(table, [guess, ...(await seenBy(table, 'gm'))]));
    }
    expect(views[1]).toEqual(views[0]);
  });
});

describe('while a battle is on', () => {
  const SEED = 'marker-seed-of-thorns';

  test('neither its seed nor a token is in any reply or log line', async () => {
    const table = await exaltedBattle(service, { seed: SEED });
    const battles = [table.created, await table.playUntil(({ round }) => round === 2)];
    const rewound = await table.referee('POST', '/rewinds', { round: 1, phase: 'casualty' });
    const replies = [];
    for (const seat of Object.keys(table.tokens)) replies.push(await seenBy(table, seat));
    await service.get(`/nowhere?token=${table.tokens.gm}`).expect(404);
    await service.post('/v1/exalted/battles', { seed: SEED }).expect(400);

    const everything = JSON.stringify([battles, rewound.body, replies, service.logs]);
    expect(everything).toContain(sha256(SEED));
    expect(service.logs.length).toBeGreaterThan(0);
    for (const secret of [SEED, ...Object.values(table.tokens)]) {
      expect(everything.includes(secret)).toBe(false);
    }
  });

  test('its tokens are stored only as hashes', async () => {
    const creationKey = 'a creation key, which is a secret';
    const { tokens } = await exaltedBattle(service, { creationKey });
    const dump = (db) =>
      Promise.all(
        ['warcouncil_battles', ...BATTLE_PARTS].map((part) =>
          sql`select * from ${sql.id(part)}`.execute(db),
        ),
      );
    const stored = JSON.stringify(await service.app.get(Database).use(dump));

    expect(stored).not.toContain(creationKey);
    for (const token of Object.values(tokens)) {
      expect([stored.includes(sha256(token)), stored.includes(token)]).toEqual([true, false]);
    }
  });
});

test('battles made at one moment share no id, seed or token', async () => {
  const unseeded = () => exaltedBattle(service, { seed: undefined });
  const tables = await Promise.all(Array.from({ length: 20 }, unseeded));
  const secrets = tables.flatMap(({ id, created, tokens }) => [
    id,
    created.fairness.commitment,
    ...Object.values(tokens),
  ]);
  expect(new Set(secrets).size).toBe(20 * 6);
});
