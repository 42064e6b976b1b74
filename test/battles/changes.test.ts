import { describe, expect, test } from '@jest/globals';
import { exaltedBattle, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { useService } from '../support/service.js';

const service = useService();

describe.each(bothApis(service))('in %s', (_name, api) => {
  const withdraw = (table, at, seat, caller) =>
    api.delete(`${table.path}/rounds/${at}`, table.as(seat, caller));

  test.each([
    ['a', 'army'],
    ['gm', 'gm'],
  ])('%s takes back a sealed order, unread', async (seat, by) => {
    const table = await openQuestBattle(api);
    await table.order('1/attack/a', { heroics: ['A secret'] }).expect(200);
    const { body } = await withdraw(table, '1/attack/a', seat).expect(200);
    await withdraw(table, '1/attack/a', seat).expect(200);

    expect(body.awaiting.map(({ army }) => army)).toEqual(['a', 'b']);
    expect(await table.read('/seat', 'a')).toMatchObject({ sealedOrder: null });
    const events = await table.events();
    expect(events.slice(2)).toMatchObject([{ type: 'order_withdrawn', army: 'a', by }]);
    expect(JSON.stringify(events)).not.toContain('secret');
  });

  test('a retried withdrawal spares the order sealed since', async () => {
    const table = await exaltedBattle(api);
    await table.order('1/tactics/a').expect(200);
    await withdraw(table, '1/tactics/a', 'a', { key: 'once' }).expect(200);
    await table.order('1/tactics/a', { bonusDice: 1 }).expect(200);
    await withdraw(table, '1/tactics/a', 'a', { key: 'once' }).expect(200);
    expect((await table.read('/seat', 'a')).sealedOrder).toMatchObject({ bonusDice: 1 });
  });

  test('an order is taken back only in the open phase', async () => {
    const table = await exaltedBattle(api, { seed: 'late' });
    await table.playUntil(({ phase }) => phase !== 'tactics');
    expect(await withdraw(table, '1/tactics/a', 'a')).toMatchObject(refusal('phase_closed'));
    expect(await withdraw(table, '2/tactics/a', 'a')).toMatchObject(refusal('phase_not_open'));
  });

  test('a seat gives the bounds of an order that is already sealed', async () => {
    const table = await exaltedBattle(api, { seed: 'bounds' });
    const { awaiting } = await table.playUntil(({ phase }) => phase === 'valor');
    const { army, href, ...bounds } = awaiting[0];
    await api.put(href, {}, table.as(army)).expect(200);

    expect(await table.read('/seat', army)).toMatchObject({
      sealedOrder: { successes: 0 },
      bounds,
    });
    expect(await table.read('/seat', 'gm')).toMatchObject({ bounds: null });
  });

  test('men are gained and lost once each, however often it is retried', async () => {
    const table = await exaltedBattle(api);
    for (const key of ['in', 'in']) {
      await table.referee('PATCH', '/armies/a', { reinforcements: 500 }, { key }).expect(200);
    }
    await table.referee('PATCH', '/armies/a', { losses: 200 }).expect(200);

    expect((await table.read()).armies[0]).toMatchObject({
      strength: 1300,
      startingStrength: 1500,
    });
    const { text } = await api.get(`${table.path}/report`, table.as('gm'));
    expect(text).toContain('| 1,000 | 1,300 |');
    expect(text).toContain('a gained 500 men, making 1,500.');
  });
});
