import { MAX_SUMMARY_LENGTH } from './limits.js';

const NUMBERS = new Intl.NumberFormat('en-US', { signDisplay: 'negative' });
const ALL_OF = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const ONE_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const LINE_BREAKS = /[\p{Cc}\p{Zl}\p{Zp}]+/gu;
/** One of these in a name would reorder the rest of its line, and show 2,900 men as 009,2. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const HALF_CHARACTER = /\p{Surrogate}$/u;
const MAX_DICE_SHOWN = 30;

export function figure(value: number): string {
  // Most figures are dice, and need none of what makes Intl slow.
  return Number.isInteger(value) && Math.abs(value) < 1000 ? String(value) : NUMBERS.format(value);
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${figure(value)}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export const men = (count: number): string => counted(count, 'man', 'men');
export const diceCount = (count: number): string => counted(count, 'die', 'dice');
export const allOf = (items: readonly string[]): string => ALL_OF.format(items);
export const oneOf = (items: readonly string[]): string => ONE_OF.format(items);

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Words that a reader takes for the same fold to the same, whichever keyboard they came from. */
export function folded(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Quotation_Mark}/gu, "'")
    .replace(/\p{Dash}/gu, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Long rolls are abridged, so that the result after them always fits in the summary. */
export function diceList<Die>(dice: readonly Die[], show: (die: Die) => string | number): string {
  const shown = dice.slice(0, MAX_DICE_SHOWN).map(show).join(', ');
  const more = dice.length - MAX_DICE_SHOWN;
  return more > 0 ? `${shown} and ${figure(more)} more` : shown;
}

export function cut(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(HALF_CHARACTER, '')}…`;
}

/** Fits text, which may hold users' own words, on one line of chat. */
export function oneLine(text: string): string {
  return cut(text.replace(DIRECTION_CONTROLS, '').replace(LINE_BREAKS, ' '), MAX_SUMMARY_LENGTH);
}

export type Summarized<Result> = Result & { readonly summary: string };

export function summarized<Result extends object>(
  result: Result,
  tell: (result: Result) => string,
): Summarized<Result> {
  // On Node 20 a spread that gains a field costs more than the roll that it copies.
  return Object.assign({}, result, { summary: oneLine(tell(result)) });
}

/** Never rounds a mere likelihood to a certainty, nor a long shot to nothing. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return 'under 0.1%';
  if (chance < 1 && chance >= 0.9995) return 'over 99.9%';
  return `${Math.round(chance * 1000) / 10}%`;
}

export function average(mean: number): string {
  return figure(mean < 100 ? Math.round(mean * 10) / 10 : Math.round(mean));
}
