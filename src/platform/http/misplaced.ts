import type { FastifyRequest } from 'fastify';
import type { Game } from '../../engine/game.js';
import type { Kind } from '../../engine/input/kinds.js';
import { fieldMeant, shownKey } from '../../engine/input/read-input.js';
import { isUnion, shape } from '../../engine/input/shapes.js';
import { invalidInput } from '../../engine/problem.js';

/** The names of the fields in a body, at any depth and in every shape that it may have. */
export function fieldsIn(type: Kind['type'], games: readonly Game[]): string[] {
  if (Array.isArray(type)) return fieldsIn(type[0].type, games);
  if (isUnion(type))
    return games.flatMap((game) => type.members(game)).flatMap((dto) => fieldsIn(dto, games));
  if (typeof type !== 'function') return [];
  return [...shape(type).fields].flatMap(([name, { kind }]) => [
    name,
    ...fieldsIn(kind.type, games),
  ]);
}

/**
 * Refuses a query parameter that names a field of the body, since the request would otherwise be
 * carried out without it. Others, such as a cache buster, pass.
 */
export function refuseBodyInQuery({ query }: FastifyRequest, fields: readonly string[]): void {
  for (const parameter of Object.keys(query as object)) {
    // Libraries write what is nested as faces[]=3 or houseRules.explode=….
    const field = fieldMeant(parameter.replace(/[.[].*/s, ''), fields);
    if (field === undefined) continue;
    throw invalidInput([{ field, message: 'belongs in the JSON body, not in the query string' }]);
  }
}

/** Refuses a field in the body of a request that takes none. `{}` passes, as many clients send it. */
export function refuseBody({ body }: FastifyRequest): void {
  const [key] = typeof body === 'object' && body !== null ? Object.keys(body) : [];
  if (key === undefined) return;
  const message = 'is not a field here: this request takes no body';
  throw invalidInput([{ field: shownKey(key), message }]);
}
