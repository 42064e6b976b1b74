import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { contractDice, sha256 } from '../support/contract-dice.js';
import { useService } from '../support/service.js';
import { afterTactics, awaitingMorale, oneAgainstTwo } from '../support/situations.js';

const service = useService();

const GAMES = [
  ['Exalted', exaltedBattle],
  ['OpenQuest', openQuestBattle],
];

function facesOf(roll) {
  if (!roll.dice) return { faces: [roll.roll], sides: 100 };
  const explosions = roll.dice.flatMap((die) => die.explosions ?? []);
  return { faces: [...roll.dice.map(({ face }) => face), ...explosions], sides: 10 };
}

test('a new battle answers 201 with its address and a token for each seat', async () => {
  const armies = [exaltedArmy('a'), exaltedArmy('b')];
  const { body, headers } = await service.post('/v1/exalted/battles', { armies }).expect(201);
  const { gm, spectator, armies: seats } = body.tokens;

  expect(seats.map(({ army }) => army)).toEqual(['a', 'b']);
  for (const token of [gm, spectator, ...seats.map((seat) => seat.token)]) {
    expect(token).toMatch(/^[0-9a-f]{32}$/);
    await service.get(headers.location, { token }).expect(200, body.battle);
  }
});

test('a battle with no human in it runs to its end', async () => {
  const armies = ['a', 'b'].map((key) => exaltedArmy(key, { doctrine: 'balanced' }));
  const table = await exaltedBattle(service, { armies });
  expect(table.created.status).toBe('finished');
});

describe.each(bothApis(service))('in %s', (_name, api) => {
  describe('a setup', () => {
    test('of Exalted comes back with its defaults filled in', async () => {
      const commander = { intelligence: 4, lore: 3, virtues: { valor: 4, conviction: 3 } };
      const legion = { key: 'legion', strength: 5000, commander };
      const armies = [legion, exaltedArmy('horde')];
      const setup = { armies, name: 'The pass', houseRules: { explode: 'before_discards' } };
      const { created, path } = await exaltedBattle(api, { ...setup, seed: undefined });

      expect(created).toMatchObject({
        ruleset: 'exalted',
        name: 'The pass',
        status: 'active',
        version: 1,
        updatedAt: created.createdAt,
        round: 1,
        phase: 'tactics',
        outcome: null,
        fairness: { seed: null, seedChosen: false, rewinds: 0 },
        summary: expect.stringMatching(/^Waiting for legion and horde/),
      });
      expect(created.houseRules).toEqual({
        explode: 'before_discards',
        percentOf: 'current',
        overcome: 'meet',
        objectiveBotch: 'no_progress',
        objectiveEndsBattle: true,
        sizeBonus: 'none',
        preset: 'as_written',
        breakingPoint: 100,
        leastLoss: 'tens',
      });
      expect(created.awaiting[0]).toEqual({
        army: 'legion',
        href: `${path}/rounds/1/tactics/legion`,
        min: null,
        max: null,
        diceToRoll: 7,
        targets: null,
      });
      expect(created.armies[0]).toMatchObject({
        ...legion,
        commander: { ...commander, channels: commander.virtues },
        dice: 'server',
        status: 'fighting',
        startingStrength: 5000,
        successes: null,
        unallocated: null,
        channel: null,
        allocation: {
          valor: null,
          conviction: null,
          black: null,
          subtract: null,
          temperance: null,
        },
        objective: null,
        objectiveDice: 0,
        progress: 0,
        difficulty: 6,
        achieved: [],
      });
    });

    test('of OpenQuest tells each army its targets', async () => {
      const { created } = await oneAgainstTwo(api);

      expect(created.awaiting.map(({ targets }) => targets)).toEqual([['b', 'c'], ['a'], ['a']]);
      expect(created.armies[0]).toMatchObject({ canRetreat: true, dead: 0, lostInRout: 0 });
      expect(created.armies[0]).not.toHaveProperty('id');
    });

    test('may use keys that mean something to JavaScript', async () => {
      const armies = [openQuestArmy('constructor'), openQuestArmy('toString')];
      const table = await openQuestBattle(api, { armies });
      expect((await table.playUntil()).status).toBe('finished');
    });

    const [a, b] = [openQuestArmy('a'), openQuestArmy('b')];
    test.each([
      ['one army', 'openquest', [a], 'armies'],
      ['one side', 'openquest', [a, { ...b, side: 'a' }], 'armies'],
      [
        'a side spelt two ways',
        'openquest',
        [a, b, { ...b, key: 'c', side: 'B ' }],
        'armies.2.side',
      ],
      ['one key twice', 'openquest', [a, b, a], 'armies.2.key'],
      ['a key with a slash', 'openquest', [a, { ...b, key: 'b/c' }], 'armies.1.key'],
      [
        'no skill for morale',
        'openquest',
        [a, { ...b, commander: { tactics: 50 } }],
        'armies.1.commander.influence',
      ],
      [
        "the other game's doctrine",
        'openquest',
        [a, { ...b, doctrine: 'valor' }],
        'armies.1.doctrine',
      ],
      ['three in a duel', 'exalted', ['a', 'b', 'c'].map((key) => exaltedArmy(key)), 'armies'],
    ])('with %s cannot be played', async (_case, game, armies, field) => {
      const reply = await api.post(`/v1/${game}/battles`, { armies });
      expect(reply).toMatchObject(refusal('invalid_input', field));
    });
  });

  describe.each(GAMES)('an %s battle', (_game, create) => {
    test('is fought from `awaiting` alone, on dice that follow from the seed', async () => {
      const table = await create(api, { seed: 'to the end' });
      const battle = await table.playUntil();
      const events = await table.events();
      const rolls = events.filter((event) => event.roll);

      expect(battle).toMatchObject({ status: 'finished', awaiting: [], version: events.length });
      expect(events.map(({ seq }) => seq)).toEqual(events.map((_event, index) => index + 1));
      expect(events.at(-1)).toMatchObject({
        type: 'battle_finished',
        round: battle.round,
        phase: battle.phase,
        at: battle.updatedAt,
        ...battle.outcome,
      });
      expect(rolls.length).toBeGreaterThan(1);
      for (const { round, phase, army, dice, roll } of rolls) {
        const { faces, sides } = facesOf(roll);
        const draw = contractDice('to the end', `${round}/${phase}/${army}`);
        expect({ dice, faces }).toEqual({ dice: 'server', faces: draw(faces.length, sides) });
      }
    });

    test('commits to its seed, and shows it at the end', async () => {
      const table = await create(api);
      const { body } = await table.referee('PUT', '/outcome', { winner: null }).expect(200);
      expect(sha256(body.fairness.seed)).toBe(table.created.fairness.commitment);
    });
  });

  test('a chosen seed is owned up to', async () => {
    const { created } = await exaltedBattle(api, { seed: 'chosen' });
    expect(created.fairness).toEqual({
      commitment: sha256('chosen'),
      seed: null,
      seedChosen: true,
      rewinds: 0,
      earlier: [],
    });
  });

  describe('a concession', () => {
    const concede = (table, army, seat = army) =>
      api.put(`${table.path}/armies/${army}/concession`, undefined, table.as(seat));

    test('ends a duel where it stands, and may be repeated', async () => {
      const table = await afterTactics(api, 2, 2);
      const { body } = await concede(table, 'a').expect(200);

      expect(body).toMatchObject({
        status: 'finished',
        phase: 'valor',
        armies: [{ status: 'conceded' }, { status: 'fighting' }],
        outcome: { winner: 'b', reason: 'last_standing' },
      });
      expect((await concede(table, 'a').expect(200)).body).toEqual(body);
      expect(await concede(table, 'b')).toMatchObject(refusal('battle_finished'));
    });

    test('asks an open attack of everyone again, if the battle goes on', async () => {
      const table = await oneAgainstTwo(api);
      await table.order('1/attack/a', { target: 'c' }).expect(200);
      const { body } = await concede(table, 'b', 'gm').expect(200);

      expect(body.awaiting).toMatchObject([{ army: 'a', targets: ['c'] }, { army: 'c' }]);
      expect((await table.events()).at(-1)).toMatchObject({ type: 'army_left', concededBy: 'gm' });
      expect(await table.order('1/attack/b')).toMatchObject(refusal('not_awaited'));
    });

    test('is taken from an army that is not awaited', async () => {
      const { body } = await concede(await awaitingMorale(api), 'a').expect(200);
      expect(body.outcome).toEqual({ winner: 'b', reason: 'last_standing' });
    });
  });
});

test("a roll's event holds the stateless result, less its seed", async () => {
  const table = await afterTactics(service, 0, 0);
  await table.order('1/casualty/a', { faces: [10, 4] }).expect(200);
  await table.order('1/casualty/b', { faces: [1] }).expect(200);
  const events = [...(await table.events()), ...(await (await awaitingMorale(service)).events())];

  for (const [type, path, input] of [
    ['tactics_rolled', 'exalted/rolls/pool', { dice: 6, faces: [2, 2, 2, 2, 2, 2] }],
    ['casualties_rolled', 'exalted/rolls/casualty', { strength: 1000, faces: [10, 4] }],
    ['attack_rolled', 'openquest/rolls/check', { skill: 60, faces: [50] }],
  ]) {
    const { roll } = events.find((event) => event.type === type);
    await service.post(`/v1/${path}`, input).expect(200, { ...roll, seed: null });
  }
});

test('in GraphQL a battle has the seat of the token that reached it, and in REST none', async () => {
  const table = await exaltedBattle(service);
  const sealed = await table.order('1/tactics/a', { bonusDice: 2 }).expect(200);
  const refs = ['a', 'b', 'gm'].map((seat) => ({ id: table.id, token: table.tokens[seat] }));
  const query = `query ($refs: [BattleRef!]!) {
    battles(refs: $refs) { seat { role army sealedOrder { ... on TacticsOrder { bonusDice } } } }
  }`;

  expect(sealed.body).not.toHaveProperty('seat');
  expect((await service.graphql(query, { refs })).data.battles.map(({ seat }) => seat)).toEqual([
    { role: 'ARMY', army: 'a', sealedOrder: { bonusDice: 2 } },
    { role: 'ARMY', army: 'b', sealedOrder: null },
    { role: 'GM', army: null, sealedOrder: null },
  ]);
});
