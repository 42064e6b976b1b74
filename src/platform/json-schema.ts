import type { FieldSpec } from '../engine/input/fields.js';
import type { JsonSchema } from '../engine/input/kinds.js';
import { allShapes, type Shape } from '../engine/input/shapes.js';

function orNull(schema: JsonSchema): JsonSchema {
  const { anyOf = [schema] } = schema as { anyOf?: JsonSchema[] };
  if (!('type' in schema)) return { anyOf: [...anyOf, { type: 'null' }] };
  const values = Array.isArray(schema.enum) && { enum: [...(schema.enum as string[]), null] };
  return { ...schema, type: [schema.type, 'null'], ...values };
}

function fieldSchema({ kind, description, example, onNull }: FieldSpec): JsonSchema {
  return {
    ...(onNull === 'refuse' ? kind.schema : orNull(kind.schema)),
    description,
    ...(example !== undefined && { examples: [example] }),
  };
}

function objectSchema({ description, fields, closed }: Shape, tag?: [string, string]): JsonSchema {
  const properties = Object.fromEntries(
    [...fields].map(([name, spec]) => [name, fieldSchema(spec)]),
  );
  if (tag) {
    const [name, value] = tag;
    properties[name] = { ...properties[name], enum: [value] };
  }
  const required = [...fields].filter(([, spec]) => !spec.optional).map(([name]) => name);
  return {
    type: 'object',
    description,
    properties,
    ...(required.length > 0 && { required }),
    ...(closed && { additionalProperties: false }),
  };
}

/** Every declared shape as JSON Schema, by name. */
export function jsonSchemas(): Record<string, JsonSchema> {
  const schemas = Object.fromEntries(allShapes().map((each) => [each.name, objectSchema(each)]));
  for (const { name, description, family } of allShapes()) {
    if (!family) continue;
    const members = [...family.members];
    for (const [value, member] of members) {
      schemas[member.name] = objectSchema(member, [family.tag, value]);
    }
    schemas[name] = {
      description,
      oneOf: members.map(([, member]) => member.schema),
      discriminator: {
        propertyName: family.tag,
        mapping: Object.fromEntries(members.map(([value, member]) => [value, member.schema.$ref])),
      },
    };
  }
  return schemas;
}
