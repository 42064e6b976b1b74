import type { Effort } from '../../../battle/strategist.js';
import { itemAt, sum } from '../../../lists.js';
import {
  type ExaltedArmy,
  type ExaltedState,
  opponentOf,
  UNREVEALED,
  type Virtue,
} from '../../army.js';
import { channelsOpenTo, dotsIn, PLAIN_TACTICS, tacticsDice } from '../../tactics.js';
import { Prospects } from './prospects.js';
import { type Holding, RoundGame } from './round-game.js';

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

export function bestChannel(state: ExaltedState, army: ExaltedArmy, effort: Effort): Virtue | null {
  const known = openings.get(state) ?? new Map<ExaltedArmy, Choice>();
  const choice = known.get(army) ?? weighChannels(state, army);
  if (state.round === 1) openings.set(state, known.set(army, choice));
  effort.spend(choice.work);
  return choice.channel;
}
