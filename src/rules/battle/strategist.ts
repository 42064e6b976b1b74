import type { Stream } from '../dice/seeded.js';
import { itemAt, sum } from '../lists.js';
import type { Order, Ruleset } from './ruleset.js';
import type { ArmyOf, BattleState } from './state.js';

/**
 * A budget for thought, past which masters plan more coarsely. It counts work and never time, so
 * that one seed gives one battle on any machine. A unit is in the order of a microsecond.
 */
export class Effort {
  spent = 0;

  constructor(private readonly budget: number) {}

  get left(): number {
    return Math.max(0, this.budget - this.spent);
  }

  spend(work: number): void {
    this.spent += work;
  }
}

export interface AdvisedOrder<O extends Order = Order> {
  readonly order: O;
  readonly probability: number;
}

/** Gives one game's orders. Its state is the public one, which holds no sealed order and no seed. */
export interface Strategist<State extends BattleState = BattleState> {
  readonly doctrines: readonly string[];
  /** A complete, legal order for the open phase, by the army's doctrine or else `balanced`. */
  order(state: State, army: ArmyOf<State>, choose: Stream, effort: Effort): Order;
  /** An army as a timeout lends it to a doctrine: without what only its own player may spend. */
  onLoan?(army: ArmyOf<State>): ArmyOf<State>;
  /** How often the master would give each order, for an army with a part in the open phase. */
  advise(state: State, army: ArmyOf<State>): AdvisedOrder[];
}

export interface GameRules {
  readonly ruleset: Ruleset;
  readonly strategist: Strategist;
}

export function certainly<O extends Order>(order: O): AdvisedOrder<O>[] {
  return [{ order, probability: 1 }];
}

/** Draws an index in proportion to its weight. A lone candidate draws nothing from the stream. */
export function drawIndex(weights: readonly number[], choose: Stream): number {
  if (weights.length === 1) return 0;
  let mark = choose() * sum(weights);
  const index = weights.findIndex((weight) => (mark -= weight) < 0);
  return index < 0 ? weights.findLastIndex((weight) => weight > 0) : index;
}

export function drawOrder(advised: readonly AdvisedOrder[], choose: Stream): Order {
  const weights = advised.map(({ probability }) => probability);
  return itemAt(advised, drawIndex(weights, choose)).order;
}
