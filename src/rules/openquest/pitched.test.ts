import { expect, test } from '@jest/globals';
import { field, ROLL, sealRolls } from '../../../test/support/rules.js';

const pitched = (a = {}, b = {}, houseRules = {}) =>
  field({ a, b }, { preset: 'pitched', ...houseRules });
const beatB = (battle, grade = 'success') => sealRolls(battle, { a: ROLL[grade], b: 99 });

test.each([
  ['a success inflicts a tenth', 1000, 1000, 'success', {}, 100],
  ['a critical inflicts a fifth', 1000, 1000, 'critical', {}, 200],
  ['the share is rounded up', 1001, 1001, 'success', {}, 101],
  ['but only after doubling', 1001, 1001, 'critical', {}, 201],
  ['it is of a smaller attacker', 300, 1000, 'success', {}, 30],
  ['or of a smaller target', 1900, 1000, 'success', {}, 100],
  ['unless the base is the attacker', 1900, 1000, 'success', { casualtyBase: 'attacker' }, 190],
  ['a percent beside the preset wins', 1000, 1000, 'success', { casualtyPercent: 7 }, 70],
])('%s', (_name, a, b, grade, houseRules, inflicted) => {
  const battle = beatB(pitched({ strength: a }, { strength: b }, houseRules), grade);
  expect(battle.last('attack_rolled', 'a').inflicted).toBe(inflicted);
});

test('a beaten army checks morale only once it has reached its breaking point', () => {
  const battle = pitched();
  expect(battle.army('b').breaksAt).toBe(800);
  expect([1, 2, 3].map(() => beatB(battle).moment)).toEqual(['2/attack', '3/attack', '3/morale']);
  expect(battle.last('casualties_taken').summary).toBe(
    'b lost 81 men (41 dead, 40 injured), leaving 729. The army has reached its breaking point.',
  );
});

test('exactly at its point, it has reached it', () => {
  expect(beatB(pitched(), 'critical').turn).toEqual({ moment: '1/morale', awaited: ['b'] });
});

test('past its point, it checks only in a round that it loses', () => {
  const battle = pitched().patch('a', { strength: 700 });
  expect(beatB(battle).moment).toBe('2/attack');
  expect(sealRolls(battle, { a: 99, b: 70 }).turn).toEqual({ moment: '2/morale', awaited: ['a'] });
});

test.each([
  ['levies', 10, 'success', '1/morale'],
  ['fanatics', 60, 'critical', '2/attack'],
])('the own point of %s wins over the house rule', (_name, breakingPoint, grade, moment) => {
  expect(beatB(pitched({}, { breakingPoint }), grade).moment).toBe(moment);
});

test('as written, a beaten army checks morale even with more men than it began with', () => {
  const battle = field().patch('b', { strength: 1900 });
  expect(beatB(battle).turn).toEqual({ moment: '1/morale', awaited: ['b'] });
});
