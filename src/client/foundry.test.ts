import { describe, expect, test } from '@jest/globals';
import { toFoundryTerms } from './foundry.js';

const die = (color, face, discarded, explosions = []) => ({ color, face, discarded, explosions });
const counted = (result, exploded = false) => ({
  result,
  active: true,
  discarded: false,
  exploded,
});
const dropped = (result, exploded = false) => ({
  result,
  active: false,
  discarded: true,
  exploded,
});
const colored = (color) => ({ flavor: color, appearance: { colorset: color } });
const faces = (terms) => terms.map(({ results }) => results.map(({ result }) => result));

describe('toFoundryTerms', () => {
  test('counts a pool by successes, a ten as two', () => {
    const dice = [
      { face: 6, successes: 0 },
      { face: 7, successes: 1 },
      { face: 10, successes: 2 },
    ];
    const results = [
      { result: 6, active: true, success: false, count: 0 },
      { result: 7, active: true, success: true, count: 1 },
      { result: 10, active: true, success: true, count: 2 },
    ];
    expect(toFoundryTerms({ dice })).toEqual([{ number: 3, faces: 10, results, options: {} }]);
  });

  test('gives no term for a pool of no dice', () => {
    expect(toFoundryTerms({ dice: [] })).toEqual([]);
  });

  test('gives each colour a term, and counts only the kept die and its explosions', () => {
    const dice = [die('white', 3, true), die('red', 10, false, [10, 4]), die('red', 5, true)];
    expect(toFoundryTerms({ dice, kept: 24 })).toEqual([
      { number: 1, faces: 10, results: [dropped(3)], options: colored('white') },
      {
        number: 2,
        faces: 10,
        results: [counted(10, true), dropped(5), counted(10, true), counted(4)],
        options: colored('red'),
      },
    ]);
  });

  test("lists explosions throw by throw, and discards a discarded die's", () => {
    const dice = [die('black', 10, true, [10, 1]), die('black', 10, false, [2])];
    expect(toFoundryTerms({ dice, kept: 12 })[0].results).toEqual([
      dropped(10, true),
      counted(10, true),
      dropped(10, true),
      counted(2),
      dropped(1),
    ]);
  });

  test.each([
    ['critical', true],
    ['success', true],
    ['failure', false],
    ['fumble', false],
  ])('shows a %s as one d100', (grade, success) => {
    const results = [{ result: 42, active: true, success, failure: !success }];
    expect(toFoundryTerms({ roll: 42, grade })).toEqual([
      { number: 1, faces: 100, results, options: {} },
    ]);
  });

  const check = (roll) => ({ roll, grade: 'success' });

  test("names a clash's checks by army", () => {
    const attacks = [
      { army: 'rome', check: check(11) },
      { army: 'gaul', check: check(22) },
    ];
    const terms = toFoundryTerms({ attacks, morale: [{ army: 'gaul', check: check(33) }] });
    expect(faces(terms)).toEqual([[11], [22], [33]]);
    expect(terms.map(({ options }) => options.flavor)).toEqual([
      'rome attack',
      'gaul attack',
      'gaul morale',
    ]);
  });

  test("keeps a batch's order", () => {
    const results = [
      { pool: null, opposed: { checks: [check(11), check(22)] } },
      { pool: { dice: [{ face: 7, successes: 1 }] } },
      { casualty: { dice: [die('white', 4, false)], kept: 4 } },
      { check: check(33) },
    ];
    expect(faces(toFoundryTerms({ results }))).toEqual([[11], [22], [7], [4], [33]]);
  });

  test("refuses an event given in its roll's place", () => {
    const event = { type: 'tactics_rolled', dice: 'server', roll: { dice: [] } };
    expect(() => toFoundryTerms(event)).toThrow('the `roll` of an event');
  });
});
