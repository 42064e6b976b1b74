import { isObject } from 'class-validator';
import { distinct } from '../../rules/lists.js';
import type { Game } from '../game.js';
import type { Dto } from './dto.js';
import { type Fields, fieldsOf } from './fields.js';
import { type Kind, schemaOf, type Union } from './kinds.js';
import { readFields, readInput } from './read-input.js';

/** What each use of a DTO is called in GraphQL. */
interface GraphqlNames {
  readonly input?: string;
  readonly output?: string;
  readonly interface?: string;
}

interface Traits {
  /** Whether an unknown field is refused. A result may gain fields in any release. */
  readonly closed?: boolean;
  /** The GraphQL interfaces that it implements. */
  readonly like?: readonly Dto[];
  /** In a family: the field that tells its members apart, and those members. */
  readonly family?: { readonly tag: string; members(game: Game): readonly Dto[] };
  /** What that field holds, in a member of a family. */
  readonly tagged?: string;
}

/** A DTO class as it is read, and as both API documents describe it. */
export interface Shape extends Kind, Traits {
  readonly type: Dto;
  readonly name: string;
  readonly description: string;
  readonly fields: Fields;
  readonly graphql: GraphqlNames;
}

type Declaration = (dto: Dto) => void;

const SHAPES = new Map<Dto, Shape>();

export function allShapes(): Shape[] {
  return [...SHAPES.values()];
}

export function findShape(dto: Dto): Shape | undefined {
  return SHAPES.get(dto);
}

/** The kind of a field that holds this DTO. */
export function shape(dto: Dto): Shape {
  const found = SHAPES.get(dto);
  if (!found) throw new Error(`${dto.name} is not declared as a shape`);
  return found;
}

/** What was sent, as plain data that this DTO's rules have passed. */
export function read<Value extends object>(dto: Dto<Value>, sent: unknown): Value {
  return readInput(shape(dto), sent) as Value;
}

/** Whether `{}` is enough, so that the input as a whole can be left out. */
export function mayBeEmpty(dto: Dto): boolean {
  return [...shape(dto).fields.values()].every(({ optional }) => optional);
}

/** A family's members in these games, by what their tag field holds. */
export function membersOf({ name, family }: Shape, games: readonly Game[]): Map<string, Shape> {
  const members = new Map<string, Shape>();
  for (const member of distinct(games.flatMap((game) => family?.members(game) ?? [])).map(shape)) {
    if (member.tagged === undefined) throw new Error(`${member.name} is not a member of ${name}`);
    const rival = members.get(member.tagged);
    if (rival) {
      throw new Error(`${rival.name} and ${member.name} are both the ${name} ${member.tagged}`);
    }
    members.set(member.tagged, member);
  }
  return members;
}

function declaration(
  description: string,
  traits: Traits,
  namesOf: (name: string) => GraphqlNames = () => ({}),
): Declaration {
  return (dto) => {
    const name = dto.name.replace(/Dto$/, '');
    const fields = fieldsOf(dto);
    SHAPES.set(dto, {
      ...traits,
      name,
      description,
      fields,
      graphql: namesOf(name),
      type: dto,
      schema: { $ref: `#/components/schemas/${name}` },
      expected: 'an object',
      accepts: isObject,
      read: readFields(fields),
    });
  };
}

/** A request's body in REST, and an input type in GraphQL. */
export function Input(description: string): Declaration {
  return declaration(description, { closed: true }, (input) => ({ input }));
}

/** A request's query string or path in REST, and a field's arguments in GraphQL. */
export function Params(): Declaration {
  return declaration('', { closed: true });
}

/** A result. `like` names its GraphQL interfaces. */
export function Output(description: string, like: readonly Dto[] = []): Declaration {
  return declaration(description, { like }, (output) => ({ output }));
}

/** A result that GraphQL has no use for. */
export function RestOutput(description: string): Declaration {
  return declaration(description, {});
}

/** An input that is also shown back as it was taken, as an order is. */
export function InputAndOutput(description: string): Declaration {
  const namesOf = (output: string): GraphqlNames => ({ input: `${output}Input`, output });
  return declaration(description, { closed: true }, namesOf);
}

/** Part of a setup, which a result may hold to be sent back. There `ArmyInput` is `ArmySetup`. */
export function SetupInput(description: string): Declaration {
  return declaration(description, { closed: true }, (input) => ({
    input,
    output: input.replace(/Input$/, 'Setup'),
  }));
}

/** Fields that results of several types share: a GraphQL interface. */
export function Shared(description: string): Declaration {
  return declaration(description, {}, (name) => ({ interface: name }));
}

/** Results of several types that one field may hold: a GraphQL interface, and a `oneOf` in OpenAPI. */
export function Family(description: string, family: Traits['family']): Declaration {
  return declaration(description, { family }, (name) => ({ interface: name }));
}

/** What a family holds where its tag field is `tagged`. */
export function Member(family: Dto, tagged: string, description: string): Declaration {
  return declaration(description, { tagged, like: [family] }, (output) => ({ output }));
}

/** JSON leaves a symbol out, so only GraphQL sees it. */
const MEMBER = Symbol('member');

/** One of several shapes. Where their required fields do not tell them apart, `typed` must. */
export function union(
  name: string,
  description: string,
  members: Union['members'],
  examplesOf?: (game: Game) => readonly object[],
): Kind {
  return {
    type: { name, description, members },
    schema(games) {
      const anyOf = distinct(games.flatMap(members)).map((dto) => schemaOf(shape(dto), games));
      const examples = examplesOf && games.flatMap(examplesOf);
      return { ...(anyOf.length > 1 ? { anyOf } : anyOf[0]), examples };
    },
    expected: 'an object',
    accepts: isObject,
  };
}

export function isUnion(type: Kind['type']): type is Union {
  return typeof type === 'object' && 'members' in type;
}

export function typed<Value extends object>(value: Value, dto: Dto): Value {
  return { ...value, [MEMBER]: dto };
}

/** Which of a union's members a result is. */
export function memberOf(value: object, members: readonly Dto[]): Dto | undefined {
  const fits = (dto: Dto): boolean =>
    [...shape(dto).fields].every(([name, { optional }]) => optional || name in value);
  return MEMBER in value ? (value[MEMBER] as Dto) : members.find(fits);
}
