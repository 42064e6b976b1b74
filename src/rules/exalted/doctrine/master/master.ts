import { type AdvisedOrder, certainly, type Effort } from '../../../battle/commander.js';
import { phaseOf } from '../../../battle/round.js';
import { type ExaltedArmy, type ExaltedState, opponentOf, VIRTUES } from '../../army.js';
import { allocationOrder } from '../simple.js';
import { exalted } from '../../ruleset.js';
import { PLAIN_TACTICS, tacticsPhase } from '../../tactics.js';
import { bestChannel } from './channel.js';
import { Prospects } from './prospects.js';
import { planRound } from './round-game.js';

/** The most lots that an army's successes are dealt in. With no more successes, play is exact. */
interface Grain {
  readonly allocating: number;
  /** Coarser, because weighing the channels solves up to 45 rounds. */
  readonly channelling: number;
}

const FINE: Grain = { allocating: 30, channelling: 8 };
const COARSE: Grain = { allocating: 4, channelling: 2 };

/** Every order that the master may give in the open phase, and how often it does. */
export function masterOrders(
  state: ExaltedState,
  army: ExaltedArmy,
  effort: Effort,
): AdvisedOrder[] {
  const grain = effort.left > 0 ? FINE : COARSE;
  if (state.phase === tacticsPhase.name) {
    const channel = bestChannel(state, army, grain.channelling, effort);
    return certainly({ ...PLAIN_TACTICS, channel });
  }

  const virtue = VIRTUES.find((name) => name === state.phase);
  if (!virtue || virtue === 'temperance') {
    return certainly(phaseOf(exalted, state).defaults(state, army));
  }
  const holdings = [army, opponentOf(state, army)] as const;
  const { mix } = planRound(new Prospects(state, army), holdings, virtue, grain.allocating, effort);
  return mix.map(({ successes, probability }) => ({
    order: allocationOrder(state, army, virtue, successes),
    probability,
  }));
}
