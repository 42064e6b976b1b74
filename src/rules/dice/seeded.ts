import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import seedrandom from 'seedrandom';
import { UTF8 } from '../utf8.js';
import type { Dice } from './dice.js';

/** Numbers from 0 up to, but not including, 1. */
export type Stream = () => number;

/** SHA-256, in hex. A fast hash serves for tokens too, since they are not chosen passwords. */
export const digest = (text: string): string => bytesToHex(sha256(UTF8.encode(text)));

/** Part of the contract: a seed and a label give the same numbers in every release. */
export function stream(seed: string, label: string): Stream {
  return seedrandom(digest(`${label}:${seed}`));
}

export function commitmentTo(seed: string): string {
  return digest(seed);
}

export class SeededDice implements Dice {
  // Keying a stream costs more than most rolls, so it waits for the first die.
  #next: Stream | undefined;

  constructor(
    private readonly seed: string,
    private readonly label: string,
  ) {}

  roll(count: number, sides: number): number[] {
    if (count <= 0) return [];
    const next = (this.#next ??= stream(this.seed, this.label));
    const faces: number[] = [];
    while (faces.length < count) faces.push(1 + Math.floor(next() * sides));
    return faces;
  }
}
