import type { AdvisedOrder, Strategist, GameRules } from '../rules/battle/strategist.js';
import { type Forecast, type ForecastRequest, forecastSteps } from '../rules/battle/forecast.js';
import type { Order } from '../rules/battle/ruleset.js';
import { type Army, armyOf, type BattleState } from '../rules/battle/state.js';
import { digest } from '../rules/dice/seeded.js';
import type { Steps } from '../rules/steps.js';
import { apply, applySteps } from './apply.js';
import type { StoredBattle } from './battle.js';
import type { Changes } from './changes.js';
import type { Command } from './commands/command.js';
import type { CommandContext } from './commands/handler.js';
import type { Seat } from './seats.js';

/** The orders that doctrines have given, by the public state that each was given in. */
export type KnownOrders = Map<string, Order>;

/** All that `apply` takes but the game. */
export interface Application {
  readonly battle: StoredBattle;
  readonly actor: Seat;
  readonly command: Command;
  readonly context: CommandContext;
}

const FINGERPRINTS = new WeakMap<BattleState, string>();

function situationKey(state: BattleState, { key }: Army): string {
  const fingerprint = FINGERPRINTS.get(state) ?? digest(JSON.stringify(state));
  FINGERPRINTS.set(state, fingerprint);
  return `${fingerprint}/${key}`;
}

const UNKNOWN = new Error('A doctrine must think');

/**
 * Applies a command with no thought, or gives `undefined` if a doctrine must think. An order depends
 * only on what is public, so it stays good while only a plan, a note or a key changes.
 */
export function applyKnown(
  { ruleset, strategist }: GameRules,
  { battle, actor, command, context }: Application,
  known: KnownOrders,
): Changes | null | undefined {
  const order = (state: BattleState, army: Army): Order => {
    const found = known.size > 0 && known.get(situationKey(state, army));
    if (!found) throw UNKNOWN;
    return found;
  };
  try {
    return apply(
      { ruleset, strategist: { ...strategist, order } },
      battle,
      actor,
      command,
      context,
    );
  } catch (error) {
    if (error === UNKNOWN) return undefined;
    throw error;
  }
}

/** The work that may take long, which a host keeps off its main thread. All of it is plain data. */
export const TASKS = {
  *apply(
    { ruleset, strategist }: GameRules,
    { battle, actor, command, context }: Application,
  ): Steps<{ changes: Changes | null; known: KnownOrders }> {
    const known: KnownOrders = new Map();
    const order: Strategist['order'] = (state, army, ...rest) => {
      const given = strategist.order(state, army, ...rest);
      known.set(situationKey(state, army), given);
      return given;
    };
    const game = { ruleset, strategist: { ...strategist, order } };
    return { changes: yield* applySteps(game, battle, actor, command, context), known };
  },

  forecast: ({ ruleset, strategist }: GameRules, request: ForecastRequest): Steps<Forecast> =>
    forecastSteps(ruleset, strategist, request),

  *advise(
    { strategist }: GameRules,
    { state, army }: { state: BattleState; army: string },
  ): Steps<AdvisedOrder[]> {
    yield;
    return strategist.advise(state, armyOf(state, army));
  },
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[1];
export type ResultOf<Name extends TaskName> =
  ReturnType<(typeof TASKS)[Name]> extends Steps<infer Result> ? Result : never;
