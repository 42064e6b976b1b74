import { type AdvisedOrder, certainly, type Effort } from '../../../battle/strategist.js';
import { phaseOf } from '../../../battle/round.js';
import { itemAt } from '../../../lists.js';
import { type ExaltedArmy, type ExaltedState, VIRTUES } from '../../army.js';
import { exalted } from '../../ruleset.js';
import { PLAIN_TACTICS, tacticsPhase } from '../../tactics.js';
import { bestChannel } from './channel.js';
import { Prospects } from './prospects.js';
import { type ChosenVirtue, type Mix, RoundGame } from './round-game.js';
import type { SurvivalClocks } from './survival-clock.js';

/** The most lots that an army's successes are dealt in. With no more successes, play is exact. */
const FINE = 12;
const COARSE = 4;

type BothOrders = readonly [first: AdvisedOrder[], second: AdvisedOrder[]];

/**
 * One equilibrium gives both armies' orders, so a second master takes the first one's. It is kept
 * with the effort that paid for it, so that no battle's count depends on what another has thought.
 */
const lastThought = new WeakMap<Effort, { state: ExaltedState; orders: BothOrders }>();

function equilibrium(
  state: ExaltedState,
  virtue: ChosenVirtue,
  lots: number,
  effort: Effort,
): BothOrders {
  const [first, second] = [itemAt(state.armies, 0), itemAt(state.armies, 1)];
  const prospects = new Prospects(state, first);
  const game = new RoundGame(prospects, lots);
  const { own, enemy } = game.plan(first, second, virtue);
  effort.spend(game.work);
  const ordersOf = (
    mix: Mix,
    survival: SurvivalClocks,
    { allocation }: ExaltedArmy,
  ): AdvisedOrder[] =>
    mix.map(({ successes, probability }) => ({
      order:
        virtue === 'compassion'
          ? survival.against(allocation.valor ?? 0, successes).split
          : { successes },
      probability,
    }));
  return [
    ordersOf(own, prospects.survival, second),
    ordersOf(enemy, prospects.enemySurvival, first),
  ];
}

/** Every order that the master may give in the open phase, and how often it does. */
export function masterOrders(
  state: ExaltedState,
  army: ExaltedArmy,
  effort: Effort,
): AdvisedOrder[] {
  if (state.phase === tacticsPhase.name) {
    const channel = bestChannel(state, army, effort);
    return certainly({ ...PLAIN_TACTICS, channel });
  }

  const virtue = VIRTUES.find((name) => name === state.phase);
  if (!virtue || virtue === 'temperance') {
    return certainly(phaseOf(exalted, state).defaults(state, army));
  }
  let thought = lastThought.get(effort);
  if (thought?.state !== state) {
    thought = {
      state,
      orders: equilibrium(state, virtue, effort.left > 0 ? FINE : COARSE, effort),
    };
    lastThought.set(effort, thought);
  }
  return itemAt(
    thought.orders,
    state.armies.findIndex(({ key }) => key === army.key),
  );
}
