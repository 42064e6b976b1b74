import { setImmediate } from 'node:timers/promises';
import { afterEach, describe, expect, it, jest } from '@jest/globals';
import { forecast } from '../../src/rules/battle/forecast.js';
import { deploy } from '../../src/rules/battle/start.js';
import { exaltedArmy, exaltedBattle, openQuestArmy } from '../support/battles.js';
import { built } from '../support/built.js';
import { useService } from '../support/service.js';

const { MAX_FORECASTS } = await built('engine/budget.js');
const { Workers, MAX_WAITING } = await built('workers/workers.js');

const service = useService();

const exalted = (changes = {}) => ['a', 'b'].map((key) => exaltedArmy(key, changes));
const openQuest = (changes = {}) => ['a', 'b'].map((key) => openQuestArmy(key, changes));

const GAMES = [
  { game: 'exalted', field: 'exaltedForecast', type: 'Exalted', armies: exalted() },
  { game: 'openquest', field: 'openQuestForecast', type: 'OpenQuest', armies: openQuest() },
];

const FIELDS = `trials sides { side win low high } draw meanRounds caveat seed summary
  armies { key meanStrength statuses { status probability } }`;

async function ask(game, setup) {
  return (await service.post(`/v1/${game}/forecasts`, setup).expect(200)).body;
}

describe.each(GAMES)('a forecast of $game', ({ game, field, type, armies }) => {
  const setup = { armies, trials: 300, seed: 'omens' };

  it('gives one answer for one seed: in no worker, in one, and in all at once', async () => {
    const { ruleset, strategist } = await import(`../../src/rules/${game}/game.js`);
    const expected = forecast(ruleset, strategist, { ...setup, opening: deploy(ruleset, setup) });

    expect(await ask(game, setup)).toEqual(expected);
    const together = await Promise.all(Array.from({ length: 8 }, () => ask(game, setup)));
    expect(together).toEqual(Array(8).fill(expected));
    expect((await ask(game, { ...setup, seed: 'other' })).armies).not.toEqual(expected.armies);
  });

  it('is the same in GraphQL', async () => {
    const query = `query ($input: ${type}ForecastInput!) { ${field}(input: $input) { ${FIELDS} } }`;
    const { data } = await service.graphql(query, { input: setup });
    const rest = await ask(game, setup);
    for (const fate of rest.armies.flatMap(({ statuses }) => statuses)) {
      fate.status = fate.status.toUpperCase();
    }
    expect(data[field]).toEqual(rest);
  });

  it('draws a seed that gives the answer again', async () => {
    const first = await ask(game, { armies, trials: 50 });
    expect(await ask(game, { armies, trials: 50, seed: first.seed })).toEqual(first);
    expect((await ask(game, { armies, trials: 50 })).seed).not.toBe(first.seed);
  });

  it('takes the very body that starts a battle, table dice and all', async () => {
    const body = {
      name: 'Ford',
      externalRef: 'channel-1',
      seed: 'omens',
      armies: armies.map((army) => ({ ...army, dice: 'table' })),
    };
    await service.post(`/v1/${game}/battles`, body).expect(201);
    const result = await ask(game, body);
    expect(result.trials).toBe(10_000);
    expect(result.summary).toMatch(/^Over 10,000 trials, .*\.$/);
  });

  it('reads input as forms send it', async () => {
    const sent = {
      armies: armies.map((army) => ({ ...army, strength: '1000', doctrine: 'BALANCED', name: '' })),
      trials: '300',
      seed: 7,
      houseRules: null,
    };
    expect(await ask(game, sent)).toEqual(await ask(game, { ...setup, seed: '7' }));
  });

  it.each([
    ['trials', { trials: 0 }],
    ['trials', { trials: 100_001 }],
    ['trials', { trials: '10,000' }],
    ['armies', { armies: [armies[0]] }],
    ['armies.1.key', { armies: [armies[0], armies[0]] }],
    ['armies.0.doctrine', { armies: [{ ...armies[0], doctrine: 'reckless' }, armies[1]] }],
    ['runs', { runs: 5 }],
  ])('refuses a bad %s by name', async (blamed, changes) => {
    const { body } = await service.post(`/v1/${game}/forecasts`, { ...setup, ...changes });
    expect(body).toMatchObject({ status: 400, code: 'invalid_input', errors: [{ field: blamed }] });
  });
});

describe('what a forecast heeds', () => {
  const uneven = [exaltedArmy('a', { strength: 8000 }), exaltedArmy('b', { strength: 2000 })];
  const besieged = openQuest({ canRetreat: false });

  it.each([
    ['exalted', { explode: 'before_discards' }, uneven],
    ['exalted', { percentOf: 'starting' }, uneven],
    ['exalted', { overcome: 'exceed' }, uneven],
    ['exalted', { objectiveBotch: 'lose_progress' }, uneven],
    ['exalted', { objectiveEndsBattle: false }, uneven],
    ['exalted', { sizeBonus: 'die_per_doubling' }, uneven],
    ['openquest', { criticals: 'doubles' }, besieged],
    ['openquest', { casualties: 'winner_only' }, besieged],
    ['openquest', { bothFail: 'indecisive' }, besieged],
    ['openquest', { cornered: 'fights_on' }, besieged],
  ])('%s: the house rule %j', async (game, houseRules, armies) => {
    const setup = { armies, trials: 200, seed: 'omens' };
    const [plain, ruled] = [await ask(game, setup), await ask(game, { ...setup, houseRules })];
    expect(ruled.armies).not.toEqual(plain.armies);
  });

  it("each army's doctrine", async () => {
    const armies = [
      exaltedArmy('a', { doctrine: 'conviction' }),
      exaltedArmy('b', { doctrine: 'compassion' }),
    ];
    const { sides } = await ask('exalted', { armies, trials: 200, seed: 'omens' });
    expect(sides).toMatchObject([
      { side: 'a', win: 1, high: 1 },
      { side: 'b', win: 0, low: 0 },
    ]);
  });

  it('sides of several armies', async () => {
    const armies = [...openQuest({ side: 'league' }), openQuestArmy('c')];
    const result = await ask('openquest', { armies, trials: 200, seed: 'omens' });
    expect(result.sides.map(({ side }) => side)).toEqual(['league', 'c']);
    expect(result.armies.map(({ key }) => key)).toEqual(['a', 'b', 'c']);
  });
});

describe('what a forecast may cost', () => {
  const ENDLESS = { armies: exalted({ doctrine: 'master' }), trials: 100_000 };
  const QUICK = { armies: exalted(), trials: 1 };
  const QUERY = 'query ($input: ExaltedForecastInput!) { exaltedForecast(input: $input) { draw } }';
  const ENDLESS_QUERY = {
    query: QUERY,
    variables: { input: { ...ENDLESS, armies: exalted({ doctrine: 'MASTER' }) } },
  };

  afterEach(() => {
    jest.restoreAllMocks();
  });

  /** Resolves, once the pool has taken the request, to the pool's own work and a way to hang up. */
  function send(path, body) {
    const pool = service.app.get(Workers);
    const caller = new AbortController();
    return new Promise((resolve) => {
      jest.spyOn(pool, 'run').mockImplementationOnce((...args) => {
        const work = Workers.prototype.run.apply(pool, args);
        const ending = work.then(
          () => 'finished',
          ({ message }) => message,
        );
        resolve({ ending, reply, leave: () => caller.abort() });
        return work;
      });
      const reply = fetch(service.url + path, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
        signal: caller.signal,
      }).catch(() => null);
    });
  }

  /** Keeps every thread busy and every place in the queue taken. */
  async function fillQueue() {
    const callers = [];
    for (;;) {
      const caller = await send('/v1/exalted/forecasts', ENDLESS);
      const refused = await Promise.race([caller.ending, setImmediate()]);
      if (refused) return { callers, refusal: await caller.reply };
      callers.push(caller);
    }
  }

  async function leaveAll(callers) {
    for (const { leave } of callers) leave();
    await Promise.all(callers.map(({ ending }) => ending));
  }

  it.each([
    ['REST', '/v1/exalted/forecasts', ENDLESS],
    ['GraphQL', '/graphql', ENDLESS_QUERY],
  ])('stops when a %s caller hangs up, and logs no error', async (_api, path, body) => {
    const { ending, leave } = await send(path, body);
    leave();
    expect(await ending).toMatch(/hung up/);

    await ask('exalted', QUICK);
    expect(service.logs.filter((line) => line.includes('internal_error'))).toEqual([]);
  });

  it('goes on to those who wait, when the callers being served hang up', async () => {
    await ask('exalted', QUICK);
    const { callers } = await fillQueue();
    await leaveAll(callers.splice(-1));
    const patient = await send('/v1/exalted/forecasts', QUICK);
    await leaveAll(callers.reverse());
    expect((await patient.reply).status).toBe(200);
  });

  it('answers 503 when the queue is full, while real battles go on', async () => {
    const { callers, refusal } = await fillQueue();
    const table = await exaltedBattle(service, { armies: exalted({ doctrine: 'master' }) });
    await leaveAll(callers);

    expect(callers.length).toBeGreaterThan(MAX_WAITING.forecast);
    expect(refusal.status).toBe(503);
    expect(refusal.headers.get('retry-after')).toBe('2');
    expect(await refusal.json()).toMatchObject({ code: 'unavailable' });
    expect(table.created.status).toBe('finished');
    expect((await ask('exalted', QUICK)).trials).toBe(1);
  });

  function aliases(count, input) {
    const fields = Array.from(
      { length: count },
      (_, index) => `f${index}: openQuestForecast(input: $input) { trials }`,
    );
    const query = `query ($input: OpenQuestForecastInput!) { ${fields.join(' ')} }`;
    return service.graphql(query, { input: { armies: openQuest(), ...input } });
  }

  it('lets one query compare a few setups', async () => {
    const { data } = await aliases(MAX_FORECASTS, { trials: 5 });
    expect(Object.values(data)).toEqual(Array(MAX_FORECASTS).fill({ trials: 5 }));
  });

  it.each([
    [100, 5, '5 forecasts', MAX_FORECASTS],
    [2, 60_000, '120,000 trials', 1],
  ])('refuses %i aliases of %i trials', async (count, trials, total, begun) => {
    const run = jest.spyOn(service.app.get(Workers), 'run');
    const { errors } = await aliases(count, { trials });
    expect(errors[0]).toMatchObject({
      message: expect.stringContaining(total),
      extensions: { code: 'invalid_input' },
    });
    expect(run).toHaveBeenCalledTimes(begun);
  });
});
