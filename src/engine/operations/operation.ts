import { type Command, type CommandType, type FieldsOf, HANDLERS } from '../commands/command.js';
import { AddressDto } from '../dto/address.dto.js';
import { BattleDto } from '../dto/battle.dto.js';
import type { Game } from '../game.js';
import { execute, openBattle } from '../host/execute.js';
import { type Admitted, type ApiRequest, type Executed, type Host, viewFor } from '../host/host.js';
import type { Dto } from '../input/dto.js';
import type { Fields } from '../input/fields.js';
import type { Kind } from '../input/kinds.js';
import { readFields, readInput } from '../input/read-input.js';
import { read, shape } from '../input/shapes.js';
import type { ProblemCode } from '../problem.js';
import type { SeatRule } from '../seats.js';

export const TAGS = {
  rolls: 'Rolls',
  battles: 'Battles',
  party: 'The party',
  campaigns: 'Campaigns',
  pace: 'Turn limits and webhooks',
  records: 'Records',
  gameMaster: 'Game master',
  odds: 'Odds',
  hosting: 'Hosting',
} as const;

/**
 * Who may call an operation: a seat at the battle addressed, or one of these.
 *
 * - `public`: anyone.
 * - `guest`: where the host has API keys, a key or any battle's token.
 * - `integrator`: where the host has API keys, a key.
 */
export type AccessRule = 'public' | 'guest' | 'integrator' | SeatRule;

export function isSeatRule(rule: AccessRule): rule is SeatRule {
  return rule !== 'public' && rule !== 'guest' && rule !== 'integrator';
}

/** One thing that the API does. Its REST route and its GraphQL field are both made from this. */
export interface Operation<On extends Host = Host> {
  /** The OpenAPI `operationId`, and the GraphQL field's name. */
  readonly name: string;
  readonly summary: string;
  readonly description: string;
  readonly tag: string;
  readonly access: AccessRule;
  /** Such as `PUT /v1/battles/{id}/outcome`. The path's fields are those of `AddressDto`. */
  readonly route: `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;
  readonly query?: Dto;
  /** A DTO, or a union of each game's. */
  readonly body?: Dto | Kind;
  /** Bodies that work as they stand, by title. */
  readonly examples?: Readonly<Record<string, object>>;
  /** Null for an answer with no body. */
  readonly returns: Kind | null;
  /** Where it is not JSON. */
  readonly mediaType?: string;
  /** The path of what it has created. With this it answers 201. */
  location?(answer: never, request: Pick<ApiRequest, 'path' | 'body'>): string;
  /** Whether it takes an idempotency key. */
  readonly idempotent?: boolean;
  /** Beyond those that follow from its access rule and its input. */
  readonly errors?: readonly ProblemCode[];
  /** Whether its answer has an `ETag`. */
  readonly tagged?: boolean;
  /** Whether no cache may keep its answer. */
  readonly fresh?: boolean;
  /** Its answer as a table. With this it also takes `format`, and `token` in its query. */
  rows?(answer: never): readonly object[];
  /** Whether its answer may be large, so that one caller gets only a few at once. */
  readonly heavy?: boolean;
  /** Its kind of GraphQL field, if it has one. */
  readonly field?: 'query' | 'mutation' | 'subscription';
  /** Whether it is a GraphQL field alone. */
  readonly graphqlOnly?: boolean;
  perform(request: ApiRequest, host: On): unknown;
}

/** All that a host knows of a game. */
export interface GameDefinition extends Game {
  /** Its own, such as its stateless rolls. */
  readonly operations: readonly Operation[];
}

export const IDEMPOTENCY_HELP =
  'Any text that is new for this command. If this seat has already used it with success on ' +
  'this battle, nothing is done and the answer is the battle as it stands.';

export const EVENT_STREAM = 'text/event-stream';

export function bodyKindOf({ body }: Pick<Operation, 'body'>): Kind | undefined {
  return typeof body === 'function' ? shape(body) : body;
}

/** The fields of a route's path. */
export function pathFieldsOf(route: string): Fields {
  return new Map([...shape(AddressDto).fields].filter(([name]) => route.includes(`{${name}}`)));
}

/** An operation's input, read and checked. Of `path`, only the fields that its route names are there. */
export interface Input<Query, Body> {
  readonly path: AddressDto;
  readonly query: Query;
  /** As it was sent, where its DTO depends on the game. */
  readonly body: Body;
}

type Described<Query, Body> = Omit<Operation, 'perform' | 'query' | 'body'> & {
  readonly query?: Dto<Query>;
  readonly body?: Dto<Body> | Kind;
};

function inputReader<Query, Body>({
  route,
  query,
  body,
}: Pick<Described<Query, Body>, 'route' | 'query' | 'body'>): (
  request: ApiRequest,
) => Input<Query, Body> {
  const fields = pathFieldsOf(route);
  const path = { read: readFields(fields) };
  return (request) =>
    ({
      path: fields.size > 1 ? readInput(path, request.path) : request.path,
      query: query && read(query as Dto, request.query),
      body: typeof body === 'function' ? read(body as Dto, request.body) : request.body,
    }) as Input<Query, Body>;
}

/** An operation that addresses no stored battle. */
export function standalone<Query, Body, On extends Host = Host>(
  spec: Described<Query, Body> & {
    answer(input: Input<Query, Body>, host: On, request: ApiRequest): unknown;
  },
): Operation<On> {
  const inputOf = inputReader(spec);
  return {
    ...(spec as Described<object, object>),
    perform: (request, host) => spec.answer(inputOf(request), host, request),
  };
}

/** An operation that reads a battle, from any seat unless it says otherwise. */
export function reading<Query, Body, On extends Host = Host>(
  spec: Omit<Described<Query, Body>, 'access'> & {
    readonly access?: SeatRule;
    answer(input: Admitted & Input<Query, Body>, host: On, request: ApiRequest): unknown;
  },
): Operation<On> {
  const { access = 'spectator' } = spec;
  const inputOf = inputReader(spec);
  return {
    ...(spec as Described<object, object>),
    access,
    async perform(request, host) {
      const admitted = await openBattle(host, request, access);
      return spec.answer({ ...admitted, ...inputOf(request) }, host, request);
    },
  };
}

/** An operation that gives a command. Unless it says otherwise, it takes a key and answers with the battle. */
export function commanding<Type extends CommandType, Body>(
  type: Type,
  spec: Omit<Described<unknown, Body>, 'access' | 'returns'> & {
    readonly returns?: Kind | null;
    command(input: Input<unknown, Body>, game: Game): FieldsOf<Type>;
    answer?(executed: Executed, command: FieldsOf<Type>, host: Host): unknown;
  },
): Operation {
  const { access } = HANDLERS[type];
  const { idempotent = true, returns = shape(BattleDto) } = spec;
  const inputOf = inputReader(spec);
  return {
    field: 'mutation',
    ...(spec as Omit<Described<object, object>, 'access' | 'returns'>),
    access,
    idempotent,
    returns,
    async perform(request, host) {
      const commandIn = (game: Game): FieldsOf<Type> => spec.command(inputOf(request), game);
      const keyed = idempotent ? request : { ...request, idempotencyKey: undefined };
      const executed = await execute(
        host,
        keyed,
        access,
        (game) => ({ type, ...(commandIn(game) as object) }) as Command,
      );
      if (spec.answer) return spec.answer(executed, commandIn(executed.game), host);
      return viewFor(host, executed.game, executed.battle, executed.seat);
    },
  };
}
