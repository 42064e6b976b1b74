import type { Type } from '@nestjs/common';
import type { ThreadedRules } from '../workers/threaded-rules.js';

/** All that the service knows of a game. `BattlesModule.forGames` makes the rest from it. */
export interface GameDefinition extends ThreadedRules {
  readonly setup: Type;
  /** A member of the `Battle` family. */
  readonly battle: Type;
  /** The answer to a creation. */
  readonly created: Type;
  /** By phase. */
  readonly orders: Readonly<Record<string, Type>>;
  /** Begins the name of each phase's mutation, which no two games may share. */
  readonly orderPrefix: string;
  readonly plan: Type;
  readonly patch: Type;
  /** An army's setup, in a game whose battles can be joined once they are on. */
  readonly recruit?: Type;
  readonly deeds: Readonly<Record<'proposal' | 'ruling' | 'check' | 'roll', Type>>;
  readonly sequel: Type;
  /** Those beyond any battle's. Games that share a type of event share its DTO. */
  readonly events: readonly Type[];
  /** For the API explorer. They work as they stand. */
  readonly examples: {
    readonly setups: Readonly<Record<string, object>>;
    readonly orders: readonly object[];
  };
  /** The game's own routes and fields, such as its stateless rolls. */
  readonly controllers: readonly Type[];
  readonly resolvers: readonly Type[];
}
