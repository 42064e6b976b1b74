import { readFileSync } from 'node:fs';
import {
  buildSchema,
  getNamedType,
  isAbstractType,
  isEnumType,
  isLeafType,
  OperationTypeNode,
} from 'graphql';

export const SCHEMA_TEXT = readFileSync(
  new URL('../../openapi/schema.graphql', import.meta.url),
  'utf8',
);

/** The committed schema, as an integrator's tools read it. */
const SCHEMA = buildSchema(SCHEMA_TEXT);

export const ROOT_FIELDS = Object.values(OperationTypeNode).flatMap((operation) =>
  Object.values(SCHEMA.getRootType(operation).getFields()).map((field) => ({
    ...field,
    operation,
  })),
);

export const rootField = (name) => ROOT_FIELDS.find((field) => field.name === name);

/** Selects every field of a type, and of each type that it may turn out to be. */
export function everything(wrapped) {
  const type = getNamedType(wrapped);
  if (isLeafType(type)) return '';
  const parts = isAbstractType(type)
    ? ['__typename', ...SCHEMA.getPossibleTypes(type).map((it) => `... on ${it}${everything(it)}`)]
    : Object.values(type.getFields())
        // REST's battle is the same for every seat.
        .filter(({ name }) => name !== 'seat' || !/(?<!Campaign)Battle$/.test(type.name))
        .map((field) => field.name + everything(field.type));
  return ` { ${parts.join(' ')} }`;
}

/** A document that calls one root field, with a variable for each argument. */
export function operationOn({ operation, name, args, type }) {
  const declared = args.map((arg) => `$${arg.name}: ${arg.type}`).join(', ');
  const passed = args.map((arg) => `${arg.name}: $${arg.name}`).join(', ');
  return `${operation} (${declared}) { ${name}(${passed})${everything(type)} }`;
}

function recased(value, wrapped, recase) {
  const type = wrapped && getNamedType(wrapped);
  if (Array.isArray(value)) return value.map((entry) => recased(entry, type, recase));
  if (isEnumType(type) && typeof value === 'string') return recase(value);
  if (!type || isLeafType(type) || typeof value !== 'object' || value === null) return value;

  const { __typename: typeName, ...own } = value;
  const fields = (typeName ? SCHEMA.getType(typeName) : type).getFields();
  return Object.fromEntries(
    Object.entries(own).map(([name, entry]) => [name, recased(entry, fields[name]?.type, recase)]),
  );
}

/** The APIs differ in the case of their enum values, and in nothing else. */
export const toGraphql = (value, type) => recased(value, type, (word) => word.toUpperCase());
export const fromGraphql = (value, type) => recased(value, type, (word) => word.toLowerCase());
