import { allOf, capitalized, counted, figure as exactly } from '../../../src/rules/words.js';

export { allOf, capitalized, counted };

export const figure = (value: number): string => exactly(Math.round(value));

export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value)}`;

export const diceCount = (count: number, kind = ''): string =>
  counted(count, `${kind} die`.trim(), `${kind} dice`.trim());

export const successCount = (count: number): string => counted(count, 'success', 'successes');

/** Only what is certain reads 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}
