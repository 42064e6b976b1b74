import { createHash } from 'node:crypto';
import seedrandom from 'seedrandom';

export const sha256 = (text) => createHash('sha256').update(text, 'utf8').digest('hex');

/** The published formula, written apart from the service's. Call the result with `(count, sides)`. */
export function contractDice(seed, label) {
  const stream = seedrandom(sha256(`${label}:${seed}`));
  return (count, sides) => Array.from({ length: count }, () => 1 + Math.floor(stream() * sides));
}
