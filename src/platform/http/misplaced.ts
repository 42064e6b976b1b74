import type { CanActivate, ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { invalidInput } from '../../engine/problem.js';
import type { JsonSchema, Kind } from '../../engine/input/kinds.js';
import { fieldMeant, shownKey } from '../../engine/input/read-input.js';
import { allShapes } from '../../engine/input/shapes.js';

/** The names of the fields in a body, at any depth and in every shape that it may have. */
function fieldsIn(schema: JsonSchema): string[] {
  const text = JSON.stringify(schema);
  return allShapes()
    .filter((each) => text.includes(JSON.stringify(each.schema.$ref)))
    .flatMap(({ fields }) => [...fields])
    .flatMap(([name, { kind }]) => [name, ...fieldsIn(kind.schema)]);
}

function requestOf(context: ExecutionContext): FastifyRequest {
  return context.switchToHttp().getRequest();
}

/**
 * Refuses a query parameter that names a field of the body, since the request would otherwise be
 * carried out without it. Others, such as a cache buster, pass.
 */
export class BodyOnlyGuard implements CanActivate {
  #fields: string[] | undefined;

  constructor(private readonly body: Pick<Kind, 'schema'>) {}

  canActivate(context: ExecutionContext): boolean {
    for (const parameter of Object.keys(requestOf(context).query as object)) {
      this.#fields ??= fieldsIn(this.body.schema);
      // Libraries write what is nested as faces[]=3 or houseRules.explode=….
      const field = fieldMeant(parameter.replace(/[.[].*/s, ''), this.#fields);
      if (field === undefined) continue;
      throw invalidInput([{ field, message: 'belongs in the JSON body, not in the query string' }]);
    }
    return true;
  }
}

/** Refuses a field in the body of a request that takes none. `{}` passes, as many clients send it. */
export class NoBodyGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    const { body } = requestOf(context);
    const [key] = typeof body === 'object' && body !== null ? Object.keys(body) : [];
    if (key === undefined) return true;
    const message = 'is not a field here: this request takes no body';
    throw invalidInput([{ field: shownKey(key), message }]);
  }
}
