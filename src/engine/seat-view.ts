import { type PlannedRound, roundsOf } from '../rules/battle/plans/give.js';
import { type Play, standingOrder } from '../rules/battle/play.js';
import { hasPart } from '../rules/battle/round.js';
import type { Order, Ruleset } from '../rules/battle/ruleset.js';
import { armyOf } from '../rules/battle/state.js';
import type { Role } from './battle.js';
import type { Seat } from '../battles/access/seat.js';
import { boundsOf, type BoundsView } from './view.js';

/** All that differs by viewer. */
export interface SeatView {
  readonly role: Role;
  readonly army: string | null;
  readonly hero: string | null;
  readonly sealedOrder: Order | null;
  readonly bounds: BoundsView | null;
  readonly plan: { readonly rounds: readonly PlannedRound[] } | null;
  readonly planRefusal: string | null;
}

export function seatViewOf(ruleset: Ruleset, seat: Seat, play: Play): SeatView {
  const { state } = play;
  const army = seat.army === null ? null : armyOf(state, seat.army);
  const sealedOrder = army && standingOrder(ruleset, play, army);
  const plan = play.plans.find((each) => each.army === seat.army);
  return {
    role: seat.role,
    army: seat.army,
    hero: seat.hero,
    sealedOrder,
    bounds: army && hasPart(ruleset, state, army) ? boundsOf(ruleset, state, army) : null,
    plan: plan?.orders.length ? { rounds: roundsOf(plan) } : null,
    planRefusal: sealedOrder ? null : (plan?.refusal ?? null),
  };
}
