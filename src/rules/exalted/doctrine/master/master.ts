import { phaseOf } from '../../../battle/round.js';
import { type AdvisedOrder, certainly, type Effort } from '../../../battle/strategist.js';
import { itemAt, sum } from '../../../lists.js';
import {
  type ExaltedArmy,
  type ExaltedState,
  opponentOf,
  UNREVEALED,
  type Virtue,
  VIRTUES,
} from '../../army.js';
import { exalted } from '../../ruleset.js';
import { channelsOpenTo, dotsIn, PLAIN_TACTICS, tacticsDice, tacticsPhase } from '../../tactics.js';
import { type ChosenVirtue, type Holding, type Mix, Prospects, RoundGame } from './round-game.js';
import type { SurvivalClocks } from './survival-clock.js';

/** A channel is too scarce to spend for less than this: half a point of the chance to win. */
const WORTH_A_CHANNEL = 0.01;

/** Coarse, because weighing the channels solves up to ten rounds. */
const LOTS = 2;

/** A die's successes have a mean of a half, and this variance. */
const DIE_VARIANCE = 0.45;

/** A poor roll and a good one, a standard deviation either side of the mean, stand for them all. */
export function typicalRolls(dice: number): number[] {
  const poor = Math.max(0, Math.round(dice / 2 - Math.sqrt(DIE_VARIANCE * dice)));
  return [poor, dice - poor];
}

interface Choice {
  readonly channel: Virtue | null;
  readonly work: number;
}

function holding({ commander }: ExaltedArmy, channel: Virtue | null, successes: number): Holding {
  const debt = Math.min(dotsIn(commander, channel), successes);
  return { unallocated: successes, channel, debt, allocation: UNREVEALED };
}

/** The Virtue whose channel most raises the round's expected value, against the enemy's mean roll. */
function weighChannels(state: ExaltedState, army: ExaltedArmy): Choice {
  const open = channelsOpenTo(army.commander);
  if (open.length === 0) return { channel: null, work: 0 };

  const game = new RoundGame(new Prospects(state, army), LOTS);
  const enemy = opponentOf(state, army);
  // Of the simple guesses at another master's channel, this one wins the most battles.
  const expected = enemy.doctrine === 'master' ? channelsOpenTo(enemy.commander) : [];
  const guess = expected.includes('conviction') ? 'conviction' : null;
  const enemyDice = tacticsDice(state, enemy, { ...PLAIN_TACTICS, channel: guess });
  function expectedValue(channel: Virtue | null): number {
    const rolls = typicalRolls(tacticsDice(state, army, { ...PLAIN_TACTICS, channel }));
    const values = rolls.map((roll, index) => {
      // The enemy's mean is rounded up against the poor roll, and down against the good one.
      const enemyRoll = Math.ceil((enemyDice - index) / 2);
      return game.value(holding(army, channel, roll), holding(enemy, guess, enemyRoll), 'valor');
    });
    return sum(values) / values.length;
  }

  const values = open.map(expectedValue);
  const best = Math.max(...values);
  const pays = best > expectedValue(null) + WORTH_A_CHANNEL;
  return { channel: pays ? itemAt(open, values.indexOf(best)) : null, work: game.work };
}

/** Every trial of a forecast opens alike. Each still pays, so that no count depends on this. */
const openings = new WeakMap<ExaltedState, Map<ExaltedArmy, Choice>>();

function bestChannel(state: ExaltedState, army: ExaltedArmy, effort: Effort): Virtue | null {
  const known = openings.get(state) ?? new Map<ExaltedArmy, Choice>();
  const choice = known.get(army) ?? weighChannels(state, army);
  if (state.round === 1) openings.set(state, known.set(army, choice));
  effort.spend(choice.work);
  return choice.channel;
}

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
