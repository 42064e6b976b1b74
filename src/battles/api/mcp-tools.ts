import type { Game } from '../../engine/game.js';
import type { FieldSpec } from '../../engine/input/fields.js';
import { type JsonSchema, type Kind, STRING } from '../../engine/input/kinds.js';
import { readFields, readInput } from '../../engine/input/read-input.js';
import { shape } from '../../engine/input/shapes.js';
import { bodyKindOf, pathFieldsOf } from '../../engine/operations/operation.js';
import {
  apiKeyIn,
  bearerTokenIn,
  type Call,
  given,
  type RestRequest,
} from '../../engine/rest/call.js';
import { jsonSchemas, objectSchema } from '../../platform/json-schema.js';
import type { ServiceOperation } from './dispatcher.js';

/** An agent reads every tool before it does anything, so they are few. */
const NAMES = new Set([
  ...['rollPool', 'rollCasualty', 'rollCheck', 'poolOdds', 'casualtyOdds', 'checkOdds'],
  ...['createExaltedBattle', 'createOpenQuestBattle', 'battle', 'events', 'advice'],
  ...['submitOrder', 'proposeDeed', 'markReady', 'concede'],
]);

interface Tool {
  readonly operation: ServiceOperation;
  readonly schema: object;
  /** Its arguments as the parts of a REST request. */
  readonly callOf: (sent: unknown, request: Pick<RestRequest, 'headers'>) => Call;
}

function optional(kind: Kind, description: string): FieldSpec {
  return { kind: { ...kind, read: undefined }, description, optional: true, onNull: 'omit' };
}

/** Keywords that would only lengthen the list of tools. */
const LEFT_OUT = ['$ref', 'examples', 'additionalProperties', 'maxItems', 'maxLength'];

const isNull = (item: unknown): boolean => item === null || (item as JsonSchema).type === 'null';

/** A schema with each `$ref` written out, since not every agent follows one. */
function standingAlone(schema: JsonSchema, named: Record<string, JsonSchema>): object {
  const text = JSON.stringify(schema, (key, value: JsonSchema | undefined) => {
    if (LEFT_OUT.includes(key)) return undefined;
    // In these inputs, null only leaves a field out.
    if (key === 'type' && Array.isArray(value)) return value[0] as string;
    if (Array.isArray(value)) return value.filter((item) => !isNull(item)) as unknown[];
    const name = typeof value?.$ref === 'string' && value.$ref.split('/').pop();
    return name ? { ...named[name], ...value } : value;
  });
  return JSON.parse(text) as object;
}

export function toolsOf(operations: readonly ServiceOperation[], games: readonly Game[]): Tool[] {
  const named = jsonSchemas(games);
  const chosen = operations.filter(({ name, graphqlOnly }) => NAMES.has(name) && !graphqlOnly);
  return chosen.map((operation) => {
    const { summary, route, query } = operation;
    const [path, body] = [pathFieldsOf(route), bodyKindOf(operation)];
    const fields = new Map([...path, ...(query ? shape(query).fields : [])]);
    fields.set('token', optional(STRING, "A seat's token."));
    if (body) fields.set('input', optional(body, summary));
    const reader = { read: readFields(fields) };

    const callOf: Tool['callOf'] = (sent, request) => {
      const { token, input, ...rest } = readInput(reader, sent) as Record<string, unknown>;
      return {
        token: given(token) ?? bearerTokenIn(request),
        apiKey: apiKeyIn(request),
        path: rest,
        query: Object.fromEntries(Object.entries(rest).filter(([name]) => !path.has(name))),
        body: input,
      };
    };
    return { operation, schema: standingAlone(objectSchema({ fields }, games), named), callOf };
  });
}
