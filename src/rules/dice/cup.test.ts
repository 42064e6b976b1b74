import { expect, test } from '@jest/globals';
import { DiceCup } from './cup.js';
import { SeededDice } from './seeded.js';

const twoD10 = (dice) => dice.roll(2, 10);

test('a request on table dice alone has no seed', () => {
  const cup = new DiceCup(() => 'zama');
  expect(cup.roll([3, 4], 'faces', twoD10)).toEqual([3, 4]);
  expect(cup.seed).toBeNull();
});

test('rolls without faces share one stream, which table rolls between them leave alone', () => {
  const seeds = ['zama', 'cannae'];
  const cup = new DiceCup(() => seeds.shift());
  const first = cup.roll(null, 'faces', twoD10);
  cup.roll([3, 4], 'faces', twoD10);
  const second = cup.roll(undefined, 'faces', twoD10);
  expect([...first, ...second]).toEqual(new SeededDice('zama', 'roll').roll(4, 10));
  expect(cup.seed).toBe('zama');
});
