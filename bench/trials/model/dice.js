import { createHash } from 'node:crypto';
import seedrandom from 'seedrandom';

/** A die is a function from its number of sides to a face. */
export function serverDie(seed, label) {
  const stream = seedrandom(createHash('sha256').update(`${label}:${seed}`).digest('hex'));
  return (sides) => 1 + Math.floor(stream() * sides);
}

/** Rolls with the table's faces, and says whether it took exactly those. */
export function rollAtTable(faces, roll) {
  let drawn = 0;
  const result = roll(() => faces[drawn++] ?? 1);
  return { result, fits: drawn === faces.length };
}

export const rollsAtTable = (army) => army.dice === 'table' && army.doctrine === null;
