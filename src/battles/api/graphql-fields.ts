import { OrderAddressDto } from '../../engine/dto/address.dto.js';
import { BattleDto } from '../../engine/dto/battle.dto.js';
import { ORDER } from '../../engine/dto/kinds.js';
import type { Game } from '../../engine/game.js';
import type { ApiRequest } from '../../engine/host/host.js';
import type { Dto } from '../../engine/input/dto.js';
import type { Fields } from '../../engine/input/fields.js';
import type { Kind, Union } from '../../engine/input/kinds.js';
import { isUnion, shape } from '../../engine/input/shapes.js';
import { bodyKindOf, pathFieldsOf } from '../../engine/operations/operation.js';
import { capitalized } from '../../rules/words.js';
import type { ServiceOperation } from './dispatcher.js';

/** A root field of the schema, and the operation that it calls. */
export interface RootField {
  readonly operation: ServiceOperation;
  readonly name: string;
  readonly summary: string;
  readonly returns: Kind | null;
  /** The DTO of the argument that stands for a REST body or query. */
  readonly input?: Dto;
  /** In a field that is one game's alone. */
  readonly game?: Game;
  readonly phase?: string;
}

/** GraphQL has no union of inputs, so each game has its own field, and each phase its own order's. */
function fieldsInGame(operation: ServiceOperation, union: Union, game: Game): RootField[] {
  const { summary, returns } = operation;
  const own = {
    operation,
    game,
    returns: returns === shape(BattleDto) ? shape(game.battle) : returns,
  };
  if (union === ORDER.type) {
    return Object.entries(game.orders).map(([phase, input]) => ({
      ...own,
      name: game.orderPrefix + capitalized(phase),
      summary: `${summary} for the ${phase} phase`,
      input,
      phase,
    }));
  }
  const name = operation.name.replace(/[A-Z][a-z]+$/, `${game.ruleset.title}$&`);
  return union.members(game).map((input) => ({ ...own, name, summary, input }));
}

function fieldsOfOperation(operation: ServiceOperation, games: readonly Game[]): RootField[] {
  const { name, summary, returns, query } = operation;
  const type = bodyKindOf(operation)?.type;
  if (type && isUnion(type)) return games.flatMap((game) => fieldsInGame(operation, type, game));
  const input = query && shape(query).graphql.input ? query : (type as Dto | undefined);
  return [{ operation, name, summary, returns, input }];
}

export function rootFieldsOf(
  operations: readonly ServiceOperation[],
  games: readonly Game[],
): RootField[] {
  return operations.flatMap((each) => (each.field ? fieldsOfOperation(each, games) : []));
}

export function inputArgumentOf({ operation, phase }: RootField): string {
  if (phase !== undefined) return 'order';
  return operation.route.startsWith('PATCH') ? 'patch' : 'input';
}

/** What a field's arguments are, besides its input and its credentials. */
export function argumentsOf({
  operation: { route, query },
  name,
  input,
  phase,
}: RootField): Fields {
  const fields = new Map([
    ...pathFieldsOf(route),
    ...(query && query !== input ? shape(query).fields : []),
  ]);
  const id = fields.get('id');
  if (id && !name.startsWith('battle')) fields.set('battleId', id).delete('id');
  // An order's battle, round and army come together, as `at`.
  if (fields.has('phase'))
    for (const part of shape(OrderAddressDto).fields.keys()) fields.delete(part);
  if (phase !== undefined) fields.delete('phase');
  return fields;
}

/** A field's arguments as the parts of a REST request. */
export function partsOf(
  field: RootField,
  args: Readonly<Record<string, unknown>>,
): Pick<ApiRequest, 'path' | 'query' | 'body' | 'game'> {
  const {
    operation: { route, query },
    input,
    game,
    phase,
  } = field;
  const given: Record<string, unknown> = { phase, ...args, ...(args.at as object | undefined) };
  given.id ??= given.battleId;
  const pick = (fields: Fields): Record<string, unknown> =>
    Object.fromEntries(
      [...fields.keys()].flatMap((name) => (name in given ? [[name, given[name]]] : [])),
    );
  const sent = args[inputArgumentOf(field)];
  return {
    path: pick(pathFieldsOf(route)),
    query: query === input ? sent : query && pick(shape(query).fields),
    body: sent,
    game,
  };
}
