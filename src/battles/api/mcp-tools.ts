import {
  fromJsonSchema,
  type jsonSchemaValidator,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';
import { dequal } from 'dequal';
import type { Game } from '../../engine/game.js';
import type { FieldSpec } from '../../engine/input/fields.js';
import { type JsonSchema, type Kind, STRING } from '../../engine/input/kinds.js';
import { readFields, readInput } from '../../engine/input/read-input.js';
import { shape } from '../../engine/input/shapes.js';
import { bodyKindOf, pathFieldsOf } from '../../engine/operations/operation.js';
import type { Call } from '../../engine/rest/call.js';
import { jsonSchemas, objectSchema } from '../../platform/json-schema.js';
import type { ServiceOperation } from './service-host.js';

/** An agent reads every tool before it does anything, so they are few. */
const NAMES = new Set([
  ...['rollPool', 'rollCasualty', 'rollCheck', 'poolOdds', 'casualtyOdds', 'checkOdds'],
  ...['createExaltedBattle', 'createOpenQuestBattle', 'battle', 'events', 'advice'],
  ...['submitOrder', 'proposeDeed', 'markReady', 'concede'],
]);

/** An operation reads its own input, and is kinder to it than a schema. */
const UNCHECKED: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

export interface Tool {
  readonly operation: ServiceOperation;
  readonly config: {
    description: string;
    inputSchema: StandardSchemaWithJSON;
    annotations: object;
  };
  /** Its arguments as the parts of a REST request. */
  partsOf(sent: unknown): Call;
}

function optional(kind: Kind, description: string): FieldSpec {
  return { kind: { ...kind, read: undefined }, description, optional: true, onNull: 'omit' };
}

/** Keywords that would only lengthen the list of tools. */
const LEFT_OUT = ['$ref', 'examples', 'additionalProperties', 'maxItems', 'maxLength'];

/** A schema with each `$ref` written out, since not every agent follows one. */
function standingAlone(schema: JsonSchema, named: Record<string, JsonSchema>): object {
  const text = JSON.stringify(schema, (key, value: JsonSchema | undefined) => {
    if (LEFT_OUT.includes(key)) return undefined;
    // In these inputs, null only leaves a field out.
    if (key === 'type' && Array.isArray(value)) return value[0] as string;
    if (Array.isArray(value))
      return value.filter((item) => item !== null && !dequal(item, { type: 'null' })) as unknown[];
    const name = typeof value?.$ref === 'string' && value.$ref.split('/').pop();
    return name ? { ...named[name], ...value } : value;
  });
  return JSON.parse(text) as object;
}

export function toolsOf(operations: readonly ServiceOperation[], games: readonly Game[]): Tool[] {
  const named = jsonSchemas(games);
  const chosen = operations.filter(({ name, graphqlOnly }) => NAMES.has(name) && !graphqlOnly);
  return chosen.map((operation) => {
    const { summary, description, route, query } = operation;
    const [path, body] = [pathFieldsOf(route), bodyKindOf(operation)];
    const fields = new Map([...path, ...(query ? shape(query).fields : [])]);
    fields.set('token', optional(STRING, "A seat's token."));
    if (body) fields.set('input', optional(body, summary));
    const reader = { read: readFields(fields) };
    const schema = standingAlone(objectSchema({ fields, closed: true }, games), named);
    return {
      operation,
      config: {
        description: `${summary}. ${description}`,
        inputSchema: fromJsonSchema(schema, UNCHECKED),
        annotations: { readOnlyHint: route.startsWith('GET') },
      },
      partsOf(sent) {
        const { token, input, ...rest } = readInput(reader, sent) as Record<string, unknown>;
        const inQuery = Object.entries(rest).filter(([name]) => !path.has(name));
        return {
          token: token as string | undefined,
          path: rest,
          query: Object.fromEntries(inQuery),
          body: input,
        };
      },
    };
  });
}
