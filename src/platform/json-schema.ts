import type { Game } from '../engine/game.js';
import type { FieldSpec } from '../engine/input/fields.js';
import { type JsonSchema, schemaOf } from '../engine/input/kinds.js';
import { allShapes, membersOf, type Shape } from '../engine/input/shapes.js';

function orNull(schema: JsonSchema): JsonSchema {
  const { anyOf = [schema] } = schema as { anyOf?: JsonSchema[] };
  if (!('type' in schema)) return { anyOf: [...anyOf, { type: 'null' }] };
  const values = Array.isArray(schema.enum) && { enum: [...(schema.enum as string[]), null] };
  return { ...schema, type: [schema.type, 'null'], ...values };
}

function fieldSchema(
  { kind, description, example, onNull }: FieldSpec,
  games: readonly Game[],
): JsonSchema {
  const schema = schemaOf(kind, games);
  return {
    ...(onNull === 'refuse' ? schema : orNull(schema)),
    description,
    ...(example !== undefined && { examples: [example] }),
  };
}

export function objectSchema(
  { description, fields, closed }: Pick<Shape, 'fields'> & Partial<Shape>,
  games: readonly Game[],
  tag?: [string, string],
): JsonSchema {
  const shown = [...fields].filter(([, spec]) => !spec.graphqlOnly);
  const properties = Object.fromEntries(
    shown.map(([name, spec]) => [name, fieldSchema(spec, games)]),
  );
  if (tag) {
    const [name, value] = tag;
    properties[name] = { ...properties[name], enum: [value] };
  }
  const required = shown.filter(([, spec]) => !spec.optional).map(([name]) => name);
  return {
    type: 'object',
    description,
    properties,
    ...(required.length > 0 && { required }),
    ...(closed && { additionalProperties: false }),
  };
}

/** Every declared shape as JSON Schema, by name. */
export function jsonSchemas(games: readonly Game[]): Record<string, JsonSchema> {
  const schemas = Object.fromEntries(
    allShapes().map((each) => [each.name, objectSchema(each, games)]),
  );
  for (const each of allShapes()) {
    const { name, description, family } = each;
    if (!family) continue;
    const members = [...membersOf(each, games)];
    for (const [value, member] of members) {
      schemas[member.name] = objectSchema(member, games, [family.tag, value]);
    }
    schemas[name] = {
      description,
      oneOf: members.map(([, member]) => schemaOf(member, games)),
      discriminator: {
        propertyName: family.tag,
        mapping: Object.fromEntries(
          members.map(([value, member]) => [value, schemaOf(member, games).$ref]),
        ),
      },
    };
  }
  return schemas;
}
