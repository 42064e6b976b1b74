import type { Type } from '@nestjs/common';
import { createUnionType } from '@nestjs/graphql';
import { isObject } from 'class-validator';
import type { JsonSchema, Kind } from '../platform/shapes/kinds.js';
import { type Shape, shape } from '../platform/shapes/shapes.js';
import { phaseOf } from '../rules/battle/round.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import type { Moment } from '../rules/battle/state.js';
import { distinct } from '../rules/lists.js';

/** What battles need of a game: its rules, and the shapes in which its commands arrive. */
export interface Game {
  readonly ruleset: Ruleset;
  /** By phase. */
  readonly orders: Readonly<Record<string, Type>>;
  readonly orderExamples: readonly object[];
  readonly patch: Type;
}

const GAMES = new Map<string, Game>();
const orderShapes: Type[] = [];
const orderSchemas: JsonSchema[] = [];
const patchSchemas: JsonSchema[] = [];
const orderExamples: object[] = [];

/** Called as a game's module is loaded, so that both API documents can list its shapes. */
export function registerGame(game: Game): void {
  GAMES.set(game.ruleset.name, game);
  for (const order of distinct(Object.values(game.orders))) {
    orderShapes.push(order);
    orderSchemas.push(shape(order).schema);
  }
  orderExamples.push(...game.orderExamples);
  patchSchemas.push(shape(game.patch).schema);
}

export function gameOf({ ruleset }: { readonly ruleset: string }): Game {
  const game = GAMES.get(ruleset);
  if (!game) throw new Error(`No game has registered the ruleset ${ruleset}`);
  return game;
}

export function orderShapeOf({ ruleset, orders }: Game, moment: Moment): Shape {
  const order = orders[phaseOf(ruleset, moment).name];
  if (!order) throw new Error(`${ruleset.name} has registered no order for ${moment.phase}`);
  return shape(order);
}

/** Any phase's order. GraphQL needs it marked by `typedOrder`. */
export const ORDER: Kind = {
  graphql: createUnionType<Type<object>[]>({
    name: 'Order',
    description: "One phase's order, with its defaults filled in.",
    types: () => orderShapes,
    resolveType: (order: { __typename: string }) => order.__typename,
  }),
  schema: { anyOf: orderSchemas, examples: orderExamples },
  expected: 'an order',
  accepts: isObject,
};

export function typedOrder(battle: Moment & { readonly ruleset: string }, order: object): object {
  return { ...order, __typename: orderShapeOf(gameOf(battle), battle).name };
}

/** Any game's army patch. Only REST takes them all on one route. */
export const ARMY_PATCH: Pick<Kind, 'schema'> = { schema: { anyOf: patchSchemas } };
