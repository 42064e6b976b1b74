import type { Host } from '../engine/host/host.js';
import { TAGS } from '../engine/operations/operation.js';
import { invalidInput } from '../engine/problem.js';
import { newSecret } from '../engine/secrets.js';
import { DiceCup } from '../rules/dice/cup.js';
import type { Roller } from '../rules/dice/dice.js';

/** A roll that is checked and ready to be made, as often as asked. */
export interface ReadyRoll<Result> {
  /** Before any explosions. */
  readonly dice: number;
  readonly faces: readonly number[] | undefined;
  readonly roller: Roller<Result>;
}

type Seeded<Result> = Result & { readonly seed: string | null };

export function cupFor(seed: string | undefined): DiceCup {
  return new DiceCup(() => seed ?? newSecret());
}

export function rollOnce<Result extends object>(
  { dice, faces, roller }: ReadyRoll<Result>,
  seed: string | undefined,
  host: Host,
): Seeded<Result> {
  if (seed !== undefined && faces) {
    throw invalidInput([
      { field: 'faces', message: 'does not go with seed: send one or the other' },
    ]);
  }
  host.spend('input', { results: 1, dice });
  const cup = cupFor(seed);
  return { ...cup.roll(faces, 'faces', roller), seed: cup.seed };
}

/** What the operation of any stateless roll has. */
export const ROLLING = {
  tag: TAGS.rolls,
  access: 'guest',
  field: 'mutation',
  errors: ['bad_faces'],
} as const;

export const asOneRow = (answer: object): object[] => [answer];

/** What a roll has that is asked for with a `GET`. */
export const ROLLING_BY_URL = {
  description:
    'For a caller that can only fetch an address. House rules stand beside the other fields.',
  tag: TAGS.rolls,
  access: 'guest',
  fresh: true,
  rows: asOneRow,
} as const;
