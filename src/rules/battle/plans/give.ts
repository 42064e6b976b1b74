import { distinct } from '../../lists.js';
import { Refusal, refuseField, within } from '../../refusal.js';
import { advance } from '../advance.js';
import type { CommandingRole } from '../events.js';
import { battleIsOver, checkCommanded, hasLeft } from '../orders.js';
import type { Plan, PlannedOrder, Play } from '../play.js';
import { hasPart, isOpen, phaseOf, stepOf } from '../round.js';
import type { Order, Ruleset } from '../ruleset.js';
import { checkClaim, seal } from '../seals.js';
import { armyOf, type BattleState, isFighting } from '../state.js';
import { withPlan } from './follow.js';

/** One round of a plan as it is sent and shown: its number, and an order under each phase's name. */
export type PlannedRound = { readonly round: number } & Readonly<Record<string, unknown>>;

/** A planned order, and the path at which the request gave it. */
export interface PlanEntry extends PlannedOrder {
  readonly path: string;
}

export function entriesOf(
  { phases }: Ruleset,
  state: BattleState,
  rounds: readonly PlannedRound[],
): PlanEntry[] {
  return rounds.flatMap((planned, index) => {
    const { round } = planned;
    if (round > state.round + 1) {
      const detail = `It is too early for round ${round}. A plan reaches only to the end of round ${state.round + 1}.`;
      throw new Refusal('phase_not_open', detail);
    }
    if (rounds.findIndex((other) => other.round === round) < index) {
      const message = `repeats ${round}: give each round one entry`;
      throw refuseField('invalid_input', `rounds.${index}.round`, message);
    }
    return phases.flatMap(({ name: phase }) => {
      const order = planned[phase] as Order | undefined;
      return order ? [{ round, phase, order, path: `rounds.${index}.${phase}` }] : [];
    });
  });
}

export function roundsOf({ orders }: Plan): PlannedRound[] {
  return distinct(orders.map(({ round }) => round)).map((round) => {
    const own = orders.filter((order) => order.round === round);
    return { round, ...Object.fromEntries(own.map(({ phase, order }) => [phase, order])) };
  });
}

/** What can be told of an order before its phase has come. */
function checkAhead(
  ruleset: Ruleset,
  state: BattleState,
  entry: PlanEntry,
  by: CommandingRole,
): void {
  if (entry.order.faces?.length) {
    const message = 'must be left out of a plan: roll real dice when their phase has come';
    throw refuseField('invalid_input', 'faces', message);
  }
  checkClaim(phaseOf(ruleset, entry), state, entry.order, by);
}

/** Replaces an army's plan, and seals its order for the open phase. It ignores those for past ones. */
export function givePlan(
  ruleset: Ruleset,
  play: Play,
  key: string,
  entries: readonly PlanEntry[],
  by: CommandingRole,
): Play {
  const { state } = play;
  const army = armyOf(state, key);
  if (state.outcome) throw battleIsOver();
  if (!isFighting(army)) throw hasLeft(army);
  checkCommanded(army);
  for (const entry of entries) {
    within(entry.path, () => {
      checkAhead(ruleset, state, entry, by);
    });
  }

  const orders = entries
    .filter((entry) => stepOf(ruleset, entry) > stepOf(ruleset, state))
    .sort((first, second) => stepOf(ruleset, first) - stepOf(ruleset, second))
    .map(({ round, phase, order }) => ({ round, phase, order }));
  const planned = withPlan(play, { army: key, by, orders, refusal: null });
  const due = entries.find((entry) => isOpen(state, entry));
  if (!due || !hasPart(ruleset, state, army)) return planned;
  return advance(
    ruleset,
    within(due.path, () => seal(ruleset, planned, army, due.order, by)),
  );
}
