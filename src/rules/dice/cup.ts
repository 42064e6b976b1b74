import type { Roller } from './dice.js';
import { SeededDice } from './seeded.js';
import { rollFaces } from './table.js';

/** The dice of one stateless request: every roll that brings no faces shares one stream. */
export class DiceCup {
  #dice: SeededDice | undefined;
  /** Null until a roll has used it. */
  seed: string | null = null;

  constructor(private readonly pickSeed: () => string) {}

  roll<Roll>(
    faces: readonly number[] | null | undefined,
    field: string,
    roller: Roller<Roll>,
  ): Roll {
    if (faces) return rollFaces(faces, field, roller);
    this.seed ??= this.pickSeed();
    this.#dice ??= new SeededDice(this.seed, 'roll');
    return roller(this.#dice);
  }
}
