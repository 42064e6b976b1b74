import { describe, expect, test } from '@jest/globals';
import { field, sealRolls } from '../../../test/support/rules.js';

const itemsOf = (battle, key) =>
  battle.last('attack_rolled', key).modifiers.map(({ kind, value }) => `${kind} ${value}`);

test.each([
  ['equal armies have none', {}, {}, []],
  ['better equipment counts once', { equipment: 5 }, { equipment: 1 }, ['equipment 25']],
  ['equal ratings do not', { equipment: 2, training: 2 }, { equipment: 2, training: 2 }, []],
  ['worse ratings are no penalty', {}, { equipment: 1, training: 1 }, []],
  ['ratings default to 0', {}, { equipment: -1, training: -1 }, ['equipment 25', 'training 25']],
  ['better training', { training: 1 }, {}, ['training 25']],
  [
    'each special force that the target lacks',
    { specialForces: ['cavalry', 'mages', 'artillery'] },
    { specialForces: ['mages', 'elephants'] },
    ['special_forces 25', 'special_forces 25'],
  ],
  ['case and outer spaces', { specialForces: [' Cavalry'] }, { specialForces: ['CAVALRY '] }, []],
  ['a kind listed twice', { specialForces: ['mages', ' Mages'] }, {}, ['special_forces 25']],
  ['twice the strength', { strength: 2000 }, {}, ['outnumbering 25']],
  ['one man short of twice', { strength: 1999 }, {}, []],
  ['ten times the strength', { strength: 10_000 }, {}, ['outnumbering 25']],
  ["the target's position", {}, { defensivePosition: true }, ['defensive_position -25']],
  ["the target's fortifications", {}, { fortifications: true }, ['fortifications -50']],
  [
    'position and fortifications stack',
    {},
    { defensivePosition: true, fortifications: true },
    ['defensive_position -25', 'fortifications -50'],
  ],
  ["one's own walls are no bonus", { defensivePosition: true, fortifications: true }, {}, []],
])('%s', (_name, a, b, items) => {
  expect(itemsOf(sealRolls(field({ a, b }), { a: 100, b: 100 }), 'a')).toEqual(items);
});

describe("an order's own modifiers", () => {
  const deeds = {
    heroics: ['A ruse', 'A duel'],
    situational: [{ reason: 'Night', value: -10 }, { reason: 'High ground' }],
  };
  const bold = () => sealRolls(field({ a: { training: 1 }, b: {} }), { a: [100, deeds], b: 100 });

  test("are itemised beside the army's, and all add to the target", () => {
    expect(bold().last('attack_rolled', 'a')).toMatchObject({
      modifiers: [
        { kind: 'training', value: 25 },
        { kind: 'heroics', value: 25, reason: 'A ruse' },
        { kind: 'heroics', value: 25, reason: 'A duel' },
        { kind: 'situational', value: -10, reason: 'Night' },
        { kind: 'situational', value: 25, reason: 'High ground' },
      ],
      roll: { target: 150 },
    });
  });

  test('last one round', () => {
    expect(itemsOf(sealRolls(bold(), { a: 100, b: 100 }), 'a')).toEqual(['training 25']);
  });
});

describe('outnumbering', () => {
  const at = (target) => [100, { target }];

  test.each([
    ['pools the allies that attack one target', 'north', 'x', ['outnumbering 25']],
    ['leaves out an ally that attacks another', 'north', 'y', []],
    ['leaves out another side that attacks the same', 'south', 'x', []],
  ])('%s', (_name, side, target, items) => {
    const battle = field({ a: { side: 'north' }, b: { side }, x: {}, y: {} });
    sealRolls(battle, { a: at('x'), b: at(target), x: at('a'), y: at('a') });
    expect([itemsOf(battle, 'a'), itemsOf(battle, 'b')]).toEqual([items, items]);
  });

  test('is worked out afresh each round', () => {
    const battle = sealRolls(field(), { a: 40, b: 80 });
    expect(itemsOf(battle, 'a')).toEqual([]);
    sealRolls(sealRolls(battle, { b: 3 }), { a: 100, b: 100 });
    expect(itemsOf(battle, 'a')).toEqual(['outnumbering 25']);
  });
});

test('modifiers are against the army attacked, not the attacker', () => {
  const battle = field({ a: {}, x: { fortifications: true }, y: { training: -1 } });
  const at = (target) => [100, { target }];
  sealRolls(battle, { a: at('y'), x: at('a'), y: at('x') });
  expect(itemsOf(battle, 'a')).toEqual(['training 25']);
});
