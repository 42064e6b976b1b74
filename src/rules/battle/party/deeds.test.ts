import { describe, expect, test } from '@jest/globals';
import {
  duel,
  field,
  GM,
  refusalOf,
  ROLL,
  scoring,
  sealRolls,
} from '../../../../test/support/rules.js';
import { SeededDice } from '../../dice/seeded.js';
import { eventsInForce } from '../story.js';
import { auditDice } from '../verify.js';

const heroes = [
  { key: 'jade', name: 'Jade' },
  { key: 'swan', name: 'Swan' },
];
const JADE = { role: 'hero', army: 'a', hero: 'jade' };
const ARMY = (army) => ({ role: 'army', army, hero: null });

const party = (options = {}, a = {}) => duel({ a: { heroes, ...a }, ...options });
const warband = (a = {}, bonuses = undefined) =>
  field({ a: { heroes, ...a }, b: {} }, undefined, undefined, bonuses);

describe('a deed', () => {
  test("adds its dice to the army's next tactics roll, which names its hero and spends it", () => {
    const battle = party().propose('jade').propose('swan');
    expect([battle.bounds('a'), battle.bounds('b')]).toEqual([
      { diceToRoll: 10 },
      { diceToRoll: 6 },
    ]);

    battle.seal('a', scoring(1, 10)).seal('b', scoring(1));
    expect(battle.last('tactics_rolled', 'a')).toMatchObject({
      summary: expect.stringContaining('the deeds of Jade (+2 dice) and Swan (+2 dice).'),
      deeds: [
        { id: 2, hero: 'jade', name: 'Jade', text: 'A deed', worth: 2 },
        { id: 3, hero: 'swan' },
      ],
    });
    expect(battle.state.deeds).toEqual([]);
  });

  test('is heroics in OpenQuest', () => {
    const battle = warband().propose('jade', { text: 'Burns the ladders' });
    expect(sealRolls(battle, { a: 80, b: 80 }).last('attack_rolled', 'a')).toMatchObject({
      modifiers: [{ kind: 'heroics', value: 25, reason: 'Jade: Burns the ladders' }],
      roll: { target: 85, grade: 'success' },
    });
  });

  test('names its hero in the summary, however long the deeds before it', () => {
    const dozen = [...'ABCDEFGHIJKL'].map((name) => ({
      key: name.toLowerCase(),
      name: `Sir ${name}`,
    }));
    const battle = warband({ heroes: dozen });
    for (const { key } of dozen) battle.propose(key, { text: 'x'.repeat(500) });
    const order = { faces: [50] };
    const events = battle.seal('a', order).seal('b', order).events();

    const { summary } = events.find(({ type }) => type === 'attack_rolled');
    for (const { name } of dozen) expect(summary).toContain(name);
  });

  test('proposed after the roll waits for the next round', () => {
    const battle = party().round({}, 'casualty').propose('jade').round();
    expect(battle.bounds('a')).toEqual({ diceToRoll: 8 });
  });

  test("replaces its hero's standing one, which then takes no ruling", () => {
    const battle = party().propose('jade').propose('swan').propose('jade', { text: 'Another' });
    expect(battle.state.deeds.map(({ id }) => id)).toEqual([3, 4]);
    expect(refusalOf(() => battle.ruleOn(2, { granted: false })).code).toBe('deed_closed');
    expect(refusalOf(() => battle.ruleOn(5, { granted: false })).code).toBe('not_found');
  });

  test('gives back an order whose real dice no longer fit, and leaves one on server dice', () => {
    const table = party().seal('a', scoring(1)).propose('jade');
    expect([table.awaited, table.last().unsealed]).toEqual([['a', 'b'], ['a']]);
    expect(party({}, { dice: 'server' }).seal('a').propose('jade').awaited).toEqual(['b']);
  });

  test.each([
    ['another hero', () => party().propose('swan', {}, JADE), 'forbidden'],
    ["the enemy's hero", () => party().propose('jade', {}, ARMY('b')), 'forbidden'],
    ['nobody', () => party().propose(undefined, {}, ARMY('a')), 'invalid_input'],
    ['a stranger', () => party().propose('zed'), 'not_found'],
    ['a hero after the end', () => party().concede('b').propose('jade'), 'battle_finished'],
    [
      'a hero whose army has left',
      () => field({ a: { heroes }, b: {}, c: {} }).concede('a').propose('jade'),
      'not_awaited',
    ],
  ])('for %s is refused', (_name, command, code) => {
    expect(refusalOf(command).code).toBe(code);
  });

  test('leaves with its hero', () => {
    expect(party().propose('jade').removeHero('jade').bounds('a')).toEqual({ diceToRoll: 6 });
  });
});

describe('where bonuses are ruled on', () => {
  const ruled = () => party({ bonuses: 'ruled' }).propose('jade');

  test('a deed counts only once granted, and stays through a roll until then', () => {
    const battle = ruled().round();
    expect(battle.state.deeds).toMatchObject([{ status: 'proposed' }]);
    expect(battle.bounds('a')).toEqual({ diceToRoll: 6 });
    expect(battle.ruleOn(2, { granted: true, worth: 3 }).bounds('a')).toEqual({ diceToRoll: 9 });
  });

  test('a refused deed is gone, and a repeated grant says nothing new', () => {
    expect(ruled().ruleOn(2, { granted: false }).state.deeds).toEqual([]);
    const twice = ruled().ruleOn(2, { granted: true }).ruleOn(2, { granted: true });
    expect(twice.events('deed_ruled')).toHaveLength(1);
  });

  const SERVER = { dice: 'server' };
  const beaten = () => sealRolls(warband({}, 'ruled'), { a: ROLL.failure, b: ROLL.success });

  test.each([
    ['bonusDice', () => party({ bonuses: 'ruled' }, SERVER), { bonusDice: 1 }],
    ['bonusSuccesses', () => party({ bonuses: 'ruled' }, SERVER), { bonusSuccesses: 1 }],
    ['heroics', () => warband(SERVER, 'ruled'), { heroics: ['A boast'] }],
    ['situational', () => warband(SERVER, 'ruled'), { situational: [{ reason: 'Night' }] }],
    ['modifier', beaten, { modifier: 10, faces: [40] }],
  ])('only the game master may claim %s', (claimed, start, order) => {
    expect(refusalOf(() => start().seal('a', order))).toMatchObject({
      code: 'forbidden',
      faults: [{ field: claimed }],
    });
    expect(start().seal('a', order, 'gm').last('order_sealed')).toMatchObject({ by: 'gm' });
  });
});

describe('a risky deed', () => {
  const risk = (faces) => ({ check: { dice: 2, difficulty: 2, faces } });

  test.each([
    [[7, 8], 'success', 2],
    [[7, 1], 'failure', 0],
    [[2, 1], 'botch', -2],
  ])('in Exalted on %j is a %s, worth %i', (faces, result, worth) => {
    const battle = party().propose('jade', risk(faces));
    expect(battle.last()).toMatchObject({ type: 'deed_rolled', dice: 'table', result, worth });
    expect(battle.bounds('a')).toEqual({ diceToRoll: 6 + worth });
  });

  test.each([
    [ROLL.critical, 25],
    [ROLL.success, 25],
    [ROLL.failure, 0],
    [ROLL.fumble, -25],
  ])('in OpenQuest on %i is worth %i', (roll, worth) => {
    const battle = warband().propose('jade', { check: { skill: 50, modifier: 10, faces: [roll] } });
    expect(battle.state.deeds).toMatchObject([{ worth, roll: { roll, target: 60 } }]);
  });

  test('is rolled when first granted, under its own label, and can be verified', () => {
    const battle = party({ bonuses: 'ruled' }, { dice: 'server' }).propose('jade', risk());
    expect(battle.round().state.deeds[0].roll).toBeNull();

    const { roll } = battle.ruleOn(2, { granted: true }).last('deed_rolled');
    const faces = new SeededDice('seed', '2/tactics/a/deed/jade').roll(2, 10);
    expect(roll.dice.map(({ face }) => face)).toEqual(faces);
    expect(auditDice(battle.ruleset, () => 'seed', [battle.last()])).toMatchObject({
      serverDice: 2,
      falseDie: null,
    });
    expect(battle.ruleOn(2, { granted: true, worth: 9 }).events('deed_rolled')).toHaveLength(1);
  });

  test('keeps its result when its worth is ruled on again', () => {
    const battle = party().propose('jade', risk([2, 1]));
    expect(battle.ruleOn(2, { granted: true, worth: 3 }).state.deeds[0].worth).toBe(-3);
    const easier = { granted: true, ...risk([7, 7]) };
    expect(refusalOf(() => battle.ruleOn(2, easier)).code).toBe('illegal_order');
  });

  test("once rolled is the game master's alone to replace or withdraw", () => {
    const battle = party().propose('jade', risk([2, 1]), JADE);
    for (const author of [JADE, ARMY('a')]) {
      expect(refusalOf(() => battle.propose('jade', {}, author)).code).toBe('deed_closed');
      expect(refusalOf(() => battle.withdrawDeed(2, author)).code).toBe('deed_closed');
    }
    expect(battle.withdrawDeed(2, GM).state.deeds).toEqual([]);
  });

  test('takes its dice as the army does', () => {
    expect(refusalOf(() => party().propose('jade', risk()))).toMatchObject({
      code: 'bad_faces',
      needs: { count: 2, sides: 10 },
    });
    const onServer = party({}, { dice: 'server' });
    expect(refusalOf(() => onServer.propose('jade', risk([10, 10]))).code).toBe('bad_faces');
  });
});

describe('a rewind', () => {
  test('to a tactics phase puts back what its roll spent, however often', () => {
    const battle = party().propose('jade', { check: { dice: 1, difficulty: 1, faces: [1] } });
    const { deeds } = battle.state;
    battle.round().propose('swan');

    expect(battle.rewind(1, 'tactics').state.deeds).toEqual(deeds);
    expect(battle.rewind(1, 'tactics').state.deeds).toEqual(deeds);
    const log = battle.events().map((event, index) => ({ ...event, seq: index + 1 }));
    expect(eventsInForce(log).map(({ type }) => type)).toEqual([
      'battle_started',
      'deed_proposed',
      'deed_rolled',
      'rewound',
      'rewound',
    ]);
  });

  test('to a later phase leaves them spent', () => {
    expect(party().propose('jade').round().rewind(1, 'casualty').state.deeds).toEqual([]);
  });

  test('keeps the heroes as they now are', () => {
    const battle = party().propose('jade').round();
    battle.addHero('b', { key: 'owl', name: 'Owl' }).removeHero('jade').rewind(1, 'tactics');
    expect(battle.state.armies.map((army) => army.heroes.map(({ key }) => key))).toEqual([
      ['swan'],
      ['owl'],
    ]);
    expect(battle.state.deeds).toEqual([]);
  });
});

test('no two heroes share a key, and an army has at most twelve', () => {
  expect(refusalOf(() => party({ b: { heroes } })).faults).toMatchObject([
    { field: 'armies.1.heroes.0.key' },
  ]);
  expect(refusalOf(() => party().addHero('b', heroes[0])).faults).toMatchObject([{ field: 'key' }]);
  const dozen = Array.from({ length: 12 }, (_, index) => ({ key: `h${index}` }));
  const full = party({}, { heroes: dozen });
  expect(refusalOf(() => full.addHero('a', heroes[0])).faults).toMatchObject([{ field: 'army' }]);
});
