import { type PlannedRound, roundsOf } from '../rules/battle/plans/give.js';
import { sealedOrderOf } from '../rules/battle/play.js';
import { hasPart } from '../rules/battle/round.js';
import type { Order } from '../rules/battle/ruleset.js';
import { armyOf } from '../rules/battle/state.js';
import { playOf, type StoredBattle } from './battle.js';
import { type Game, orderDtoOf } from './game.js';
import { typed } from './input/unions.js';
import type { Role, Seat } from './seats.js';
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

export function seatViewOf(game: Game, seat: Seat, battle: StoredBattle): SeatView {
  const { ruleset } = game;
  const play = playOf(ruleset, battle);
  const { state } = play;
  const army = seat.army === null ? null : armyOf(state, seat.army);
  const sealedOrder = army && sealedOrderOf(ruleset, play, army);
  const plan = play.plans.find((each) => each.army === seat.army);
  return {
    role: seat.role,
    army: seat.army,
    hero: seat.hero,
    sealedOrder: sealedOrder && typed(sealedOrder, orderDtoOf(game, state)),
    bounds: army && hasPart(ruleset, state, army) ? boundsOf(ruleset, state, army) : null,
    plan: plan?.orders.length ? typed({ rounds: roundsOf(plan) }, game.plan) : null,
    planRefusal: sealedOrder ? null : (plan?.refusal ?? null),
  };
}
