import { describe, expect, it } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy } from '../support/battles.js';
import { built } from '../support/built.js';
import { useService } from '../support/service.js';

const { nextSlice, sliceIsOver } = await built('platform/time-slices.js');

const service = useService();

const get = async (path) => (await service.get(`/v1/${path}`).expect(200)).body;
const post = async (path, body) => (await service.post(`/v1/${path}`, body).expect(200)).body;
const clash = (input) => post('openquest/odds/clash', input);

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const chanceOf = ({ distribution }, wanted) =>
  distribution.find(({ value }) => value === wanted)?.probability;
const near = (number) => expect.closeTo(number, 12);
const pair = (changes = {}) => ['a', 'b'].map((key) => openQuestArmy(key, changes));

describe('Exalted odds', () => {
  it('of a pool', async () => {
    expect(await get('exalted/odds/pool?dice=2')).toEqual({
      distribution: [0.36, 0.36, 0.21, 0.06, 0.01].map((probability, value) => ({
        value,
        probability,
      })),
      mean: 1,
      botch: 0.11,
      summary: 'Successes on 2 dice: 1 on average. Chance of a botch: 11%.',
    });
  });

  it('of no dice and a bonus', async () => {
    expect(await get('exalted/odds/pool?dice=0&bonusSuccesses=2')).toMatchObject({
      distribution: [{ value: 2, probability: 1 }],
      botch: 0,
    });
  });

  it('of the white die alone, with no men counted', async () => {
    const odds = await get('exalted/odds/casualty');
    expect(odds).toMatchObject({ mean: near(55 / 9), meanMenLost: null, destroyed: null });
    expect([9, 10, 11].map((result) => chanceOf(odds, result))).toEqual([0.1, undefined, 0.01]);
  });

  it('of a Casualty roll that costs men', async () => {
    // Thirty men fall to a result of 3, which with 1 off needs the higher of two dice to be 4.
    const odds = await get('exalted/odds/casualty?red=1&subtract=1&strength=30');
    expect(odds.destroyed).toBe(0.91);
    expect(odds.meanMenLost).toEqual(near(0.03 * 10 + 0.05 * 20 + 0.91 * 30));
  });

  it.each([
    // An 11 needs a ten to be kept and explode with a 1, or else to be the higher of two totals.
    ['after_discards', 0.19 * 0.1],
    ['before_discards', 0.91 ** 2 - 0.9 ** 2],
  ])('under explode=%s', async (explode, eleven) => {
    const odds = await get(`exalted/odds/casualty?red=1&explode=${explode}`);
    expect(chanceOf(odds, 11)).toEqual(near(eleven));
  });

  it.each([
    ['current', 50],
    ['starting', 100],
  ])('under percentOf=%s', async (percentOf, menToAPoint) => {
    const ranks = 'strength=5000&startingStrength=10000';
    const odds = await get(`exalted/odds/casualty?black=3&${ranks}&percentOf=${percentOf}`);
    expect(odds.meanMenLost).toBeCloseTo(odds.mean * menToAPoint, 4);
  });

  it.each([
    ['', [0.4, 0.64]],
    ['&overcome=exceed', [0.1, 0.1 + 0.3 * 0.4 + 0.6 * 0.1]],
    ['&objectiveBotch=lose_progress', [0.4, 0.4 + 0.5 * 0.4 + 0.1 * 0.1]],
  ])('of an objective one success away%s', async (rule, byRound) => {
    const odds = await get(`exalted/odds/objective?dice=1&progress=1&difficulty=2&rounds=2${rule}`);
    expect(odds.byRound).toEqual(byRound.map(near));
  });

  it('of an objective look ten rounds ahead', async () => {
    const { byRound } = await get('exalted/odds/objective?dice=0&difficulty=6');
    expect(byRound).toEqual(Array(10).fill(0));
  });

  it.each(['pool?dice=3', 'casualty?red=3', 'objective?dice=3&difficulty=6'])(
    "take all of a battle's house rules as they stand: %s",
    async (question) => {
      const { houseRules } = (await exaltedBattle(service)).created;
      const path = `exalted/odds/${question}`;
      expect(await get(`${path}&${new URLSearchParams(houseRules)}`)).toEqual(await get(path));
    },
  );
});

describe('OpenQuest odds', () => {
  it.each([
    ['skill=40&modifier=25', [0.07, 0.58, 0.34, 0.01]],
    ['skill=40&modifier=25&criticals=doubles', [0.05, 0.6, 0.3, 0.05]],
    ['skill=0&modifier=-1000', [0, 0, 0.99, 0.01]],
    ['skill=500&modifier=1000', [0.99, 0, 0, 0.01]],
  ])('of a check with %s', async (query, grades) => {
    const { critical, success, failure, fumble } = await get(`openquest/odds/check?${query}`);
    expect([critical, success, failure, fumble]).toEqual(grades);
  });

  it.each([
    [{}, { wins: [0.495, 0.495], draw: 0.01 }],
    [{ bothFail: 'indecisive' }, { wins: [0.3725, 0.3725], draw: 0.255 }],
    // Six rolls are fumbles, and any two of them make a draw.
    [{ criticals: 'doubles' }, { wins: [0.4935, 0.4935], draw: 0.013 }],
  ])('of opposed checks under %j', async (houseRules, odds) => {
    const checks = [{ skill: 50 }, { skill: 75, modifier: -25 }];
    expect(await post('openquest/odds/opposed', { checks, houseRules })).toMatchObject(odds);
  });

  it('of a clash account for every ending', async () => {
    const odds = await clash({ armies: pair() });
    expect(total([...odds.wins, odds.draw, odds.undecided])).toEqual(near(1));
    // Both are destroyed when both roll a critical.
    expect(odds.draw).toEqual(near(0.06 ** 2));
    expect(odds.armies.map(({ key }) => key)).toEqual(['a', 'b']);
    expect(odds.armies[0].statuses).toContainEqual({ status: 'destroyed', probability: 0.06 });
  });

  it('of a clash weigh its orders', async () => {
    const orders = [{ army: 'a', attack: { heroics: ['Held the ford'] } }];
    const [a, b] = pair();
    const abler = { ...a, commander: { ...a.commander, tactics: 85 } };
    expect(await clash({ armies: [a, b], orders })).toEqual(await clash({ armies: [abler, b] }));
  });

  it.each([
    { criticals: 'doubles' },
    { casualties: 'winner_only' },
    { bothFail: 'indecisive' },
    { cornered: 'fights_on' },
  ])('of a clash heed %j', async (houseRules) => {
    const armies = pair({ canRetreat: false });
    const [plain, ruled] = [await clash({ armies }), await clash({ armies, houseRules })];
    expect(ruled.armies).not.toEqual(plain.armies);
  });

  it("take a roll's own body, and ignore its dice", async () => {
    const checks = [{ skill: 50 }, { skill: 70 }];
    expect(await post('openquest/odds/opposed', { checks, faces: [1, 100] })).toEqual(
      await post('openquest/odds/opposed', { checks }),
    );

    const orders = ['a', 'b'].map((army) => ({ army, attack: { faces: [30] } }));
    const { armies } = await post('openquest/rolls/clash', { armies: pair(), orders });
    expect(await clash({ armies, orders, seed: 'unused' })).toEqual(await clash({ armies }));
  });

  it.each([
    [400, 'armies', /forecast/, { armies: [...pair(), openQuestArmy('c')] }],
    [400, 'armies', /two sides/, { armies: pair({ side: 'allies' }) }],
    [
      422,
      'orders.0.attack.target',
      /b/,
      { armies: pair(), orders: [{ army: 'a', attack: { target: 'a' } }] },
    ],
  ])('refuse a clash with %i, blaming %s', async (status, field, advice, input) => {
    const { body } = await service.post('/v1/openquest/odds/clash', input).expect(status);
    expect(body.errors).toEqual([{ field, message: expect.stringMatching(advice) }]);
  });
});

describe('odds at the limits', () => {
  it.each([
    'pool?dice=1000&bonusSuccesses=50',
    'casualty?red=999&strength=100000000',
    'casualty?red=999&explode=before_discards',
    'casualty?red=499&black=500&explode=before_discards',
    'casualty?black=999&subtract=1000&strength=1',
  ])('are a sound distribution: %s', async (question) => {
    const { distribution, mean } = await get(`exalted/odds/${question}`);
    const chances = distribution.map(({ probability }) => probability);
    expect(Math.min(...chances)).toBeGreaterThan(0);
    expect(total(chances)).toBeCloseTo(1, 10);
    expect(total(distribution.map((one) => one.value * one.probability))).toBeCloseTo(mean, 8);
  });

  it('rise from nothing to certainty over 200 rounds', async () => {
    const { byRound } = await get('exalted/odds/objective?dice=20&difficulty=1000&rounds=200');
    expect([byRound.length, byRound[0], byRound.at(-1)]).toEqual([200, 0, near(1)]);
    expect(byRound).toEqual(byRound.toSorted((a, b) => a - b));
  });
});

describe('a query string', () => {
  it.each([
    ['openquest/odds/check?skill=40&modifier=+25', 'skill=40&modifier=25'],
    ['openquest/odds/check?skill=40&modifier=%2B25', 'skill=40&modifier=25'],
    ['openquest/odds/check?skill=40&modifier=&criticals=DOUBLES', 'skill=40&criticals=doubles'],
    ['exalted/odds/casualty/?red=02&black=&strength=&explode=', 'red=2'],
  ])('is read as it was meant: %s', async (sent, clean) => {
    expect(await get(sent)).toEqual(await get(sent.replace(/\?.*/, `?${clean}`)));
  });

  it.each([
    ['exalted/odds/pool', 'dice', /is required/],
    ['exalted/odds/pool?dice=1001', 'dice', /0 to 1,000/],
    ['exalted/odds/pool?dice=-1', 'dice', /0 to 1,000/],
    ['exalted/odds/pool?dice=7d10', 'dice', /not "7d10"/],
    ['exalted/odds/pool?dice=2&dice=3', 'dice', /not a list of 2/],
    ['exalted/odds/casualty?red=500&black=500', 'red', /at most 999/],
    ['exalted/odds/casualty?strength=5,000', 'strength', /not "5,000"/],
    ['exalted/odds/casualty?explode=never', 'explode', /before_discards/],
    ['exalted/odds/casualty?percent_of=starting', 'percent_of', /write percentOf/],
    ['exalted/odds/casualty?houseRules[explode]=x', 'houseRules[explode]', /are red, .* explode/],
    ['exalted/odds/objective?dice=3', 'difficulty', /is required/],
    ['exalted/odds/objective?dice=3&difficulty=1001', 'difficulty', /1,000/],
    ['exalted/odds/objective?dice=3&difficulty=6&rounds=201', 'rounds', /1 to 200/],
    ['openquest/odds/check?skill=501', 'skill', /0 to 500/],
    ['openquest/odds/check?skill=65%25', 'skill', /not "65%"/],
  ])('is refused by name: %s', async (path, field, message) => {
    const { body } = await service.get(`/v1/${path}`).expect(400);
    expect(body.code).toBe('invalid_input');
    expect(body.errors).toEqual([{ field, message: expect.stringMatching(message) }]);
  });
});

describe('odds in GraphQL', () => {
  it('are those of REST', async () => {
    const checks = [{ skill: 50 }, { skill: 70 }];
    const query = `query ($checks: [SkillInput!]!, $armies: [ClashArmyInput!]!) {
      poolOdds(input: { dice: 5 }) { distribution { value probability } mean botch summary }
      casualtyOdds(input: { red: 2, strength: 90, explode: BEFORE_DISCARDS }) {
        distribution { value probability } mean meanMenLost destroyed breaks summary
      }
      objectiveOdds(input: { dice: 3, difficulty: 6, overcome: EXCEED }) { byRound summary }
      checkOdds(input: { skill: 65, criticals: DOUBLES }) {
        target critical success failure fumble summary
      }
      opposedOdds(input: { checks: $checks }) { wins draw summary }
      clashOdds(input: { armies: $armies }) {
        armies { key meanStrength statuses { status probability } }
        wins breaks checksMorale draw undecided summary
      }
    }`;
    const clashOdds = await clash({ armies: pair() });
    for (const fate of clashOdds.armies.flatMap(({ statuses }) => statuses)) {
      fate.status = fate.status.toUpperCase();
    }

    expect((await service.graphql(query, { checks, armies: pair() })).data).toEqual({
      poolOdds: await get('exalted/odds/pool?dice=5'),
      casualtyOdds: await get('exalted/odds/casualty?red=2&strength=90&explode=before_discards'),
      objectiveOdds: await get('exalted/odds/objective?dice=3&difficulty=6&overcome=exceed'),
      checkOdds: await get('openquest/odds/check?skill=65&criticals=doubles'),
      opposedOdds: await post('openquest/odds/opposed', { checks }),
      clashOdds,
    });
  });

  const aliases = (count, field) =>
    service.graphql(`{ ${Array.from({ length: count }, (_, n) => `a${n}: ${field}`).join(' ')} }`);

  it('fill a table of a hundred cells in one query', async () => {
    const { data } = await aliases(100, 'casualtyOdds(input: { red: 10, black: 10 }) { mean }');
    expect(Object.keys(data)).toHaveLength(100);
  });

  it.each([
    'poolOdds(input: { dice: 1000 }) { mean }',
    'casualtyOdds(input: { red: 999 }) { mean }',
    'objectiveOdds(input: { dice: 10, difficulty: 990 }) { byRound }',
  ])('share one budget among aliases of %s', async (field) => {
    expect((await aliases(5, field)).errors).toBeUndefined();
    expect((await aliases(6, field)).errors).toMatchObject([
      {
        message: expect.stringContaining('5,000 is the most'),
        extensions: { code: 'invalid_input' },
      },
    ]);
  });

  it('let the event loop turn between aliases that take long', async () => {
    const order = [];
    await Promise.all(
      ['first', 'second', 'third'].map(async (alias) => {
        await nextSlice('odds');
        order.push(alias);
        while (!sliceIsOver());
        setImmediate(() => order.push('others'));
      }),
    );
    expect(order).toEqual(['first', 'others', 'second', 'others', 'third']);
  });
});

describe('on a service with API keys', () => {
  const locked = useService({ API_KEYS: 'club:a-long-enough-secret' });
  const apiKey = 'a-long-enough-secret';

  it.each([
    ['GET', '/v1/exalted/odds/pool?dice=1', undefined],
    ['POST', '/v1/openquest/odds/clash', { armies: pair() }],
    ['POST', '/v1/exalted/forecasts', { armies: [exaltedArmy('a'), exaltedArmy('b')], trials: 1 }],
  ])("%s %s takes a key or a battle's token", async (method, path, body) => {
    const table = await exaltedBattle(locked, {}, { apiKey });
    await locked.request(method, path, body).expect(401);
    await locked.request(method, path, body, { apiKey }).expect(200);
    await locked.request(method, path, body, table.as('spectator')).expect(200);
  });
});
