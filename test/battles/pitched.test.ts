import { describe, expect, it } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { useService } from '../support/service.js';

const service = useService();
const houseRules = { preset: 'pitched' };
const post = async (path, body, api = service) =>
  (await api.post(`/v1/${path}`, body).expect(200)).body;

describe.each(bothApis(service))('a pitched battle in %s', (_name, api) => {
  it.each([
    ['Exalted', exaltedBattle, exaltedArmy, { breakingPoint: 25, percentOf: 'average' }, 750],
    ['OpenQuest', openQuestBattle, openQuestArmy, { breakingPoint: 20, casualtyPercent: 10 }, 800],
  ])(
    'of %s shows its rules and breaking points, and ends',
    async (_game, start, army, rules, at) => {
      const armies = [
        army('a', { strength: 1000 }),
        army('b', { strength: 1000, breakingPoint: 60 }),
      ];
      const table = await start(api, { armies, houseRules });
      expect(await table.read()).toMatchObject({
        houseRules: { ...houseRules, ...rules },
        armies: [
          { breakingPoint: null, breaksAt: at },
          { breakingPoint: 60, breaksAt: 400 },
        ],
      });

      const { body } = await table
        .referee('PATCH', '/armies/b', { breakingPoint: null })
        .expect(200);
      expect(body.armies[1]).toMatchObject({ breakingPoint: null, breaksAt: at });
      expect(await table.playUntil()).toMatchObject({ status: 'finished' });
    },
  );

  it('refuses an Exalted army that would break before a blow', async () => {
    const armies = [exaltedArmy('a', { breakingPoint: 0 }), exaltedArmy('b')];
    expect(await api.post('/v1/exalted/battles', { armies })).toMatchObject(
      refusal('invalid_input', 'armies.0.breakingPoint'),
    );
  });

  it("rolls casualties on the enemy's strength too, alone and in a batch", async () => {
    const casualty = { strength: 1000, enemyStrength: 9000, faces: [5], houseRules };
    const roll = { menLost: 250, summary: expect.stringMatching(/reached its breaking point\.$/) };
    expect(await post('exalted/rolls/casualty', casualty, api)).toMatchObject(roll);
    expect(await post('rolls/batch', { rolls: [{ casualty }] }, api)).toMatchObject({
      results: [{ casualty: roll }],
    });
  });

  it("takes a clash's armies as the next one's", async () => {
    const orders = Object.entries({ a: 40, b: 99 }).map(([army, face]) => ({
      army,
      attack: { faces: [face] },
      morale: { faces: [99] },
    }));
    const clash = (armies) => post('openquest/rolls/clash', { armies, orders, houseRules }, api);
    const first = await clash([
      openQuestArmy('a', { strength: 1000 }),
      openQuestArmy('b', { strength: 1000, breakingPoint: 15 }),
    ]);
    expect(first).toMatchObject({ armies: [{}, { strength: 900, breaksAt: 850 }], morale: [] });
    expect((await clash(first.armies)).armies[1]).toMatchObject({ status: 'routed' });
  });
});

describe('the odds of breaking this round', () => {
  it('in Exalted', async () => {
    // Each point costs 50 men, so 5 or more on the white die takes 1,000 to 750.
    const query = 'preset=pitched&strength=1000&enemyStrength=9000';
    const { body } = await service.get(`/v1/exalted/odds/casualty?${query}`).expect(200);
    expect(body).toMatchObject({ breaks: 0.6, summary: expect.stringMatching(/breaking: 60%\.$/) });
  });

  it('in OpenQuest', async () => {
    // Only a critical takes a fifth of a fresh army.
    const commander = { tactics: 60, influence: 60 };
    const armies = ['a', 'b'].map((key) => openQuestArmy(key, { strength: 1000, commander }));
    const { breaks } = await post('openquest/odds/clash', { armies, houseRules });
    expect(breaks).toEqual([0.06, 0.06]);
  });
});

it('a forecast says when numbers do not count, and counts them when pitched', async () => {
  const armies = [
    exaltedArmy('few', { strength: 1000 }),
    exaltedArmy('many', { strength: 100_000 }),
  ];
  const setup = { armies, trials: 50, seed: 'numbers' };
  expect(await post('exalted/forecasts', setup)).toMatchObject({
    caveat: expect.stringMatching(/^Numbers do not count/),
    summary: expect.stringContaining('Numbers do not count'),
  });
  const { caveat, sides } = await post('exalted/forecasts', { ...setup, houseRules });
  expect(caveat).toBeNull();
  expect(sides[1].win).toBeGreaterThan(0.9);
});
