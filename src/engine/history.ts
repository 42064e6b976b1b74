import type { StoodOrder } from '../rules/battle/play.js';
import { stepOf } from '../rules/battle/round.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import type { Moment } from '../rules/battle/state.js';
import type { LockedBattle } from '../storage/locked-battle.js';

/** The orders that stood in a phase, or null if it has not been revealed. */
export async function stoodAt(
  ruleset: Ruleset,
  battle: LockedBattle,
  moment: Moment,
): Promise<StoodOrder[] | null> {
  // A round still to come may be too large a number for the store.
  const reached = moment.round <= battle.stored.record.state.round;
  return reached ? battle.stoodOrders(stepOf(ruleset, moment)) : null;
}
