import type { Type } from '@nestjs/common';
import { createUnionType } from '@nestjs/graphql';
import { isObject } from 'class-validator';
import { distinct } from '../../rules/lists.js';
import type { JsonSchema, Kind } from './kinds.js';
import { shape, type Shape } from './shapes.js';

/** Says which shapes a family has, once the service knows. Each needs a tag of its own. */
export function setMembers(family: Type, members: readonly Type[]): void {
  const { name, family: kin } = shape(family);
  if (!kin) throw new Error(`${name} is not a family`);
  kin.members.clear();
  for (const member of distinct(members).map(shape)) {
    if (member.tagged === undefined) throw new Error(`${member.name} is not a member of ${name}`);
    const rival = kin.members.get(member.tagged);
    if (rival) {
      throw new Error(`${rival.name} and ${member.name} are both the ${name} ${member.tagged}`);
    }
    kin.members.set(member.tagged, member);
  }
  kin.values.setValues([...kin.members.keys()]);
}

function fits(value: object, { fields }: Shape): boolean {
  return [...fields].every(([name, { optional }]) => optional || name in value);
}

/** One of several shapes. Where their required fields do not tell them apart, `typed` must. */
export interface Union extends Kind {
  setMembers(members: readonly Type[], examples?: readonly object[]): void;
}

export function union(name: string, description: string): Union {
  let types: Type<object>[] = [];
  const schema: JsonSchema = {};
  return {
    graphql: createUnionType({
      name,
      description,
      types: () => types,
      resolveType: (value: { __typename?: string }) =>
        value.__typename ?? types.map(shape).find((member) => fits(value, member))?.name,
    }),
    schema,
    expected: 'an object',
    accepts: isObject,
    setMembers(members, examples) {
      types = distinct(members) as Type<object>[];
      const anyOf = types.map((member) => shape(member).schema);
      Object.assign(schema, anyOf.length > 1 ? { anyOf } : anyOf[0], { examples });
    },
  };
}

export function typed<Value extends object>(value: Value, { name }: { name: string }): Value {
  return { ...value, __typename: name };
}
