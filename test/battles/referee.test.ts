import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { built, outside } from '../support/built.js';
import { addWebhook, ALLOW_LOOPBACK, newReceiver } from '../support/receiver.js';
import { useService } from '../support/service.js';
import { afterTactics, awaitingMorale, oneAgainstTwo } from '../support/situations.js';

const { sql } = await outside.import('kysely');
const { BattleStore } = await built('storage/battle-store.js');
const { Database } = await built('storage/database.js');
const { BATTLE_PARTS } = await built('storage/tables.js');

const service = useService(ALLOW_LOOPBACK);

const START = { round: 1, phase: 'tactics' };
const awaitedIn = ({ awaiting }) => awaiting.map(({ army }) => army);
const lastEvent = async (table) => (await table.events()).at(-1);
const query = async (statement) =>
  (await service.app.get(Database).use((db) => statement.execute(db))).rows;
const rowsIn = (part, { id }) => query(sql`select * from ${sql.id(part)} where battle_id = ${id}`);

async function command(table, method, suffix, body) {
  return (await table.referee(method, suffix, body).expect(200)).body;
}
const patch = (table, army, changes) => command(table, 'PATCH', `/armies/${army}`, changes);
const rule = (table, ruling) => command(table, 'PUT', '/outcome', ruling);
const rewind = (table, to) => command(table, 'POST', '/rewinds', to);
const newToken = async (table, seat) => (await command(table, 'POST', '/tokens', seat)).token;

describe.each(bothApis(service))('in %s', (_name, api) => {
  const opens = async (table, token) => (await api.get(table.path, { token })).status === 200;

  describe('a patch', () => {
    test('changes only what it names, and the log says what and why', async () => {
      const table = await exaltedBattle(api);
      const [a, b] = table.created.armies;
      const changes = { strength: 1400, progress: 2, objectiveDice: 3 };
      const battle = await patch(table, 'a', { ...changes, commander: { lore: 5 }, note: 'Help' });

      expect(battle.armies).toEqual([
        { ...a, ...changes, commander: { ...a.commander, lore: 5 } },
        { ...b, difficulty: 8 },
      ]);
      expect(await lastEvent(table)).toMatchObject({
        type: 'army_changed',
        army: 'a',
        note: 'Help',
        changes: expect.arrayContaining([{ field: 'commander.lore', from: 3, to: 5 }]),
      });
    });

    test("that gives a commander's first Virtue is told field by field", async () => {
      const table = await exaltedBattle(api);
      await patch(table, 'a', { commander: { virtues: { valor: 3 } } });

      expect((await lastEvent(table)).changes).toEqual([
        { field: 'commander.virtues.valor', from: null, to: 3 },
        { field: 'commander.channels.valor', from: null, to: 3 },
      ]);
    });

    test('restores a default with null, which is how an objective is vetoed', async () => {
      const a = exaltedArmy('a', { name: 'The Legion', bonusDice: 4, dice: 'table' });
      const table = await exaltedBattle(api, { armies: [a, exaltedArmy('b')] });
      const nulls = { name: null, bonusDice: null, dice: null, objective: null };

      expect((await patch(table, 'a', nulls)).armies[0]).toMatchObject({
        name: 'a',
        bonusDice: 0,
        dice: 'server',
        objective: null,
      });
    });

    test('replaces a list whole, and keeps the losses of an OpenQuest army', async () => {
      const table = await awaitingMorale(api);
      await patch(table, 'b', { specialForces: ['cavalry', 'archers'], canRetreat: false });
      const changes = { specialForces: ['elephants'], startingStrength: 1200 };

      expect((await patch(table, 'b', changes)).armies[1]).toMatchObject({
        ...changes,
        canRetreat: false,
        strength: 500,
        dead: 250,
      });
    });

    test("unseals that army's order, and no other that stays legal", async () => {
      const table = await oneAgainstTwo(api);
      await table.order('1/attack/b').expect(200);
      await table.order('1/attack/c').expect(200);
      expect(awaitedIn(await patch(table, 'b', { training: 1 }))).toEqual(['a', 'b']);
    });

    test('unseals an order that it makes illegal', async () => {
      const armies = [exaltedArmy('a', { dice: 'table' }), exaltedArmy('b')];
      const houseRules = { sizeBonus: 'die_per_doubling' };
      const table = await exaltedBattle(api, { armies, houseRules });
      await table.order('1/tactics/a', { faces: [7, 7, 7, 7, 7, 7] }).expect(200);

      expect((await patch(table, 'b', { strength: 500 })).awaiting).toMatchObject([
        { army: 'a', diceToRoll: 7 },
        { army: 'b' },
      ]);
    });

    test('that leaves nobody to wait for moves the battle on', async () => {
      const table = await afterTactics(api, 0, 0);
      await table.order('1/casualty/a', { faces: [1] }).expect(200);
      expect((await patch(table, 'b', { dice: 'server' })).phase).toBe('objective');
    });

    test.each([
      ['the key', exaltedBattle, { key: 'z' }, 'key'],
      ['the side', openQuestBattle, { side: 'z' }, 'side'],
      ['the status', exaltedBattle, { status: 'routed' }, 'status'],
      ["the other game's field", openQuestBattle, { progress: 1 }, 'progress'],
      ['no men', exaltedBattle, { strength: 0 }, 'strength'],
      ['the strength to null', exaltedBattle, { strength: null }, 'strength'],
      ['the commander to null', openQuestBattle, { commander: null }, 'commander'],
      ['Lore to null', exaltedBattle, { commander: { lore: null } }, 'commander.lore'],
      ['tactics to null', openQuestBattle, { commander: { tactics: null } }, 'commander.tactics'],
      [
        'the last skill for morale',
        openQuestBattle,
        { commander: { influence: null } },
        'commander.influence',
      ],
    ])('of %s is refused, and changes nothing', async (_case, create, changes, field) => {
      const table = await create(api);
      const reply = await table.referee('PATCH', '/armies/a', { name: 'Renamed', ...changes });

      expect(reply).toMatchObject(refusal('invalid_input', field));
      expect(await table.read()).toEqual(table.created);
    });

    test('needs an army of a battle that is on', async () => {
      const table = await exaltedBattle(api);
      expect(await table.referee('PATCH', '/armies/z', {})).toMatchObject(refusal('not_found'));
      await rule(table, { winner: 'a' });
      expect(await table.referee('PATCH', '/armies/a', {})).toMatchObject(
        refusal('battle_finished'),
      );
    });
  });

  describe('a ruling', () => {
    test.each([
      ['a side', 'allies'],
      ['nobody', null],
    ])('for %s ends the battle, and may be repeated', async (_case, winner) => {
      const table = await oneAgainstTwo(api);
      const battle = await rule(table, { winner, note: 'Night fell' });

      expect(battle).toMatchObject({ status: 'finished', outcome: { winner, reason: 'ruling' } });
      expect(await lastEvent(table)).toMatchObject({ type: 'battle_finished', note: 'Night fell' });
      expect(await rule(table, { winner })).toEqual(battle);
      expect(await table.referee('PUT', '/outcome', { winner: 'lone' })).toMatchObject(
        refusal('battle_finished'),
      );
    });

    test.each([
      ['an army, not a side', { winner: 'b' }, 'illegal_order'],
      ['no winner at all', { note: 'Hm' }, 'invalid_input'],
    ])('that names %s is refused', async (_case, ruling, code) => {
      const table = await oneAgainstTwo(api);
      expect(await table.referee('PUT', '/outcome', ruling)).toMatchObject(refusal(code, 'winner'));
    });
  });

  describe('a rewind', () => {
    const position = ({ version, updatedAt, fairness, ...rest }) => rest;

    test('of a battle that is on keeps the log, and brings the same dice', async () => {
      const table = await exaltedBattle(api, { seed: 'again' });
      const inRound = (number) => table.playUntil(({ round }) => round === number);
      const opening = await inRound(2);
      const end = await inRound(3);
      const log = await table.events();
      const rewound = await rewind(table, { round: 2, phase: 'tactics' });

      expect(position(rewound)).toEqual(position(opening));
      expect(rewound.fairness).toEqual({ ...opening.fairness, rewinds: 1 });
      expect(await table.events()).toEqual([
        ...log,
        expect.objectContaining({ type: 'rewound', undoesFrom: opening.version + 1 }),
      ]);
      expect(position(await inRound(3))).toEqual(position(end));
    });

    test('to the open phase undoes its seals, patches and concessions, but no token', async () => {
      const table = await oneAgainstTwo(api);
      await command(table, 'PUT', '/armies/c/concession');
      await patch(table, 'b', { strength: 7 });
      await table.order('1/attack/a').expect(200);
      const token = await newToken(table, { role: 'army', army: 'a' });

      const rewound = await rewind(table, { round: 1, phase: 'attack' });
      expect(position(rewound)).toEqual(position(table.created));
      expect([await opens(table, token), await opens(table, table.tokens.a)]).toEqual([
        true,
        false,
      ]);
    });

    test('forgets the orders that stood, and the phases that followed', async () => {
      const table = await afterTactics(api, 4, 4);
      await table.order('1/valor/a', { successes: 1 }).expect(200);
      await table.order('1/valor/b').expect(200);
      await rewind(table, START);

      const notOpen = refusal('phase_not_open');
      expect(await table.order('1/valor/a', { successes: 1 })).toMatchObject(notOpen);
      expect(await table.referee('POST', '/rewinds', { round: 1, phase: 'valor' })).toMatchObject(
        notOpen,
      );
    });

    test('to a phase that the service sealed for everyone plays it again', async () => {
      const table = await afterTactics(api, 0, 0);
      expect((await rewind(table, { round: 1, phase: 'valor' })).phase).toBe('casualty');
    });

    test.each([
      ['a round to come', { round: 2 ** 31 - 1, phase: 'tactics' }, 'phase_not_open'],
      ['a phase of another game', { round: 1, phase: 'attack' }, 'invalid_input'],
    ])('to %s is refused', async (_case, to, code) => {
      const table = await exaltedBattle(api);
      expect(await table.referee('POST', '/rewinds', to)).toMatchObject(refusal(code));
    });
  });

  describe('a new token', () => {
    test.each([
      ['a', { role: 'army', army: 'a' }],
      ['spectator', { role: 'spectator', army: null }],
    ])('for %s revokes the old one, and no other', async (name, seat) => {
      const table = await exaltedBattle(api);
      const token = await newToken(table, seat);

      expect((await api.get(`${table.path}/seat`, { token })).body).toMatchObject(seat);
      for (const [other, old] of Object.entries(table.tokens)) {
        expect([other, await opens(table, old)]).toEqual([other, other !== name]);
      }
      const { events } = await table.read('/export', 'gm');
      expect(events.at(-1)).toMatchObject({ type: 'token_replaced', ...seat });
    });

    test('for the game master takes over only when it is first used', async () => {
      const table = await exaltedBattle(api);
      const lost = await newToken(table, { role: 'gm' });
      const received = await newToken(table, { role: 'gm' });

      expect(await opens(table, lost)).toBe(false);
      expect(await opens(table, table.tokens.gm)).toBe(true);
      expect(await opens(table, received)).toBe(true);
      expect(await opens(table, table.tokens.gm)).toBe(false);
    });

    test('is new even under a used idempotency key, and after the end', async () => {
      const table = await exaltedBattle(api);
      await table.referee('PUT', '/outcome', { winner: 'a' }, { key: 'k' }).expect(200);
      const { body } = await table.referee('POST', '/tokens', { role: 'spectator' }, { key: 'k' });
      expect(await opens(table, body.token)).toBe(true);
    });

    test.each([
      ['no army', { role: 'army' }, 'invalid_input'],
      ['a spectator of one army', { role: 'spectator', army: 'a' }, 'invalid_input'],
      ['an unknown army', { role: 'army', army: 'z' }, 'not_found'],
    ])('for %s is refused', async (_case, seat, code) => {
      const table = await exaltedBattle(api);
      expect(await table.referee('POST', '/tokens', seat)).toMatchObject(refusal(code));
    });
  });

  test('deleting removes all of one battle, and none of another', async () => {
    const [table, other] = [await afterTactics(api, 1, 1), await exaltedBattle(api)];
    await table.order('1/valor/a', {}, table.as('a', { key: 'k' })).expect(200);
    await addWebhook(table, { url: (await newReceiver()).url });
    const tablesHolding = async () => {
      return (await Promise.all(BATTLE_PARTS.map((part) => rowsIn(part, table)))).filter(
        (rows) => rows.length > 0,
      ).length;
    };
    expect(await tablesHolding()).toBe(BATTLE_PARTS.length);

    await table.referee('DELETE', '').expect(204);
    expect(await tablesHolding()).toBe(0);
    expect(await api.get(table.path, table.as('gm'))).toMatchObject(refusal('not_found'));
    expect(await table.referee('DELETE', '')).toMatchObject(refusal('not_found'));
    expect(await other.read()).toEqual(other.created);
  });

  describe('a battle that has stored 16 MiB', () => {
    /** Really writing that much would take thousands of requests. */
    async function filled(table) {
      await patch(table, 'a', { note: 'The last straw' });
      await query(
        sql`update warcouncil_battles set log_bytes = ${16 * 2 ** 20} where id = ${table.id}`,
      );
      return table;
    }

    test.each([
      ['an order', 'PUT', '/rounds/1/attack/b', {}],
      ['a patch', 'PATCH', '/armies/a', { strength: 1 }],
      ['a rewind', 'POST', '/rewinds', { round: 1, phase: 'attack' }],
      ['a concession that does not end it', 'PUT', '/armies/b/concession', undefined],
    ])('refuses %s', async (_case, method, suffix, body) => {
      const table = await filled(await oneAgainstTwo(api));
      expect(await table.referee(method, suffix, body)).toMatchObject(refusal('battle_full'));
      expect((await table.read()).version).toBe(2);
    });

    test.each([
      ['a ruling', 'PUT', '/outcome', { winner: null }, 200],
      ['a concession that ends it', 'PUT', '/armies/a/concession', undefined, 200],
      ['deletion', 'DELETE', '', undefined, 204],
    ])('takes %s', async (_case, method, suffix, body, status) => {
      const table = await filled(await oneAgainstTwo(api));
      expect((await table.referee(method, suffix, body)).status).toBe(status);
    });

    test('takes a new token and retries that do nothing, and grows no more', async () => {
      const table = await exaltedBattle(api);
      for (const army of ['a', 'b']) await table.order(`1/tactics/${army}`).expect(200);
      await filled(table);
      const rowCounts = () =>
        Promise.all(BATTLE_PARTS.map(async (part) => (await rowsIn(part, table)).length));
      const before = await rowCounts();

      const token = await newToken(table, { role: 'spectator' });
      await table.order('1/tactics/b', {}, table.as('b', { key: 'fresh' })).expect(200);

      expect(await opens(table, token)).toBe(true);
      expect(await opens(table, table.tokens.spectator)).toBe(false);
      expect(await rowCounts()).toEqual(before);
    });
  });
});

test("a battle's size is counted in the bytes of all that it stores", async () => {
  const table = await exaltedBattle(service);
  await patch(table, 'a', { name: 'Дракон 🐉' });
  await table.order('1/tactics/a', {}, table.as('a', { key: 'k' })).expect(200);
  await table.order('1/tactics/b').expect(200);
  const checkpoints = await Promise.all(
    (await rowsIn('warcouncil_checkpoints', table)).map(
      async ({ step }) =>
        (await service.app.get(BattleStore).history(table.id, { checkpoint: step })).checkpoint,
    ),
  );
  const texts = [
    ...(await table.events()).map((event) => JSON.stringify(event)),
    ...checkpoints.map(({ state }) => JSON.stringify(state)),
    ...(await rowsIn('warcouncil_stood_orders', table)).map(({ orders }) => orders),
    ...(await rowsIn('warcouncil_idempotency_keys', table)).map(({ hash }) => hash),
  ];

  expect(await query(sql`select log_bytes from warcouncil_battles where id = ${table.id}`)).toEqual(
    [{ log_bytes: Buffer.byteLength(texts.join('')) }],
  );
});

test('a later checkpoint takes a fraction of the room of the first', async () => {
  const table = await afterTactics(service, 1, 1);
  const rows = await rowsIn('warcouncil_checkpoints', table);
  const [first, second] = rows.sort((a, b) => a.step - b.step).map(({ state }) => state.length);

  expect(second).toBeLessThan(first / 5);
});
