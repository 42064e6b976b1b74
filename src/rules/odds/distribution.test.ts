import { describe, expect, it } from '@jest/globals';
import { binomialTails, convolve, listed, meanOf, shifted } from './distribution.js';
import { wilsonInterval } from './interval.js';
import { average, percent } from '../words.js';

const chances = (...values) => Float64Array.from(values);

describe('distributions', () => {
  it('adds two independent values', () => {
    expect([...convolve(chances(0.5, 0.5), chances(0.25, 0, 0.75))]).toEqual([
      0.125, 0.125, 0.375, 0.375,
    ]);
  });

  it.each([
    ['up', 2, [0, 0, 0.5, 0.25, 0.25]],
    ['down, gathering at zero', -1, [0.75, 0.25]],
    ['down past every value', -9, [1]],
  ])('shifts %s', (_name, offset, expected) => {
    expect([...shifted(chances(0.5, 0.25, 0.25), offset)]).toEqual(expected);
  });

  it('weighs values, or what they are worth', () => {
    expect(meanOf(chances(0.5, 0.25, 0.25))).toBe(0.75);
    expect(meanOf(chances(0.5, 0.25, 0.25), (value) => value ** 2)).toBe(1.25);
  });

  it('lists no impossible value and no rounding error', () => {
    expect(listed(chances(0, 0.1 + 0.2, 0, 0.7, 0))).toEqual([
      { value: 1, probability: 0.3 },
      { value: 3, probability: 0.7 },
    ]);
  });

  it('cuts a list only where the whole of the rest is under the tail', () => {
    const values = listed(chances(0.82, 0.06, 0.06, 0.06), 0.1).map(({ value }) => value);
    expect(values).toEqual([0, 1, 2]);
  });
});

describe('binomial tails', () => {
  it('splits four coins', () => {
    const { atMost, above } = binomialTails(4, 0.5, 1);
    expect(atMost).toBeCloseTo(5 / 16, 15);
    expect(above).toBeCloseTo(11 / 16, 15);
  });

  it('keeps a tail that one minus the other would lose', () => {
    expect(binomialTails(1000, 0.1, 0).atMost / 0.9 ** 1000).toBeCloseTo(1, 10);
    expect(binomialTails(1000, 0.9, 999).above / 0.9 ** 1000).toBeCloseTo(1, 10);
  });
});

describe("Wilson's interval", () => {
  it.each([
    [8, 10],
    [1, 29],
    [5000, 10_000],
  ])('ends where %d of %d is 1.96 standard errors away', (hits, trials) => {
    const errorsFrom = (rate) => (hits / trials - rate) / Math.sqrt((rate * (1 - rate)) / trials);
    const { low, high } = wilsonInterval(hits, trials);
    expect(errorsFrom(low)).toBeCloseTo(1.96, 3);
    expect(errorsFrom(high)).toBeCloseTo(-1.96, 3);
  });

  it('leaves room for doubt after a clean sweep', () => {
    expect(wilsonInterval(0, 20)).toEqual({ low: 0, high: expect.closeTo(0.1611, 4) });
    expect(wilsonInterval(20, 20)).toEqual({ low: expect.closeTo(0.8389, 4), high: 1 });
  });
});

describe('odds in words', () => {
  it.each([
    [0, '0%'],
    [1e-9, 'under 0.1%'],
    [0.0005, '0.1%'],
    [0.3439, '34.4%'],
    [0.9995, 'over 99.9%'],
    [1, '100%'],
  ])('tells a chance of %d as %s', (chance, told) => {
    expect(percent(chance)).toBe(told);
  });

  it('gives a decimal to small means only', () => {
    expect([6.111, 415.56, 61_111.1].map(average)).toEqual(['6.1', '416', '61,111']);
  });
});
