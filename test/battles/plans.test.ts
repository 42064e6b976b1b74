import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { useService } from '../support/service.js';
import { afterTactics } from '../support/situations.js';

const service = useService();

describe.each(bothApis(service))('in %s', (_name, api) => {
  const plan = (table, army, rounds) => table.act(army, 'PUT', `/armies/${army}/plan`, { rounds });

  test('four rounds of Exalted take each player five visits', async () => {
    const armies = ['a', 'b'].map((key) => exaltedArmy(key, { strength: 50_000, objective: null }));
    const table = await exaltedBattle(api, { armies, seed: 'by post' });
    for (const army of ['a', 'b']) await table.order(`1/tactics/${army}`, { bonusSuccesses: 2 });

    for (const round of [1, 2, 3, 4]) {
      const orders = {
        valor: { successes: 1 },
        conviction: {},
        compassion: {},
        temperance: {},
        objective: {},
      };
      const next = { round: round + 1, tactics: { bonusSuccesses: 2 } };
      for (const army of ['a', 'b'])
        await plan(table, army, [{ round, ...orders }, next]).expect(200);
    }
    expect(await table.read()).toMatchObject({ round: 5, phase: 'valor' });
  });

  test('a seat shows what is left of its plan, and why one was dropped', async () => {
    const table = await afterTactics(api, 4, 4);
    const rounds = [{ round: 1, valor: { successes: 3 }, conviction: { successes: 3 } }];
    await plan(table, 'a', rounds).expect(200);
    expect(await table.read('/seat', 'a')).toMatchObject({
      sealedOrder: { successes: 3 },
      plan: { rounds: [{ round: 1, conviction: { successes: 3 } }] },
      planRefusal: null,
    });
    expect(await table.read('/seat', 'gm')).toMatchObject({ plan: null });

    await table.order('1/valor/b').expect(200);
    expect(await table.read('/seat', 'a')).toMatchObject({
      sealedOrder: null,
      plan: null,
      planRefusal: expect.stringContaining('from 0 to 1, not 3'),
    });
  });

  test('a plan may repeat an order that stood, and no other for a past phase', async () => {
    const table = await afterTactics(api, 4, 4);
    await table.order('1/valor/b').expect(200);
    const rounds = (successes) => [
      { round: 1, valor: { successes }, conviction: { successes: 1 } },
    ];
    await plan(table, 'a', rounds(2)).expect(200);

    await plan(table, 'a', rounds(2)).expect(200);
    expect(await plan(table, 'a', rounds(1))).toMatchObject(refusal('phase_closed'));
  });

  test.each([
    ['passed a phase by', { preset: 'pitched' }, 'active'],
    ['ended the battle', { casualtyPercent: 100 }, 'finished'],
  ])('a plan that %s may be repeated', async (_case, houseRules, status) => {
    const commander = { tactics: 500, influence: 50 };
    const armies = [openQuestArmy('a', { commander }), openQuestArmy('b')];
    const table = await openQuestBattle(api, { houseRules, seed: 'again', armies });
    const rounds = [{ round: 1, attack: {}, morale: {} }];
    await plan(table, 'b', rounds).expect(200);
    const { body } = await plan(table, 'a', rounds).expect(200);

    expect(body.status).toBe(status);
    expect((await plan(table, 'a', rounds).expect(200)).body).toEqual(body);
  });
});
