import { refuseField } from '../refusal.js';
import { counted } from '../words.js';
import type { Dice, Roller } from './dice.js';

class TableDice implements Dice {
  used = 0;

  constructor(
    private readonly faces: readonly number[],
    private readonly field: string,
  ) {}

  roll(count: number, sides: number): number[] {
    const drawn = this.faces.slice(this.used, this.used + count);
    const stray = drawn.find((face) => !Number.isInteger(face) || face < 1 || face > sides);
    if (stray !== undefined) throw refuseField('bad_faces', this.field, notOnDie(stray, sides));

    const missing = count - drawn.length;
    if (missing > 0) {
      const more = this.faces.length > 0 ? ' more' : '';
      const message = `is short: roll ${missing}${more} d${sides} and send all the faces, in the order rolled`;
      throw refuseField('bad_faces', this.field, message, { count: missing, sides });
    }
    this.used += count;
    return drawn;
  }
}

function notOnDie(face: number, sides: number): string {
  const hint = face === 0 ? ` (a d10's 0 is 10, and a percentile 00 is 100)` : '';
  return `holds ${face}, which is not on a d${sides}: send faces from 1 to ${sides}${hint}`;
}

/** Makes a roll from faces rolled at the table, which must be exactly those that it draws. */
export function rollFaces<Roll>(
  faces: readonly number[],
  field: string,
  roller: Roller<Roll>,
): Roll {
  const dice = new TableDice(faces, field);
  const roll = roller(dice);
  if (dice.used < faces.length) {
    const spare = counted(faces.length - dice.used, 'face');
    throw refuseField('bad_faces', field, `has ${spare} too many: this roll takes ${dice.used}`);
  }
  return roll;
}
