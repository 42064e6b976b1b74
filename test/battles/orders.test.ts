import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { contractDice } from '../support/contract-dice.js';
import { useService } from '../support/service.js';
import { afterTactics, awaitingMorale, onTableDice } from '../support/situations.js';

const service = useService();

const awaitedIn = ({ awaiting }) => awaiting.map(({ army }) => army);
const sealedOrder = async (table, army) => (await table.read('/seat', army)).sealedOrder;

describe.each(bothApis(service))('in %s', (_name, api) => {
  /** Valor is past, with 1 from `a` and the default from `b`, and Conviction is open. */
  async function inConviction() {
    const table = await afterTactics(api, 4, 4);
    await table.order('1/valor/a', { successes: 1 }).expect(200);
    await table.order('1/valor/b').expect(200);
    return table;
  }

  async function ruledInConviction() {
    const table = await inConviction();
    await table.referee('PUT', '/outcome', { winner: 'a' }).expect(200);
    return table;
  }

  describe('an order for the open phase', () => {
    test('is sealed, and the last one in resolves the phase', async () => {
      const table = await afterTactics(api, 4, 3);
      const first = await table.order('1/valor/a', { successes: 3 }).expect(200);
      const last = await table.order('1/valor/b', { successes: 1 }).expect(200);

      expect(first.body).toMatchObject({
        phase: 'valor',
        awaiting: [{ army: 'b', href: `${table.path}/rounds/1/valor/b`, min: 0, max: 3 }],
        armies: [{ unallocated: 4, allocation: { valor: null } }, { unallocated: 3 }],
      });
      expect(last.body).toMatchObject({
        phase: 'conviction',
        armies: [
          { unallocated: 1, allocation: { valor: 3 } },
          { unallocated: 2, allocation: { valor: 1 } },
        ],
      });
      expect(await table.read()).toEqual(last.body);
    });

    test("replaces the army's sealed one, leaving no trace", async () => {
      const table = await afterTactics(api, 4, 4);
      const first = await table.order('1/valor/a', { successes: 3 }).expect(200);
      const second = await table.order('1/valor/a', { successes: 2 }).expect(200);

      expect(second.body).toEqual(first.body);
      expect(await sealedOrder(table, 'a')).toEqual({ successes: 2 });
      expect((await table.order('1/valor/b')).body.armies[0].allocation.valor).toBe(2);
    });

    test('from the game master shows in the log even when the service had sealed it', async () => {
      const table = await afterTactics(api, 0, 4);
      await table.order('1/valor/a', {}, table.as('gm')).expect(200);
      expect((await table.events()).at(-1)).toMatchObject({ type: 'order_sealed', by: 'gm' });
    });

    test("from the game master shows in the log even when it replaces the army's", async () => {
      const table = await afterTactics(api, 4, 4);
      await table.order('1/valor/a', { successes: 3 }).expect(200);
      await table.order('1/valor/a', { successes: 1 }, table.as('gm')).expect(200);

      expect((await table.events()).slice(-2)).toMatchObject([{ by: 'army' }, { by: 'gm' }]);
      expect(await sealedOrder(table, 'a')).toEqual({ successes: 1 });
    });
  });

  test.each([
    ['the one that stood', inConviction, '1/valor/a', { successes: 1 }],
    ['the default, now spelt out', inConviction, '1/valor/b', { successes: 0 }],
    [
      "the one that stood, after the battle's end",
      ruledInConviction,
      '1/valor/a',
      { successes: 1 },
    ],
  ])('an order for a past phase that is %s does nothing', async (_case, arrange, at, order) => {
    const table = await arrange();
    const before = await table.read();
    expect((await table.order(at, order).expect(200)).body).toEqual(before);
  });

  test('a retry is recognised by the defaults of its own moment', async () => {
    const table = await openQuestBattle(api, { armies: onTableDice(openQuestArmy) });
    await table.order('1/attack/a', { situational: [{ reason: 'Dawn' }], faces: [50] }).expect(200);
    await table.order('1/attack/b', { faces: [90] }).expect(200);

    const spelt = { target: 'b', heroics: [], situational: [{ reason: 'Dawn', value: 25 }] };
    await table.order('1/attack/a', { ...spelt, faces: [50] }).expect(200);
    await table.order('1/attack/a', { ...spelt, faces: [51] }).expect(409);
  });

  describe('a refusal changes nothing', () => {
    const fresh = () => exaltedBattle(api);
    const inValor = (a, b) => () => afterTactics(api, a, b);
    const freshOnTable = () => exaltedBattle(api, { armies: onTableDice(exaltedArmy) });
    const inMorale = () => awaitingMorale(api);

    test.each([
      ['another order than stood', inConviction, '1/valor/a', { successes: 2 }, 'phase_closed'],
      ['the same, after the end', ruledInConviction, '1/valor/a', { successes: 2 }, 'phase_closed'],
      ['a later phase', inConviction, '1/temperance/a', {}, 'phase_not_open'],
      ['this phase of a later round', inConviction, '2/conviction/a', {}, 'phase_not_open'],
      ['the last round there could be', inConviction, '2147483647/valor/a', {}, 'phase_not_open'],
      ['the phase a battle ended in', ruledInConviction, '1/conviction/a', {}, 'battle_finished'],
      ['a phase after the end', ruledInConviction, '2/tactics/a', {}, 'battle_finished'],
      ['an army with no part', inMorale, '1/morale/a', { faces: [5] }, 'not_awaited'],
      ["the other game's phase", fresh, '1/attack/a', {}, 'not_found'],
      ['too many successes', inValor(4, 4), '1/valor/a', { successes: 5 }, 'illegal_order'],
      ['more than a forced nothing', inValor(0, 4), '1/valor/a', { successes: 1 }, 'illegal_order'],
      ['a Virtue with no dots', fresh, '1/tactics/a', { channel: 'valor' }, 'illegal_order'],
      ['negative successes', inValor(4, 4), '1/valor/a', { successes: -1 }, 'invalid_input'],
      ["another phase's field", inValor(4, 4), '1/valor/a', { black: 1 }, 'invalid_input'],
      ['faces on server dice', fresh, '1/tactics/a', { faces: [7, 7, 7, 7, 7, 7] }, 'bad_faces'],
      ['no faces on table dice', freshOnTable, '1/tactics/a', {}, 'bad_faces'],
    ])('%s', async (_case, arrange, at, order, code) => {
      const table = await arrange();
      const before = await table.read('/export');

      expect(await table.order(at, order)).toMatchObject(refusal(code));
      expect(await table.read('/export')).toEqual(before);
    });

    test('not the sealed order, nor the dice to come', async () => {
      const table = await exaltedBattle(api, { seed: 'steady' });
      await table.order('1/tactics/a', { bonusDice: 2 }).expect(200);
      await table.order('1/tactics/a', { channel: 'valor' }).expect(422);
      await table.order('1/tactics/b', { faces: [1] }).expect(422);
      await table.order('1/tactics/b').expect(200);

      const { roll } = (await table.events()).find(({ type }) => type === 'tactics_rolled');
      expect(roll.dice.map(({ face }) => face)).toEqual(
        contractDice('steady', '1/tactics/a')(8, 10),
      );
    });
  });

  test('an illegal order is told what is legal', async () => {
    const table = await afterTactics(api, 4, 4);
    const reply = await table.order('1/valor/a', { successes: 5 });
    expect(reply).toMatchObject(refusal('illegal_order', 'successes'));
    expect(reply.body.detail).toContain('from 0 to 4');
  });

  describe('the service seals', () => {
    test('an allocation with one legal order, and takes that order again', async () => {
      const table = await afterTactics(api, 0, 4);
      const before = await table.read();

      expect(awaitedIn(before)).toEqual(['b']);
      expect((await table.order('1/valor/a', { successes: 0 }).expect(200)).body).toEqual(before);
      await table.order('1/valor/b').expect(200);
      await table.order('1/valor/a', { successes: 0 }).expect(200);
    });

    test('a Casualty roll on server dice, with no event', async () => {
      const armies = [exaltedArmy('a'), exaltedArmy('b', { dice: 'table' })];
      const table = await exaltedBattle(api, { armies });
      await table.order('1/tactics/b', { faces: [2, 2, 2, 2, 2, 2] }).expect(200);
      const before = await table.playUntil(({ phase }) => phase === 'casualty');

      expect(awaitedIn(before)).toEqual(['b']);
      expect((await table.order('1/casualty/a').expect(200)).body).toEqual(before);
      expect(await table.order('1/casualty/a', { faces: [1] })).toMatchObject(refusal('bad_faces'));
    });

    test('no other order, however plain', async () => {
      const armies = ['a', 'b'].map((key) => exaltedArmy(key, { objective: null, bonusDice: -20 }));
      const table = await exaltedBattle(api, { armies });
      expect(table.created.awaiting).toMatchObject([{ diceToRoll: 0 }, { diceToRoll: 0 }]);

      await table.order('1/tactics/a').expect(200);
      const { body } = await table.order('1/tactics/b').expect(200);
      expect([body.phase, ...awaitedIn(body)]).toEqual(['objective', 'a', 'b']);
    });
  });

  test('on table dice, `needs` leads through an exploding ten', async () => {
    const table = await afterTactics(api, 0, 1);
    const { body } = await table.order('1/valor/b', { successes: 1 }).expect(200);
    expect(body).toMatchObject({
      phase: 'casualty',
      awaiting: [{ diceToRoll: 2 }, { diceToRoll: 1 }],
    });

    const needs = async (faces) => (await table.order('1/casualty/a', { faces })).body.needs;
    expect(await needs(undefined)).toEqual({ count: 2, sides: 10 });
    expect(await needs([10, 3])).toEqual({ count: 1, sides: 10 });
    await table.order('1/casualty/a', { faces: [10, 3, 6] }).expect(200);
    await table.order('1/casualty/b', { faces: [1] }).expect(200);

    expect((await table.events()).find(({ type }) => type === 'casualties_rolled')).toMatchObject({
      army: 'a',
      dice: 'table',
      roll: { kept: 16, menLost: 160 },
    });
    // An empty Objective pool rolls no die, so it takes no faces.
    await table.order('1/objective/a').expect(200);
  });

  describe('an idempotency key', () => {
    test('keeps a retry from undoing a replacement', async () => {
      const table = await afterTactics(api, 4, 4);
      const first = () => table.order('1/valor/a', { successes: 1 }, table.as('a', { key: 'k' }));
      await first().expect(200);
      await table.order('1/valor/a', { successes: 2 }).expect(200);

      expect((await first().expect(200)).body).toEqual(await table.read());
      expect(await sealedOrder(table, 'a')).toEqual({ successes: 2 });
    });

    test('keeps a retry from landing after a rewind', async () => {
      const table = await exaltedBattle(api);
      const order = () => table.order('1/tactics/a', {}, table.as('a', { key: 'k' })).expect(200);
      await order();
      await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' }).expect(200);
      expect(awaitedIn((await order()).body)).toEqual(['a', 'b']);
    });

    test('is not used up by a refusal', async () => {
      const table = await afterTactics(api, 4, 4);
      await table.order('1/valor/a', { successes: 9 }, table.as('a', { key: 'k' })).expect(422);
      await table.order('1/valor/a', { successes: 1 }, table.as('a', { key: 'k' })).expect(200);
      expect(await sealedOrder(table, 'a')).toEqual({ successes: 1 });
    });

    test('belongs to one seat of one battle', async () => {
      for (const table of [await exaltedBattle(api), await exaltedBattle(api)]) {
        await table.order('1/tactics/a', {}, table.as('a', { key: 'k' })).expect(200);
        const { body } = await table.order('1/tactics/b', {}, table.as('b', { key: 'k' }));
        expect(body.phase).not.toBe('tactics');
      }
    });

    test.each([
      ['a concession', 'PUT', '/armies/a/concession', undefined],
      ['a patch', 'PATCH', '/armies/a', { strength: 1 }],
      ['a ruling', 'PUT', '/outcome', { winner: 'a' }],
      ['a rewind', 'POST', '/rewinds', { round: 1, phase: 'tactics' }],
      ['a deletion', 'DELETE', '', undefined],
    ])('that is used makes %s do nothing', async (_write, method, suffix, body) => {
      const table = await exaltedBattle(api);
      const used = await table.order('1/tactics/a', {}, table.as('gm', { key: 'k' })).expect(200);

      await table.referee(method, suffix, body, { key: 'k' }).expect(200);
      expect(await table.read()).toEqual(used.body);
    });
  });

  describe('at the same moment', () => {
    const countOf = (events, wanted) => events.filter(({ type }) => type === wanted).length;

    test('every army seals: all succeed, and there is one reveal', async () => {
      const keys = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'];
      const armies = keys.map((key) => openQuestArmy(key, { side: key === 'a' ? 'one' : 'many' }));
      for (let trial = 0; trial < 3; trial++) {
        const table = await openQuestBattle(api, { armies });
        const seal = (key) => table.order(`1/attack/${key}`, { target: key === 'a' ? 'b' : 'a' });
        await Promise.all(keys.map((key) => seal(key).expect(200)));

        const events = await table.events();
        expect(countOf(events, 'order_sealed')).toBe(keys.length);
        expect(countOf(events, 'attack_rolled')).toBe(keys.length);
      }
    });

    test('one command arrives many times under one key: it counts once', async () => {
      const table = await exaltedBattle(api);
      const patch = () => table.referee('PATCH', '/armies/a', { strength: 9 }, { key: 'k' });
      await Promise.all(Array.from({ length: 8 }, () => patch().expect(200)));
      expect(countOf(await table.events(), 'army_changed')).toBe(1);
    });
  });
});

test.each(['Client has', 'Connection terminated', 'timeout exceeded'])(
  'a refusal that begins with the words "%s" is not taken for an outage',
  async (words) => {
    const table = await exaltedBattle(service);
    const { body } = await table.order('1/tactics/a', { [words]: 1 }).expect(400);
    expect(body.errors).toMatchObject([{ field: words }]);
  },
);
