/** Only whole numbers are asked for, so any mark between groups of three digits is a separator. */
const WHOLE_NUMBER = /^([-+−–]?) ?(\d+|[1-9]\d{0,2}(?:[,. '’]\d{3})+) ?%?$/;

/** Reads `+25`, `25%`, `12,500`, `12 500` and `12.500`. Blank is null, and the rest undefined. */
export function readNumber(typed: string): number | null | undefined {
  const text = typed.normalize('NFKC').trim();
  if (text === '') return null;
  const [, sign, digits] = WHOLE_NUMBER.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const size = Number(digits.replace(/\D/g, ''));
  return sign === '' || sign === '+' ? size : 0 - size;
}
