import { describe, expect, test } from '@jest/globals';
import { ONLY_TENS, range, refusalOf, repeat } from '../../../test/support/rules.js';
import { rollFaces } from '../dice/table.js';
import { rollCasualty, tellCasualty } from './casualty.js';
import { exaltedHouseRules } from './house-rules.js';

function roller({ red = 0, black = 0, subtract = 0, strength, starting, enemy, ...houseRules }) {
  const ranks = strength
    ? { strength, startingStrength: starting ?? strength, enemyStrength: enemy }
    : null;
  return (dice) =>
    rollCasualty(dice, { red, black, subtract }, ranks, exaltedHouseRules(houseRules));
}

const casualty = (faces, options = {}) => rollFaces(faces, 'faces', roller(options));
const keptIndexes = ({ dice }) => dice.flatMap((die, index) => (die.discarded ? [] : [index]));

describe('discards', () => {
  test('red and black dice are all rolled: white first, then reds, then blacks', () => {
    expect(casualty([5, 2, 9, 7], { red: 2, black: 1 }).dice).toEqual([
      { face: 5, color: 'white', discarded: true, explosions: [] },
      { face: 2, color: 'red', discarded: true, explosions: [] },
      { face: 9, color: 'red', discarded: true, explosions: [] },
      { face: 7, color: 'black', discarded: false, explosions: [] },
    ]);
  });

  test.each([
    ['the white die alone is kept', [4], 0, 0, 0],
    ['a red die discards the lowest, even itself', [8, 3], 1, 0, 0],
    ['a black die discards the highest, even the white', [8, 3], 0, 1, 1],
    ['one of each keeps the middle', [9, 1, 5], 1, 1, 2],
    ['ties sort in rolling order', [6, 6, 6, 6], 2, 1, 2],
    ['a tie at the bottom loses one die, not both', [2, 9, 2], 1, 1, 2],
  ])('%s', (_name, faces, red, black, index) => {
    const roll = casualty(faces, { red, black });
    expect(keptIndexes(roll)).toEqual([index]);
    expect(roll.kept).toBe(faces[index]);
  });

  test.each(['after_discards', 'before_discards'])(
    'every pool of up to four dice keeps exactly one, at index red, exploding %s',
    (explode) => {
      const wrong = [];
      let rolls = 0;
      for (const size of range(1, 4)) {
        for (const number of range(0, 10 ** size - 1)) {
          const faces = [...String(number).padStart(size, '0')].map((digit) => Number(digit) + 1);
          const sorted = range(0, size - 1).sort((a, b) => faces[a] - faces[b]);
          for (const [red, index] of sorted.entries()) {
            const script = [faces];
            const thenOnes = { roll: () => script.pop() ?? [1] };
            const roll = roller({ red, black: size - 1 - red, explode })(thenOnes);
            const kept = faces[index] === 10 ? 11 : faces[index];
            if (keptIndexes(roll).join() !== `${index}` || roll.kept !== kept) {
              wrong.push({ faces, red });
            }
            rolls++;
          }
        }
      }
      expect(wrong).toEqual([]);
      expect(rolls).toBe(10 + 2 * 100 + 3 * 1000 + 4 * 10_000);
    },
  );
});

describe('explosions', () => {
  test.each([
    ['a kept 10 rolls again and adds', [10, 4], {}, 14],
    ['it goes on while tens come', [10, 10, 10, 2], {}, 32],
    ['an explosion never joins the pool', [10, 3, 6], { red: 1 }, 16],
    ['a discarded 10 does not explode', [10, 3], { black: 1 }, 3],
    ['of two tens, only the kept one explodes', [10, 10, 5], { red: 1 }, 15],
  ])('%s', (_name, faces, options, kept) => {
    expect(casualty(faces, options)).toMatchObject({ kept, result: kept, capped: false });
  });

  test('the table is asked for each explosion in turn', () => {
    expect(refusalOf(() => casualty([10, 3, 10], { red: 1 })).needs).toEqual({
      count: 1,
      sides: 10,
    });
  });

  test('before_discards explodes every 10, chain after chain, and sorts by totals', () => {
    const roll = casualty([10, 4, 10, 10, 1, 7], { red: 1, black: 1, explode: 'before_discards' });
    expect(roll.dice.map((die) => die.explosions)).toEqual([[10, 1], [], [7]]);
    expect(keptIndexes(roll)).toEqual([2]);
    expect(roll.kept).toBe(17);
  });

  test.each(['after_discards', 'before_discards'])(
    'a source of only tens ends at 100 explosions, exploding %s',
    (explode) => {
      const roll = roller({ red: 500, black: 499, strength: 5000, explode })(ONLY_TENS);
      expect(roll).toMatchObject({ kept: 1010, capped: true, survivors: 0 });
      expect(tellCasualty(roll).length).toBeLessThan(2000);
    },
  );

  test('a chain that ends by itself on the 100th explosion is not capped', () => {
    expect(casualty([...repeat(100, 10), 9])).toMatchObject({ kept: 1009, capped: false });
  });
});

describe('the cost', () => {
  test.each([
    ['subtracting lowers the result', [7], 2, 7, 5],
    ['the result never falls under zero', [3], 5, 3, 0],
    ['subtracting does not stop an explosion', [10, 2], 3, 12, 9],
  ])('%s', (_name, faces, subtract, kept, result) => {
    expect(casualty(faces, { subtract })).toMatchObject({ kept, result });
  });

  test.each([
    ['a large army loses a percentage', { strength: 5000 }, 350],
    ['a small army loses tens', { strength: 400 }, 70],
    ['the percentage rounds down', { strength: 1999 }, 139],
    ['no army loses more than it has', { strength: 45 }, 45],
    ['a result of zero costs nothing', { strength: 5000, subtract: 7 }, 0],
    ['the base is the current strength', { strength: 2000, starting: 5000 }, 140],
    ['or the starting one', { strength: 2000, starting: 5000, percentOf: 'starting' }, 350],
    ['which is capped too', { strength: 200, starting: 5000, percentOf: 'starting' }, 200],
    ['the largest army is counted exactly', { strength: 100_000_000 }, 7_000_000],
    ['the average is of both armies', { strength: 2000, enemy: 5000, percentOf: 'average' }, 245],
    ['and keeps its half man', { strength: 1042, enemy: 1045, percentOf: 'average' }, 73],
    ['a pitched skirmish loses a share', { strength: 400, enemy: 400, preset: 'pitched' }, 28],
    ['a handful loses one man', { strength: 9, leastLoss: 'one' }, 1],
    ['but none to a result of zero', { strength: 9, leastLoss: 'one', subtract: 7 }, 0],
    ['a host sweeps a handful away', { strength: 50, enemy: 90_000, preset: 'pitched' }, 50],
  ])('on a 7, %s', (_name, options, menLost) => {
    expect(casualty([7], options)).toMatchObject({
      menLost,
      survivors: options.strength - menLost,
    });
  });

  test('is unknown without a strength', () => {
    expect(casualty([7])).toMatchObject({ menLost: null, survivors: null });
  });
});

test('the summary shows the dice by colour, the working and the cost', () => {
  const roll = casualty([10, 3, 10, 6], { red: 1, black: 1, subtract: 2, strength: 5000 });
  expect(tellCasualty(roll)).toBe(
    'Casualty roll: white 10+6; red 3; black 10. Kept 16, less 2: result 14. 700 men lost, 4,300 left.',
  );
});
