import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { range } from '../../test/support/rules.js';
import {
  allOf,
  cut,
  diceCount,
  diceList,
  figure,
  folded,
  men,
  oneLine,
  oneOf,
  signed,
} from './words.js';

test.each([
  ['a small figure', figure(999), '999'],
  ['a large figure', figure(100_000_000), '100,000,000'],
  ['a negative zero', figure(-0), '0'],
  ['a bonus', signed(25), '+25'],
  ['a penalty', signed(-1000), '-1,000'],
  ['one man', men(1), '1 man'],
  ['many men', men(4200), '4,200 men'],
  ['no dice', diceCount(0), '0 dice'],
  ['one die', diceCount(1), '1 die'],
  ['all of three', allOf(['a', 'b', 'c']), 'a, b and c'],
  ['one of two', oneOf(['a', 'b']), 'a or b'],
])('%s is written as people write it', (_name, written, expected) => {
  expect(written).toBe(expected);
});

test('any figure is written as Intl writes it', () => {
  const figures = fc.oneof(fc.integer(), fc.maxSafeInteger(), fc.double({ min: 1000, max: 1e30 }));
  const sameAsIntl = (value) => figure(value) === value.toLocaleString('en-US');
  fc.assert(fc.property(figures, sameAsIntl), { seed: 1, numRuns: 1000 });
});

test('a roll of more than thirty dice is abridged', () => {
  const thirty = range(1, 30).join(', ');
  expect(diceList(range(1, 30), String)).toBe(thirty);
  expect(diceList(range(1, 1000), String)).toBe(`${thirty} and 970 more`);
});

describe('folding', () => {
  test.each([
    ['case', 'Free Cities', 'free CITIES'],
    ['outer spaces', 'Free Cities', ' Free Cities\t'],
    ['a doubled space', 'Free Cities', 'Free  Cities'],
    ['a no-break space', 'heavy cavalry', 'heavy\u00a0cavalry'],
    ['an unseen character', 'cavalry', 'caval\u00adry\u200b'],
    ['how an accent is encoded', 'élite', 'e\u0301lite'],
    ['full-width letters', 'Wei', 'Ｗｅｉ'],
    ["a phone's apostrophe", "King's Men", 'King’s Men'],
    ['the length of a dash', 'men-at-arms', 'men–at–arms'],
  ])('overlooks %s', (_name, one, other) => {
    expect(folded(one)).toBe(folded(other));
  });

  test.each([
    ['Free Cities', 'FreeCities'],
    ['élite', 'elite'],
  ])('keeps %s apart from %s', (one, other) => {
    expect(folded(one)).not.toBe(folded(other));
  });
});

describe('cutting', () => {
  test('leaves text that fits, and marks text that does not', () => {
    expect(cut('legion', 6)).toBe('legion');
    expect(cut('legions', 6)).toBe('legio…');
  });

  test('drops a character whole when the cut falls inside it', () => {
    expect(cut('ab🐘🐘', 4)).toBe('ab…');
  });
});

describe('a line of chat', () => {
  test('has a space for each run of line breaks and control characters', () => {
    expect(oneLine('a\r\nb\u2028c\u2029d\u0085e\0f\tg')).toBe('a b c d e f g');
  });

  test('keeps right-to-left names, but no control that would reorder what follows them', () => {
    const controls = '\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069';
    expect(oneLine(`قرطاج${controls} has 2,900 men`)).toBe('قرطاج has 2,900 men');
  });

  test('is well formed and under 2,000 characters, whatever the text', () => {
    const texts = fc.tuple(fc.string({ unit: 'binary' }), fc.integer({ min: 1, max: 2500 }));
    fc.assert(
      fc.property(texts, ([text, times]) => {
        const line = oneLine(text.repeat(times));
        expect(line.length).toBeLessThan(2000);
        expect(line.isWellFormed()).toBe(true);
        expect(line).not.toMatch(/[\n\r\u2028\u2029]/);
      }),
      { seed: 1 },
    );
  });
});
