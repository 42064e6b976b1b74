import type { DeedRuling, Proposal } from '../rules/battle/party/deeds.js';
import type { ArmyPatch } from '../rules/battle/patch.js';
import type { PlannedRound } from '../rules/battle/plans/give.js';
import { phaseOf } from '../rules/battle/round.js';
import type { ArmySetup, Moment } from '../rules/battle/state.js';
import type { GameRules } from '../rules/battle/strategist.js';
import type { Dto } from './input/dto.js';
import type { BattleSetup } from './new-battle.js';

/** A game's rules, and the DTOs of its battles. */
export interface Game extends GameRules {
  /** A module that exports these rules, by URL or within the build, since a thread imports its own. */
  readonly rulesModule: string;
  readonly setup: Dto<BattleSetup>;
  /** A member of the `Battle` family. */
  readonly battle: Dto;
  /** The answer to a creation. */
  readonly created: Dto;
  /** By phase, in the order of a round. */
  readonly orders: Readonly<Record<string, Dto>>;
  /** Begins the name of each phase's mutation, which no two games may share. */
  readonly orderPrefix: string;
  readonly plan: Dto<{ rounds?: readonly PlannedRound[] }>;
  readonly patch: Dto<ArmyPatch & { note?: string }>;
  /** An army's setup, in a game whose battles can be joined once they are on. */
  readonly recruit?: Dto<ArmySetup>;
  readonly deeds: {
    readonly proposal: Dto<Proposal>;
    readonly ruling: Dto<DeedRuling>;
    readonly check: Dto;
    readonly roll: Dto;
  };
  readonly sequel: Dto;
  /** Those beyond any battle's. Games that share a type of event share its DTO. */
  readonly events: readonly Dto[];
  /** For the API explorer. They work as they stand. */
  readonly examples: {
    readonly setups: Readonly<Record<string, object>>;
    readonly orders: readonly object[];
  };
}

export function gameNamed(games: readonly Game[], name: string): Game {
  const game = games.find(({ ruleset }) => ruleset.name === name);
  if (!game) throw new Error(`This host has no game called ${name}`);
  return game;
}

export function orderDtoOf({ ruleset, orders }: Game, moment: Moment): Dto {
  const order = orders[phaseOf(ruleset, moment).name];
  if (!order) throw new Error(`${ruleset.title} has no order for its ${moment.phase} phase`);
  return order;
}
