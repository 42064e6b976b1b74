const LIST = new Intl.ListFormat('en-GB');

export const figure = (value: number): string => Math.round(value).toLocaleString('en');

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const allOf = (items: readonly string[]): string => LIST.format(items);

export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value)}`;

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export const diceCount = (count: number, kind = ''): string =>
  counted(count, `${kind} die`.trim(), `${kind} dice`.trim());

export const successCount = (count: number): string => counted(count, 'success', 'successes');

/** Only what is certain reads 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}
