import { isObject } from 'class-validator';
import type { Game } from '../../engine/game.js';
import type { Dto } from '../../engine/input/dto.js';
import type { FieldSpec } from '../../engine/input/fields.js';
import { type JsonSchema, type Kind, STRING } from '../../engine/input/kinds.js';
import { readFields, readInput } from '../../engine/input/read-input.js';
import { isUnion, mayBeEmpty, shape } from '../../engine/input/shapes.js';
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
  ...['submitOrder', 'proposeDeed', 'ruleOnDeed', 'markReady', 'concede'],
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

function inputField(body: Kind, games: readonly Game[]): FieldSpec {
  const { type } = body;
  if (isUnion(type)) {
    const mayOmit = games.flatMap((game) => type.members(game)).some(mayBeEmpty);
    return { ...optional(body, 'One of these.'), optional: mayOmit };
  }
  return { ...optional(body, shape(type as Dto).description), optional: mayBeEmpty(type as Dto) };
}

/** Keywords that would only lengthen the list of tools. A refusal names the limit that was passed. */
const LEFT_OUT = /^(\$ref|examples|additionalProperties|minItems|max(imum|Items|Length))$/;

const isNull = (item: unknown): boolean => item === null || (item as JsonSchema).type === 'null';

/** A choice of one shape or null, as that shape. */
function unwrapped(schema: JsonSchema): JsonSchema {
  const { anyOf = [], ...rest } = schema as { anyOf?: JsonSchema[] };
  const shapes = anyOf.filter((each) => !isNull(each));
  return shapes.length === 1 ? { ...shapes[0], ...rest } : schema;
}

/** A schema with each `$ref` written out, since not every agent follows one. */
function standingAlone(schema: JsonSchema, named: Record<string, JsonSchema>): object {
  const text = JSON.stringify(schema, (key, value: unknown) => {
    if (LEFT_OUT.test(key)) return undefined;
    // In these inputs, null only leaves a field out.
    if (key === 'type' && Array.isArray(value)) return value[0] as string;
    if (Array.isArray(value)) return value.filter((item) => !isNull(item)) as unknown[];
    if (!isObject<JsonSchema>(value)) return value;
    const own = unwrapped(value);
    const name = typeof own.$ref === 'string' && own.$ref.split('/').pop();
    return name ? { ...named[name], ...own } : own;
  });
  return JSON.parse(text) as object;
}

export function toolsOf(operations: readonly ServiceOperation[], games: readonly Game[]): Tool[] {
  const named = jsonSchemas(games);
  const chosen = operations.filter(({ name, graphqlOnly }) => NAMES.has(name) && !graphqlOnly);
  return chosen.map((operation) => {
    const { route, query } = operation;
    const [path, body] = [pathFieldsOf(route), bodyKindOf(operation)];
    const fields = new Map([...path, ...(query ? shape(query).fields : [])]);
    fields.set('token', optional(STRING, "A seat's token."));
    if (body) fields.set('input', inputField(body, games));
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
