import { Is, Nullable, Optional } from '../engine/input/fields.js';
import { HANDLE, INT, list, STRING } from '../engine/input/kinds.js';
import { MAX_DICE, MAX_EXPLOSIONS } from '../rules/limits.js';

const FACES = list(INT, 0, MAX_DICE * (1 + MAX_EXPLOSIONS));

/** Whether each face is on its die is for the roll to say, as `bad_faces`. */
export function Faces(which: string): PropertyDecorator {
  return Optional(FACES, `Dice rolled at the table or by a VTT: ${which}.`);
}

export function Seed(): PropertyDecorator {
  const help =
    'The same seed gives the same dice, for ever. Without one, the service draws a fresh seed for ' +
    'any roll that has no `faces`.';
  return Optional(HANDLE, help);
}

export class SeedDto {
  @Seed()
  seed?: string;
}

export function SeedUsed(): PropertyDecorator {
  return Nullable(
    STRING,
    'The seed that gives these dice again, or null if all came from `faces`.',
  );
}

export class SeedUsedDto {
  @SeedUsed()
  seed!: string | null;
}

export function Summary(): PropertyDecorator {
  return Is(STRING, 'The result in words, on one line of under 2,000 characters.');
}
