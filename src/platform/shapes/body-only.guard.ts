import type { CanActivate, ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { invalidInput } from '../problem.js';
import type { JsonSchema, Kind } from './kinds.js';
import { fieldMeant } from './read-input.js';
import { allShapes } from './shapes.js';

/** The fields of a body, or of every shape that it may have. */
function fieldsIn(schema: JsonSchema): string[] {
  const alternatives = (schema.anyOf ?? [schema]) as JsonSchema[];
  return allShapes()
    .filter((each) => alternatives.some(({ $ref }) => $ref === each.schema.$ref))
    .flatMap(({ fields }) => [...fields.keys()]);
}

/**
 * Refuses a query parameter that names a field of the body, since the request would otherwise be
 * carried out without it. Others, such as a cache buster, pass.
 */
export class BodyOnlyGuard implements CanActivate {
  #fields: string[] | undefined;

  constructor(private readonly body: Pick<Kind, 'schema'>) {}

  canActivate(context: ExecutionContext): boolean {
    const { query } = context.switchToHttp().getRequest<FastifyRequest>();
    for (const parameter of Object.keys(query as object)) {
      this.#fields ??= fieldsIn(this.body.schema);
      // Libraries write what is nested as faces[]=3 or houseRules.explode=….
      const field = fieldMeant(parameter.replace(/[.[].*/s, ''), this.#fields);
      if (field === undefined) continue;
      throw invalidInput([{ field, message: 'belongs in the JSON body, not in the query string' }]);
    }
    return true;
  }
}
