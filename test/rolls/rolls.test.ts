import { describe, expect, test } from '@jest/globals';
import { openQuestArmy } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { contractDice } from '../support/contract-dice.js';
import { useService } from '../support/service.js';

const service = useService();

const POOL = '/v1/exalted/rolls/pool';
const CASUALTY = '/v1/exalted/rolls/casualty';
const CHECK = '/v1/openquest/rolls/check';
const OPPOSED = '/v1/openquest/rolls/opposed';
const CLASH = '/v1/openquest/rolls/clash';
const BATCH = '/v1/rolls/batch';

const checks = [{ skill: 60 }, { skill: 50, modifier: 25 }];
const armies = [openQuestArmy('a'), openQuestArmy('b')];
const facesOf = ({ dice }) => dice.map(({ face }) => face);

const ROLLS = [
  ['a pool', POOL, { dice: 20 }],
  ['a Casualty roll', CASUALTY, { red: 9, black: 9, strength: 5000 }],
  ['a check', CHECK, { skill: 60 }],
  ['opposed checks', OPPOSED, { checks }],
  ['a clash', CLASH, { armies }],
  ['a batch', BATCH, { rolls: [{ pool: { dice: 5 }, times: 3 }] }],
];

describe.each(bothApis(service))('in %s', (_name, api) => {
  const roll = async (path, input) => (await api.post(path, input).expect(200)).body;

  describe('a seed', () => {
    test.each(['thorns', '42', ' spaced ', 'дракон 🐉'])(
      '"%s" gives the dice of the published formula',
      async (seed) => {
        const pool = await roll(POOL, { dice: 30, seed });
        const opposed = await roll(OPPOSED, { checks, seed });

        expect(pool.seed).toBe(seed);
        expect(facesOf(pool)).toEqual(contractDice(seed, 'roll')(30, 10));
        expect(opposed.checks.map((check) => check.roll)).toEqual(
          contractDice(seed, 'roll')(2, 100),
        );
      },
    );

    test.each(ROLLS)('is drawn for %s, and gives it again', async (_roll, path, input) => {
      const [first, second] = [await roll(path, input), await roll(path, input)];

      expect(first.seed).not.toBe(second.seed);
      expect(first.summary).toMatch(/^.+$/);
      expect(await roll(path, { ...input, seed: first.seed })).toEqual(first);
    });

    test.each(ROLLS.slice(0, 4))('does not go with the faces of %s', async (_roll, path, input) => {
      const reply = await api.post(path, { ...input, seed: 'both', faces: [5] });
      expect(reply).toMatchObject(refusal('invalid_input', 'faces'));
    });
  });

  describe("the table's faces", () => {
    test.each([
      [
        'a pool counts a ten twice',
        POOL,
        { dice: 3, bonusSuccesses: 1, faces: [10, 7, 1] },
        {
          dice: [
            { face: 10, successes: 2 },
            { face: 7, successes: 1 },
            { face: 1, successes: 0 },
          ],
          successes: 4,
          botch: false,
        },
      ],
      ['a pool botches', POOL, { dice: 2, faces: [1, 6] }, { successes: 0, botch: true }],
      [
        'a kept ten explodes',
        CASUALTY,
        { red: 1, subtract: 9, strength: 5000, faces: [10, 3, 6] },
        {
          dice: [
            { face: 10, color: 'white', discarded: false, explosions: [6] },
            { face: 3, color: 'red', discarded: true, explosions: [] },
          ],
          kept: 16,
          result: 7,
          capped: false,
          menLost: 350,
          survivors: 4650,
        },
      ],
      ['no strength loses no men', CASUALTY, { faces: [4] }, { menLost: null, survivors: null }],
      [
        'house rules bear on a Casualty roll',
        CASUALTY,
        {
          strength: 2000,
          startingStrength: 5000,
          houseRules: { percentOf: 'starting' },
          faces: [7],
        },
        { menLost: 350, survivors: 1650 },
      ],
      [
        'explosions stop at a hundred',
        CASUALTY,
        { faces: Array(101).fill(10) },
        { kept: 1010, capped: true },
      ],
      [
        'a check is graded',
        CHECK,
        { skill: 65, modifier: 25, faces: [9] },
        { roll: 9, target: 90, grade: 'critical' },
      ],
      [
        'house rules bear on a check',
        CHECK,
        { skill: 65, houseRules: { criticals: 'doubles' }, faces: [77] },
        { grade: 'fumble' },
      ],
      ['the higher success wins', OPPOSED, { checks, faces: [30, 70] }, { winner: 1 }],
      ['equal rolls have no winner', OPPOSED, { checks, faces: [30, 30] }, { winner: null }],
    ])('%s', async (_case, path, input, result) => {
      expect(await roll(path, input)).toMatchObject({ ...result, seed: null });
    });

    test.each([
      ['the rest of a pool', POOL, { dice: 5, faces: [1, 2] }, { count: 3, sides: 10 }],
      ['a whole roll', CASUALTY, { red: 2, black: 1, faces: [] }, { count: 4, sides: 10 }],
      ['an explosion', CASUALTY, { red: 1, faces: [10, 3] }, { count: 1, sides: 10 }],
      ['the second check', OPPOSED, { checks, faces: [30] }, { count: 1, sides: 100 }],
    ])('too few ask for %s', async (_case, path, input, needs) => {
      const reply = await api.post(path, input);
      expect(reply).toMatchObject(refusal('bad_faces', 'faces'));
      expect(reply.body.needs).toEqual(needs);
    });

    test.each([
      ['one too many', POOL, { dice: 1, faces: [1, 2] }, '1 face too many'],
      ['an 11', POOL, { dice: 1, faces: [11] }, 'from 1 to 10'],
      ["a d10's 0", CASUALTY, { faces: [0] }, "a d10's 0 is 10"],
      ['a percentile 00', CHECK, { skill: 50, faces: [0] }, '00 is 100'],
      ['a percentile 102', CHECK, { skill: 50, faces: [102] }, 'from 1 to 100'],
    ])('%s is refused with a hint', async (_case, path, input, hint) => {
      const reply = await api.post(path, input);
      expect(reply).toMatchObject(refusal('bad_faces', 'faces'));
      expect(reply.body.detail).toContain(hint);
      expect(reply.body.needs).toBeUndefined();
    });
  });

  describe('a clash', () => {
    const withFaces = (army, attack, morale) => ({
      army,
      attack: { faces: [attack] },
      morale: { faces: [morale] },
    });

    test('plays a whole round, and ignores morale faces that are not needed', async () => {
      const orders = [withFaces('a', 50, 1), withFaces('b', 90, 90)];
      orders[0].attack.situational = [{ reason: 'Dawn' }];

      expect(await roll(CLASH, { armies, orders })).toMatchObject({
        armies: [
          { key: 'a', status: 'fighting', strength: 1000 },
          { key: 'b', status: 'routed', strength: 450, dead: 250, injured: 250, lostInRout: 50 },
        ],
        attacks: [
          {
            army: 'a',
            target: 'b',
            modifiers: [{ kind: 'situational', value: 25, reason: 'Dawn' }],
            check: { roll: 50, target: 85, grade: 'success' },
          },
          { army: 'b', target: 'a', modifiers: [], check: { grade: 'failure' } },
        ],
        morale: [{ army: 'b', check: { roll: 90, grade: 'failure' } }],
        outcome: { winner: 'a', reason: 'last_standing' },
        seed: null,
      });
    });

    test('draws its tactics checks in army order, then its morale checks', async () => {
      const hopeless = armies.map((army) => ({ ...army, commander: { tactics: 0, influence: 5 } }));
      const orders = [{ army: 'b' }, { army: 'a' }];
      const { attacks, morale } = await roll(CLASH, { armies: hopeless, orders, seed: 'order' });

      const rolls = [...attacks, ...morale].map(({ check }) => check.roll);
      expect(rolls).toEqual(contractDice('order', 'roll')(3, 100));
    });

    test("gives the next clash's armies, the destroyed carried along", async () => {
      const three = [
        openQuestArmy('a', { strength: 5000, canRetreat: false }),
        openQuestArmy('b', { side: 'allies', strength: 100 }),
        openQuestArmy('c', { side: 'allies', strength: 100 }),
      ];
      const orders = (target) => [
        { army: 'a', attack: { target, faces: [50] } },
        withFaces('b', 90, 1),
        withFaces('c', 90, 1),
      ];
      const first = await roll(CLASH, { armies: three, orders: orders('b') });
      const second = await roll(CLASH, { armies: first.armies, orders: orders('c') });

      expect(first.outcome).toBeNull();
      expect(first.armies[1]).toMatchObject({ status: 'destroyed', strength: 0 });
      expect(second.armies[1]).toEqual(first.armies[1]);
      expect(second.attacks.map(({ army }) => army)).toEqual(['a', 'c']);
      expect(second.outcome).toEqual({ winner: 'a', reason: 'last_standing' });
    });

    test.each([
      ['an unknown army', [{ army: 'z' }], 'invalid_input', 'orders.0.army'],
      ['one army twice', [{ army: 'a' }, { army: 'a' }], 'invalid_input', 'orders.1.army'],
      [
        'an attack on oneself',
        [{ army: 'a', attack: { target: 'a' } }],
        'illegal_order',
        'orders.0.attack.target',
      ],
      ['a face of 0', [withFaces('b', 0, 1)], 'bad_faces', 'orders.0.attack.faces'],
    ])('refuses orders with %s', async (_case, orders, code, field) => {
      expect(await api.post(CLASH, { armies, orders })).toMatchObject(refusal(code, field));
    });
  });

  describe('a batch', () => {
    test('is flat and in order, and rolls without faces share one stream', async () => {
      const rolls = [
        { label: 'Archers', pool: { dice: 4 }, times: 2 },
        { casualty: { faces: [3] } },
        { label: 'Sentry', check: { skill: 45 } },
        { opposed: { checks } },
      ];
      const draw = contractDice('volley', 'roll');
      const pool = () => ({ dice: draw(4, 10).map((face) => ({ face })) });
      const check = () => ({ roll: draw(1, 100)[0] });

      expect(await roll(BATCH, { rolls, seed: 'volley' })).toMatchObject({
        seed: 'volley',
        results: [
          { label: 'Archers', pool: pool() },
          { label: 'Archers', pool: pool() },
          { label: null, casualty: { kept: 3 } },
          { label: 'Sentry', check: check() },
          { label: null, opposed: { checks: [check(), check()] } },
        ],
      });
    });

    test('of faces alone uses no seed', async () => {
      const { seed } = await roll(BATCH, { rolls: [{ check: { skill: 45, faces: [38] } }] });
      expect(seed).toBeNull();
    });

    test.each([
      ['no roll', { label: 'Nothing' }, 'invalid_input', 'rolls.1'],
      ['two rolls', { pool: { dice: 1 }, check: { skill: 1 } }, 'invalid_input', 'rolls.1'],
      [
        'times and faces',
        { pool: { dice: 1, faces: [1] }, times: 2 },
        'invalid_input',
        'rolls.1.times',
      ],
      ['too few faces', { pool: { dice: 2, faces: [1] } }, 'bad_faces', 'rolls.1.pool.faces'],
    ])('refuses an entry with %s', async (_case, entry, code, field) => {
      const reply = await api.post(BATCH, { rolls: [{ pool: { dice: 1 } }, entry] });
      expect(reply).toMatchObject(refusal(code, field));
    });
  });
});
