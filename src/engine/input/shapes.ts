import type { Type } from '@nestjs/common';
import { ArgsType, Field, InputType, InterfaceType, ObjectType } from '@nestjs/graphql';
import { isObject } from 'class-validator';
import { type Fields, fieldsOf } from './fields.js';
import type { Choice, Kind } from './kinds.js';
import { readFields } from './read-input.js';

/** A DTO class as both API documents describe it. */
export interface Shape extends Kind {
  readonly name: string;
  readonly description: string;
  readonly fields: Fields;
  /** Whether an unknown field is refused. A result may gain fields in any release. */
  readonly closed: boolean;
  /** Whether it shares its place in a request with other arguments, such as the caller's token. */
  readonly amongOthers?: boolean;
  readonly family?: Kin;
  /** What the tag field holds, in a member of a family. */
  readonly tagged?: string;
}

interface Kin {
  /** The field that tells a family's members apart. */
  readonly tag: string;
  readonly values: Choice;
  readonly members: Map<string, Shape>;
}

const SHAPES = new Map<Type, Shape>();

export function allShapes(): Shape[] {
  return [...SHAPES.values()];
}

export function findShape(dto: Type | undefined): Shape | undefined {
  return dto && SHAPES.get(dto);
}

/** The kind of a field that holds this DTO. */
export function shape(dto: Type): Shape {
  const found = SHAPES.get(dto);
  if (!found) throw new Error(`${dto.name} is not declared as a shape`);
  return found;
}

/** Whether `{}` is enough, so that the input as a whole can be left out. */
export function mayBeEmpty({ fields = new Map() }: Partial<Pick<Shape, 'fields'>>): boolean {
  return [...fields.values()].every(({ optional }) => optional);
}

function declareShape(
  dto: Type,
  description: string,
  traits: Pick<Shape, 'closed' | 'amongOthers' | 'family' | 'tagged'>,
): Shape {
  const name = dto.name.replace(/Dto$/, '');
  const fields = fieldsOf(dto);
  for (const [field, spec] of fields) {
    const limited = traits.closed && /\d/.test(spec.kind.expected);
    Field(() => spec.kind.graphql, {
      nullable: spec.optional || spec.onNull === 'keep',
      // A GraphQL schema has no other place for limits.
      description: limited ? `${spec.description} Takes ${spec.kind.expected}.` : spec.description,
    })(dto.prototype as object, field);
  }
  const declared: Shape = {
    ...traits,
    name,
    description,
    fields,
    graphql: dto,
    schema: { $ref: `#/components/schemas/${name}` },
    expected: 'an object',
    accepts: isObject,
    read: readFields(fields),
  };
  SHAPES.set(dto, declared);
  return declared;
}

type Declaration = (dto: Type) => void;

/** A request's body in REST, and an input type in GraphQL. */
export function Input(description: string): Declaration {
  return (dto) => {
    InputType(declareShape(dto, description, { closed: true }).name, { description })(dto);
  };
}

/** A request's query string or path in REST, and a field's arguments in GraphQL. */
export function Params(): Declaration {
  return (dto) => {
    declareShape(dto, '', { closed: true, amongOthers: true });
    ArgsType()(dto);
  };
}

/** A result. `like` names its GraphQL interfaces. */
export function Output(description: string, like: readonly Type[] = []): Declaration {
  return (dto) => {
    const { name } = declareShape(dto, description, { closed: false });
    ObjectType(name, { description, implements: () => [...like] })(dto);
  };
}

/** A result that GraphQL has no use for. */
export function RestOutput(description: string): Declaration {
  return (dto) => {
    declareShape(dto, description, { closed: false });
  };
}

/** An input that is also shown back as it was taken, as an order is. */
export function InputAndOutput(description: string): Declaration {
  return (dto) => {
    const { name } = declareShape(dto, description, { closed: true });
    InputType(`${name}Input`, { description })(dto);
    ObjectType(name, { description })(dto);
  };
}

/** Part of a setup, which a result may hold to be sent back. There `ArmyInput` is `ArmySetup`. */
export function SetupInput(description: string): Declaration {
  return (dto) => {
    Input(description)(dto);
    ObjectType(shape(dto).name.replace(/Input$/, 'Setup'), { description })(dto);
  };
}

/** Fields that results of several types share: a GraphQL interface. */
export function Shared(description: string): Declaration {
  return (dto) => {
    InterfaceType(declareShape(dto, description, { closed: false }).name, { description })(dto);
  };
}

/** Results of several types that one field may hold: a GraphQL interface, and a `oneOf` in OpenAPI. */
export function Family(description: string, tag: string, values: Choice): Declaration {
  return (dto) => {
    const members = new Map<string, Shape>();
    const { name } = declareShape(dto, description, {
      closed: false,
      family: { tag, values, members },
    });
    const resolveType = (value: Record<string, string>): string | undefined =>
      members.get(value[tag] ?? '')?.name;
    InterfaceType(name, { description, resolveType })(dto);
  };
}

/** What a family holds where its tag field is `tagged`, if `setMembers` lists it. */
export function Member(family: Type, tagged: string, description: string): Declaration {
  return (dto) => {
    const { name } = declareShape(dto, description, { closed: false, tagged });
    ObjectType(name, { description, implements: () => [family] })(dto);
  };
}
