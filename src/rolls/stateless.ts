import type { Type } from '@nestjs/common';
import type { Operation } from '../platform/endpoint.js';
import { invalidInput } from '../engine/problem.js';
import { newSecret } from '../engine/secrets.js';
import { shape } from '../engine/input/shapes.js';
import { DiceCup } from '../rules/dice/cup.js';
import type { Roller } from '../rules/dice/dice.js';
import type { RequestBudget } from '../platform/request-budget.js';

/** A roll that is checked and ready to be made, as often as asked. */
export interface ReadyRoll<Result> {
  /** Before any explosions. */
  readonly dice: number;
  readonly faces: readonly number[] | undefined;
  readonly roller: Roller<Result>;
}

export type Seeded<Result> = Result & { readonly seed: string | null };

export function cupFor(seed: string | undefined): DiceCup {
  return new DiceCup(() => seed ?? newSecret());
}

export function rollOnce<Result extends object>(
  { dice, faces, roller }: ReadyRoll<Result>,
  seed: string | undefined,
  budget: RequestBudget,
): Seeded<Result> {
  if (seed !== undefined && faces) {
    throw invalidInput([
      { field: 'faces', message: 'does not go with seed: send one or the other' },
    ]);
  }
  budget.spend('input', { results: 1, dice });
  const cup = cupFor(seed);
  return { ...cup.roll(faces, 'faces', roller), seed: cup.seed };
}

export function statelessRoll(
  name: string,
  summary: string,
  description: string,
  result: Type,
): Operation {
  return {
    name,
    summary,
    description,
    access: 'guest',
    returns: shape(result),
    errors: ['bad_faces'],
  };
}
