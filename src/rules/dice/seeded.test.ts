import { createHash } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import seedrandom from 'seedrandom';
import { range, repeat } from '../../../test/support/rules.js';
import { commitmentTo, SeededDice } from './seeded.js';

function publishedFaces(seed, label, count, sides) {
  const next = seedrandom(createHash('sha256').update(`${label}:${seed}`, 'utf8').digest('hex'));
  return range(1, count).map(() => 1 + Math.floor(next() * sides));
}

describe('seeded dice', () => {
  test.each([
    ['a word', 'zama', 'roll', 10],
    ['a number', '42', 'roll', 100],
    ['text beyond ASCII', 'Ζάμα 🐘', 'roll', 10],
    ['a seed with a colon', 'a:b', '2/casualty/legion', 10],
    ['a long seed', 'x'.repeat(500), '200/morale/__proto__', 100],
  ])('follow the published formula for %s', (_name, seed, label, sides) => {
    expect(new SeededDice(seed, label).roll(50, sides)).toEqual(
      publishedFaces(seed, label, 50, sides),
    );
  });

  test('never change between releases', () => {
    expect(new SeededDice('zama', 'roll').roll(12, 10)).toEqual([
      5, 7, 10, 5, 6, 5, 1, 4, 10, 8, 8, 10,
    ]);
  });

  test('go on along one stream, however the rolls are divided', () => {
    const dice = new SeededDice('zama', 'roll');
    const faces = [...dice.roll(3, 10), ...dice.roll(0, 10), ...dice.roll(7, 10)];
    expect(faces).toEqual(publishedFaces('zama', 'roll', 10, 10));
  });

  test('are committed to by the SHA-256 of the seed', () => {
    expect(commitmentTo('abc')).toBe(
      'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad',
    );
  });
});

describe('uniformity', () => {
  // The 99.9th percentile of chi-squared, with one degree of freedom fewer than the die's sides.
  const LIMIT = { 10: 27.88, 100: 148.23 };

  function expectUniform(faces, sides) {
    const counts = repeat(sides, 0);
    for (const face of faces) counts[face - 1]++;
    expect(Object.keys(counts)).toHaveLength(sides);
    const mean = faces.length / sides;
    const chiSquared = counts.reduce((total, count) => total + (count - mean) ** 2 / mean, 0);
    expect(chiSquared).toBeLessThan(LIMIT[sides]);
  }

  test.each([10, 100])('holds along one stream of d%i', (sides) => {
    expectUniform(new SeededDice('uniform', 'roll').roll(20_000, sides), sides);
  });

  test.each([10, 100])('holds for the first d%i of seeds 1, 2, 3 …', (sides) => {
    const first = (seed) => new SeededDice(String(seed), 'roll').roll(1, sides);
    expectUniform(range(1, 2000).flatMap(first), sides);
  });

  test("holds for pairs of two armies' dice in the same phase", () => {
    const first = (round, army) =>
      new SeededDice('uniform', `${round}/tactics/${army}`).roll(1, 10);
    const pairs = range(1, 1000).map(
      (round) => (first(round, 'a')[0] - 1) * 10 + first(round, 'b')[0],
    );
    expectUniform(pairs, 100);
  });
});
