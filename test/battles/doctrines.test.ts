import { describe, expect, test } from '@jest/globals';
import { EXALTED_DOCTRINES, VIRTUES } from '../../src/rules/exalted/army.js';
import { OPENQUEST_DOCTRINES } from '../../src/rules/openquest/army.js';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { useService } from '../support/service.js';

const service = useService();

const GAMES = {
  Exalted: { create: exaltedBattle, army: exaltedArmy, phase: 'tactics' },
  OpenQuest: { create: openQuestBattle, army: openQuestArmy, phase: 'attack' },
};
const EVERY_DOCTRINE = [
  ...EXALTED_DOCTRINES.map((doctrine) => ['Exalted', doctrine]),
  ...OPENQUEST_DOCTRINES.map((doctrine) => ['OpenQuest', doctrine]),
];

function battleOf(game, a, b, seed = 'doctrines') {
  const { create, army } = GAMES[game];
  return create(service, { armies: [army('a', a), army('b', b)], seed });
}

const awaitedIn = (battle) => battle.awaiting.map(({ army }) => army);
const rollsIn = (events) => events.filter((event) => 'roll' in event);
const storyOf = async (table) => (await table.events()).map(({ summary }) => summary);

async function hand(table, army, doctrine) {
  return (await table.referee('PATCH', `/armies/${army}`, { doctrine }).expect(200)).body;
}

describe.each(EVERY_DOCTRINE)('the %s doctrine %s', (game, doctrine) => {
  test('fights one person to the end, and is never awaited', async () => {
    const table = await battleOf(game, {}, { doctrine });
    const end = await table.playUntil((battle) => {
      expect(awaitedIn(battle)).toEqual(['a']);
      return false;
    });
    const events = await table.events();

    expect(end).toMatchObject({ status: 'finished', version: events.length });
    expect(rollsIn(events).map(({ army }) => army)).toContain('b');
    expect(events).not.toContainEqual(expect.objectContaining({ type: 'order_sealed', army: 'b' }));
  });

  test('finishes a battle with no human in it, the same way for the same seed', async () => {
    const fight = () => battleOf(game, { doctrine }, { doctrine });
    const [first, second] = [await fight(), await fight()];

    expect(first.created).toMatchObject({ status: 'finished', fairness: { seed: 'doctrines' } });
    expect(await storyOf(second)).toEqual(await storyOf(first));
  });

  test('is handed an army, and gives it back with no order sealed', async () => {
    const table = await battleOf(game, {}, {});
    expect(awaitedIn(await hand(table, 'b', doctrine))).toEqual(['a']);
    expect(awaitedIn(await hand(table, 'b', null))).toEqual(['a', 'b']);
    expect((await table.read('/seat', 'b')).sealedOrder).toBeNull();
    await table.order(`1/${GAMES[game].phase}/b`).expect(200);
  });
});

describe.each(Object.keys(GAMES))('in %s, a doctrine', (game) => {
  const { phase } = GAMES[game];
  const opening = `1/${phase}`;

  test.each(['b', 'gm'])("leaves no room for an order by %s's token", async (seat) => {
    const table = await battleOf(game, {}, { doctrine: 'master' });
    const { body } = await table.order(`${opening}/b`, {}, table.as(seat)).expect(409);

    expect(body).toMatchObject({
      code: 'not_awaited',
      detail: expect.stringContaining('doctrine'),
    });
    expect(await table.read()).toEqual(table.created);
  });

  test('that is handed the last awaited army reveals the phase at once', async () => {
    const table = await battleOf(game, {}, {});
    await table.order(`${opening}/a`).expect(200);
    const battle = await hand(table, 'b', 'balanced');

    expect(`${battle.round}/${battle.phase}`).not.toBe(opening);
    expect(awaitedIn(battle)).not.toContain('b');
  });

  test("that is handed the last person's army ends the battle in that request", async () => {
    const table = await battleOf(game, {}, { doctrine: 'balanced' });
    expect(await hand(table, 'a', 'master')).toMatchObject({ status: 'finished', awaiting: [] });
  });

  test('rolls server dice for an army on table dice, until it is taken back', async () => {
    const table = await battleOf(game, {}, { doctrine: 'balanced', dice: 'table' });
    await table.order(`${opening}/a`).expect(200);
    expect(rollsIn(await table.events())).toContainEqual(
      expect.objectContaining({ army: 'b', dice: 'server' }),
    );

    await table.referee('POST', '/rewinds', { round: 1, phase }).expect(200);
    await hand(table, 'b', null);
    expect((await table.order(`${opening}/b`).expect(422)).body.code).toBe('bad_faces');
  });

  test('plays again after a rewind, and as it did before', async () => {
    // A battle that had ended would be reopened with other dice.
    const firm = { breakingPoint: 100, strength: 10_000 };
    const table = await battleOf(game, firm, { ...firm, doctrine: 'master' });
    const first = await table.playUntil(({ round }) => round === 2);
    const { body } = await table.referee('POST', '/rewinds', { round: 1, phase }).expect(200);

    expect(awaitedIn(body)).toEqual(['a']);
    expect(await table.playUntil(({ round }) => round === 2)).toMatchObject({
      round: 2,
      armies: first.armies,
    });
  });

  test('loses an army to a rewind past its handing over', async () => {
    const table = await battleOf(game, {}, {});
    await hand(table, 'b', 'master');
    const { body } = await table.referee('POST', '/rewinds', { round: 1, phase }).expect(200);
    expect(awaitedIn(body)).toEqual(['a', 'b']);
  });

  test('fights a rewound battle with no human to an end, under a new seed', async () => {
    const table = await battleOf(game, { doctrine: 'master' }, { doctrine: 'master' });
    const { body } = await table.referee('POST', '/rewinds', { round: 1, phase }).expect(200);
    const { seed } = table.created.fairness;
    expect(body).toMatchObject({
      status: 'finished',
      fairness: { rewinds: 1, earlier: [{ seed }] },
    });
    expect(body.fairness.seed).not.toBe(seed);
  });

  test('answers a retried order once', async () => {
    const table = await battleOf(game, {}, { doctrine: 'master' });
    const send = () => table.order(`${opening}/a`, {}, table.as('a', { key: 'once' })).expect(200);
    await Promise.all([send(), send(), send()]);

    const seals = (await table.events()).filter(({ type }) => type === 'order_sealed');
    expect(seals).toHaveLength(1);
  });
});

describe('an Exalted doctrine', () => {
  /** Army `b`, with six successes of a person's rolling, once a doctrine has spent them. */
  async function spentBy(doctrine, tactics = undefined) {
    const commander = { intelligence: 3, lore: 3, virtues: { temperance: 2 } };
    const table = await battleOf('Exalted', { dice: 'table' }, { dice: 'table', commander });
    const faces = [7, 7, 7, 7, 7, 7, ...(tactics ? [2, 2] : [])];
    await table.order('1/tactics/a', { faces: [7, 7, 2, 2, 2, 2] }).expect(200);
    await table.order('1/tactics/b', { ...tactics, faces }).expect(200);
    await table.order('1/valor/a', { successes: 0 }).expect(200);
    await hand(table, 'b', doctrine);
    const { armies } = await table.playUntil(({ phase }) => phase === 'casualty');
    const { black, subtract, ...others } = armies[1].allocation;
    return VIRTUES.map((virtue) => others[virtue] ?? black + subtract);
  }

  test.each([
    ['valor', [6, 0, 0, 0]],
    ['conviction', [0, 6, 0, 0]],
    ['compassion', [0, 0, 6, 0]],
    ['temperance', [0, 0, 0, 6]],
    ['balanced', [2, 2, 1, 1]],
  ])('%s takes over in mid-round and spends six successes as %j', async (doctrine, split) => {
    expect(await spentBy(doctrine)).toEqual(split);
  });

  test.each(EXALTED_DOCTRINES)('%s pays the debt that a person ran up', async (doctrine) => {
    const [, , , temperance] = await spentBy(doctrine, { channel: 'temperance' });
    expect(temperance).toBeGreaterThanOrEqual(2);
  });

  test('master channels, and pays with Willpower', async () => {
    const commander = { intelligence: 3, lore: 3, willpower: 5, virtues: { conviction: 3 } };
    const table = await battleOf('Exalted', {}, { doctrine: 'master', commander });
    const { body } = await table.order('1/tactics/a').expect(200);
    expect(body.armies[1]).toMatchObject({
      channel: 'conviction',
      commander: { willpower: 4, channels: { conviction: 2 } },
    });
  });

  test('master is blind to the order sealed before it takes over', async () => {
    const replies = [];
    for (const successes of [0, 1, 2, 3]) {
      const small = { strength: 100, dice: 'table' };
      const table = await battleOf('Exalted', small, small);
      await table.order('1/tactics/a', { faces: [7, 7, 7, 2, 2, 2] }).expect(200);
      await table.order('1/tactics/b', { faces: [7, 7, 7, 7, 7, 2] }).expect(200);
      await table.order('1/valor/a', { successes }).expect(200);
      replies.push((await hand(table, 'b', 'master')).armies[1].allocation.valor);
    }
    expect(replies).toEqual(Array(4).fill(expect.any(Number)));
    expect(new Set(replies).size).toBe(1);
  });

  test('is unknown to OpenQuest, which names its own', async () => {
    const table = await battleOf('OpenQuest', {}, {});
    const { body } = await table.referee('PATCH', '/armies/b', { doctrine: 'valor' }).expect(400);
    expect(body.errors).toEqual([
      { field: 'doctrine', message: expect.stringContaining('master') },
    ]);
  });
});

describe('an OpenQuest doctrine', () => {
  const melee = () =>
    openQuestBattle(service, {
      seed: 'melee',
      armies: [
        openQuestArmy('a', { strength: 999 }),
        openQuestArmy('b', { strength: 10 }),
        openQuestArmy('c', { doctrine: 'balanced' }),
        openQuestArmy('d', { doctrine: 'master' }),
      ],
    });

  test('aims again when its target concedes', async () => {
    const table = await melee();
    expect((await table.read('/seat', 'c')).sealedOrder.target).toBe('b');
    await table.referee('PUT', '/armies/b/concession').expect(200);
    expect((await table.read('/seat', 'c')).sealedOrder.target).toBe('a');
    expect(awaitedIn(await table.read())).toEqual(['a']);
  });

  test('fights the battle out when the last person has left it', async () => {
    const table = await melee();
    await table.referee('PUT', '/armies/b/concession').expect(200);
    const { body } = await table.referee('PUT', '/armies/a/concession').expect(200);
    expect(body.status).toBe('finished');
  });

  test("waits for two people's simultaneous orders, and loses neither", async () => {
    const table = await melee();
    const attack = (army) => table.order(`1/attack/${army}`, { target: 'c' }).expect(200);
    await Promise.all([attack('a'), attack('b')]);

    const rolls = (await table.events()).filter((e) => e.type === 'attack_rolled' && e.round === 1);
    expect(rolls.map(({ army }) => army)).toEqual(['a', 'b', 'c', 'd']);
  });
});

test('GraphQL sets up a doctrine, refuses an order for it and takes the army back', async () => {
  const armies = [exaltedArmy('a'), exaltedArmy('b', { doctrine: 'MASTER' })];
  const created = await service.graphql(
    `mutation ($input: ExaltedBattleInput!) {
      createExaltedBattle(input: $input) { battle { id awaiting { army } } tokens { gm } }
    }`,
    { input: { armies } },
  );
  const { battle, tokens } = created.data.createExaltedBattle;
  const mutate = (field) =>
    service.graphql(`mutation { ${field} { awaiting { army } } }`, {}, { token: tokens.gm });
  expect(awaitedIn(battle)).toEqual(['a']);

  const refused = await mutate(
    `submitTactics(at: {battleId: "${battle.id}", round: 1, army: "b"})`,
  );
  expect(refused.errors[0].extensions.code).toBe('not_awaited');

  const taken = await mutate(
    `patchExaltedArmy(battleId: "${battle.id}", army: "b", patch: {doctrine: null})`,
  );
  expect(awaitedIn(taken.data.patchExaltedArmy)).toEqual(['a', 'b']);
});
