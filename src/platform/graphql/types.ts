import {
  createUnionType,
  Field,
  Float,
  ID,
  InputType,
  Int,
  InterfaceType,
  ObjectType,
  registerEnumType,
  type ReturnTypeFuncValue,
} from '@nestjs/graphql';
import { GraphQLScalarType } from 'graphql';
import type { Game } from '../../engine/game.js';
import type { FieldSpec } from '../../engine/input/fields.js';
import type { Enum, Kind, Union } from '../../engine/input/kinds.js';
import {
  allShapes,
  isUnion,
  memberOf,
  membersOf,
  shape,
  type Shape,
} from '../../engine/input/shapes.js';
import { distinct } from '../../rules/lists.js';

const SCALARS = {
  Int,
  Float,
  Boolean,
  String,
  ID,
  JSON: new GraphQLScalarType({
    name: 'JSON',
    description: 'Text, a whole number, true or false, or a list of text.',
  }),
};

/** Nest keeps its types for the whole process, and refuses a name that is declared twice. */
const DECLARED = new Map<object, ReturnTypeFuncValue>();

function declareEnum(type: Enum, games: readonly Game[]): object {
  const members = Object.fromEntries(
    type.values(games).map((value) => [value.toUpperCase(), value]),
  );
  registerEnumType(members, type);
  return members;
}

function declareUnion(type: Union, games: readonly Game[]): object {
  const members = distinct(games.flatMap((game) => type.members(game)));
  return createUnionType({
    name: type.name,
    description: type.description,
    types: () => members,
    resolveType(value: object) {
      const member = memberOf(value, members);
      return member && shape(member).name;
    },
  });
}

export function graphqlTypeOf({ type }: Kind, games: readonly Game[]): ReturnTypeFuncValue {
  if (typeof type === 'string') return SCALARS[type];
  if (typeof type === 'function') return type;
  if (Array.isArray(type)) return [graphqlTypeOf(type[0], games)];
  const declared =
    DECLARED.get(type) ?? (isUnion(type) ? declareUnion(type, games) : declareEnum(type, games));
  DECLARED.set(type, declared);
  return declared;
}

/** A GraphQL schema has no place for an input's limits but its description. */
export function fieldOptions(
  { kind, description, optional, onNull }: FieldSpec,
  isInput = true,
): { nullable: boolean; description: string } {
  const limited = isInput && /\d/.test(kind.expected);
  return {
    nullable: optional || onNull === 'keep',
    description: limited ? `${description} Takes ${kind.expected}.` : description,
  };
}

function declareShape(each: Shape, games: readonly Game[]): void {
  const { type: dto, description, graphql: names, like = [], family } = each;
  for (const [name, spec] of each.fields) {
    const type = graphqlTypeOf(spec.kind, games);
    Field(() => type, fieldOptions(spec, each.closed ?? false))(dto.prototype as object, name);
  }
  if (names.input) InputType(names.input, { description })(dto);
  if (names.output) ObjectType(names.output, { description, implements: () => [...like] })(dto);
  if (!names.interface) return;
  const members = membersOf(each, games);
  const resolveType = (value: Record<string, string>): string | undefined =>
    members.get(value[family?.tag ?? ''] ?? '')?.name;
  InterfaceType(names.interface, { description, ...(family && { resolveType }) })(dto);
}

/** Tells Nest of every DTO that GraphQL has a use for. */
export function declareShapes(games: readonly Game[]): void {
  for (const each of allShapes()) {
    if (DECLARED.has(each)) continue;
    DECLARED.set(each, each.type);
    declareShape(each, games);
  }
}
