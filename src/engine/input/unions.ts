import { isObject } from 'class-validator';
import { distinct } from '../../rules/lists.js';
import type { Game } from '../game.js';
import type { Dto } from './dto.js';
import { type Kind, schemaOf, type Union } from './kinds.js';
import { shape } from './shapes.js';

/** JSON leaves a symbol out, so only GraphQL sees it. */
const MEMBER = Symbol('member');

/** One of several shapes. Where their required fields do not tell them apart, `typed` must. */
export function union(
  name: string,
  description: string,
  members: Union['members'],
  examplesOf?: (game: Game) => readonly object[],
): Kind {
  return {
    type: { name, description, members },
    schema(games) {
      const anyOf = distinct(games.flatMap(members)).map((dto) => schemaOf(shape(dto), games));
      const examples = examplesOf && games.flatMap(examplesOf);
      return { ...(anyOf.length > 1 ? { anyOf } : anyOf[0]), examples };
    },
    expected: 'an object',
    accepts: isObject,
  };
}

export function isUnion(type: Kind['type']): type is Union {
  return typeof type === 'object' && 'members' in type;
}

export function typed<Value extends object>(value: Value, dto: Dto): Value {
  return { ...value, [MEMBER]: dto };
}

/** Which of a union's members a result is. */
export function memberOf(value: object, members: readonly Dto[]): Dto | undefined {
  const fits = (dto: Dto): boolean =>
    [...shape(dto).fields].every(([name, { optional }]) => optional || name in value);
  return MEMBER in value ? (value[MEMBER] as Dto) : members.find(fits);
}
