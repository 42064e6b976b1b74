import { setMaxListeners } from 'node:events';
import { describe, expect, test } from '@jest/globals';
import { startBattle } from '../../src/rules/battle/start.js';
import { exalted } from '../../src/rules/exalted/ruleset.js';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { useService } from '../support/service.js';
import { until } from '../support/until.js';

const { Allowance } = await built('platform/http/rate-limiter.js');
const { MAX_ADVICE } = await built('engine/budget.js');
const { Workers, MAX_WAITING } = await built('workers/workers.js');
const { EXALTED } = await built('games/exalted/definition.js');

const service = useService();

const ADVICE = `query ($battleId: ID!, $army: String!) {
  advice(battleId: $battleId, army: $army) {
    round phase
    orders { probability order {
      __typename
      ... on TacticsOrder { channel }
      ... on VirtueOrder { successes }
      ... on CompassionOrder { black subtract }
      ... on AttackOrder { target }
      ... on MoraleOrder { skill fightOn }
    } }
  }
}`;

const overRest = (table, army, seat = 'spectator') =>
  service.get(`${table.path}/advice/${army}`, table.as(seat));
const overGraphql = (table, army, seat = 'spectator') =>
  service.graphql(ADVICE, { battleId: table.id, army }, table.as(seat));

const virtues = { valor: 3, conviction: 3, compassion: 3, temperance: 3 };
const channelling = { commander: { intelligence: 3, lore: 3, virtues } };

/** A Valor phase in which both armies' best play is a mix. */
async function closeFight() {
  const armies = ['a', 'b'].map((key) => exaltedArmy(key, { strength: 100, dice: 'table' }));
  const table = await exaltedBattle(service, { armies, seed: 'twin' });
  await table.order('1/tactics/a', { faces: [7, 7, 7, 7, 7, 2] }).expect(200);
  await table.order('1/tactics/b', { faces: [7, 7, 7, 2, 2, 2] }).expect(200);
  return table;
}

const melee = (changes = {}) =>
  openQuestBattle(service, {
    seed: 'twin',
    armies: [
      openQuestArmy('a', changes),
      openQuestArmy('b', { side: 'foes', fortifications: true, ...changes }),
      openQuestArmy('c', { side: 'foes', ...changes }),
    ],
  });

describe('advice', () => {
  test('is a mix of orders, the likeliest first, the same in both APIs', async () => {
    const table = await closeFight();
    const { body } = await overRest(table, 'a').expect(200);
    expect(body).toEqual({
      round: 1,
      phase: 'valor',
      orders: [
        { order: { successes: 1 }, probability: expect.closeTo(0.74, 2) },
        { order: { successes: 2 }, probability: expect.closeTo(0.26, 2) },
      ],
    });
    expect((await overGraphql(table, 'a')).data.advice).toMatchObject(body);
  });

  test("names a channel in each API's own case", async () => {
    const armies = [exaltedArmy('a', channelling), exaltedArmy('b')];
    const table = await exaltedBattle(service, { armies });
    expect((await table.read('/advice/a')).orders).toMatchObject([
      { order: { channel: 'conviction' }, probability: 1 },
    ]);
    expect((await overGraphql(table, 'a')).data.advice.orders).toEqual([
      { order: { __typename: 'TacticsOrder', channel: 'CONVICTION' }, probability: 1 },
    ]);
  });

  test('picks a target in OpenQuest', async () => {
    const table = await melee();
    const orders = [{ order: { target: 'c' }, probability: 1 }];
    expect(await table.read('/advice/a')).toMatchObject({ phase: 'attack', orders });
    expect((await overGraphql(table, 'a')).data.advice).toMatchObject({ orders });
  });

  test.each([
    [
      'Exalted',
      () => {
        const armies = ['a', 'b'].map((key) => exaltedArmy(key, { strength: 100, ...channelling }));
        return exaltedBattle(service, { armies, seed: 'advised' });
      },
      ['tactics', 'valor', 'conviction', 'compassion', 'objective'],
    ],
    ['OpenQuest', () => melee({ strength: 900 }), ['attack', 'morale']],
  ])('can be sent as it comes, through a whole %s battle', async (_game, create, phases) => {
    const table = await create();
    const seen = new Set();
    for (let battle = table.created; battle.status === 'active';) {
      const [{ army, href }] = battle.awaiting;
      const { round, phase, orders } = await table.read(`/advice/${army}`, army);
      expect(href).toContain(`/${round}/${phase}/`);
      expect((await overGraphql(table, army)).data.advice.orders).toHaveLength(orders.length);
      seen.add(phase);
      battle = (await service.put(href, orders[0].order, table.as(army)).expect(200)).body;
    }
    expect([...seen]).toEqual(expect.arrayContaining(phases));
  });

  test.each([
    ['Exalted', closeFight, '1/valor/b', [{ successes: 0 }, { successes: 3 }]],
    ['OpenQuest', melee, '1/attack/a', [{ target: 'b', heroics: ['A ruse'] }, { target: 'c' }]],
  ])(
    'is the same in %s battles that differ only in a sealed order',
    async (_game, create, at, orders) => {
      const everyAdvice = (table) =>
        Promise.all(
          ['gm', 'spectator', 'a', 'b'].flatMap((seat) =>
            ['a', 'b'].flatMap((army) => [
              table.read(`/advice/${army}`, seat),
              overGraphql(table, army, seat).then(({ data }) => data.advice),
            ]),
          ),
        );
      const unsealed = await everyAdvice(await create());
      for (const order of orders) {
        const twin = await create();
        await twin.order(at, order).expect(200);
        expect(await everyAdvice(twin)).toEqual(unsealed);
      }
    },
  );

  test('changes nothing', async () => {
    const table = await closeFight();
    const before = await table.read('/export');
    await table.read('/advice/a');
    expect(await table.read('/export')).toEqual(before);
  });
});

describe('advice is refused', () => {
  async function expectRefusal(table, army, status, code, seat = 'spectator') {
    expect((await overRest(table, army, seat).expect(status)).body.code).toBe(code);
    expect((await overGraphql(table, army, seat)).errors[0].extensions.code).toBe(code);
  }

  test('with no token', async () => {
    await expectRefusal(await melee(), 'a', 401, 'unauthenticated', 'nobody');
  });

  test('for an army that is not in the battle', async () => {
    await expectRefusal(await melee(), 'constructor', 404, 'not_found');
  });

  test('for an army that has left the field', async () => {
    const table = await melee();
    await table.referee('PUT', '/armies/b/concession').expect(200);
    await expectRefusal(table, 'b', 409, 'not_awaited');
  });

  test("for the winner of an engagement, during the loser's morale check", async () => {
    const armies = ['a', 'b'].map((key) => openQuestArmy(key, { dice: 'table' }));
    const table = await openQuestBattle(service, { armies });
    await table.order('1/attack/a', { faces: [40] }).expect(200);
    await table.order('1/attack/b', { faces: [80] }).expect(200);
    await expectRefusal(table, 'a', 409, 'not_awaited');
    expect((await overGraphql(table, 'b')).data.advice.orders).toMatchObject([
      { order: { skill: 'INFLUENCE', fightOn: true } },
    ]);
  });

  test('once the battle is over', async () => {
    const table = await melee();
    await table.referee('PUT', '/outcome', { winner: 'a' }).expect(200);
    await expectRefusal(table, 'a', 409, 'battle_finished');
  });

  test('while its queue is full, which holds up no doctrine', async () => {
    const table = await melee();
    const armies = ['a', 'b'].map((key) => exaltedArmy(key, { doctrine: 'balanced' }));
    const release = fillQueue();
    try {
      const refused = await overRest(table, 'a').expect(503);
      expect(refused.body.code).toBe('unavailable');
      expect(refused.headers['retry-after']).toMatch(/^\d+$/);
      expect((await exaltedBattle(service, { armies })).created.status).toBe('finished');
    } finally {
      await release();
    }
    await until(async () => (await overRest(table, 'a')).status === 200);
  });

  test('past 64 that one caller has waiting, and no sooner', async () => {
    const armies = ['a', 'b'].map((key) => exaltedArmy(key));
    const input = { state: startBattle(exalted, { armies }, 'brief').state, army: 'a' };
    const scope = { allowance: new Allowance('one', null), signal: new AbortController().signal };
    setMaxListeners(0, scope.signal);
    const answers = await Promise.allSettled(
      Array.from({ length: 70 }, () =>
        service.app.get(Workers).run(EXALTED, 'advise', input, scope, 'one'),
      ),
    );
    expect(answers.slice(0, 64).filter(({ status }) => status === 'rejected')).toEqual([]);
    expect(answers.at(-1).reason).toMatchObject({ code: 'unavailable' });
  });

  // This comes last, since the aliases that it admits are still queued when it is answered.
  test("past one GraphQL request's share of aliases", async () => {
    const table = await melee();
    const ask = (times) => {
      const field = `advice(battleId: "${table.id}", army: "a") { phase }`;
      const aliases = Array.from({ length: times }, (_, index) => `a${index}: ${field}`);
      return service.graphql(`{ ${aliases.join(' ')} }`, {}, table.as('a'));
    };
    expect(Object.keys((await ask(MAX_ADVICE)).data)).toHaveLength(MAX_ADVICE);
    expect((await ask(MAX_ADVICE + 1)).errors[0].extensions).toMatchObject({
      code: 'invalid_input',
      errors: [{ message: expect.stringContaining(`${MAX_ADVICE} is the most`) }],
    });
  });
});

/** Gives the threads minutes of real work, far more than they can take. Returns its undoing. */
function fillQueue() {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const titan = { doctrine: 'master', strength: 100_000_000, bonusDice: 50, objective: null };
  const armies = ['a', 'b'].map((key) => exaltedArmy(key, titan));
  const input = {
    opening: startBattle(exalted, { armies }, 'long').state,
    trials: 1000,
    seed: 'long',
  };
  const scope = { allowance: new Allowance('a crowd', null), signal: stop.signal };
  const crowd = (task, asked) =>
    Array.from({ length: 4 * MAX_WAITING[task] }, (_, line) =>
      service.app.get(Workers).run(EXALTED, task, asked, scope, line),
    );
  const tasks = Promise.allSettled([
    ...crowd('forecast', input),
    ...crowd('advise', { state: input.opening, army: 'a' }),
  ]);
  return async () => {
    stop.abort();
    await tasks;
  };
}
