import type { Effort } from '../../../battle/commander.js';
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
import { type Holding, planRound } from './round-game.js';

/** A channel is too scarce to spend for less than this: half a point of the chance to win. */
const WORTH_A_CHANNEL = 0.01;

/** A die's successes have a mean of a half, and this variance. */
const DIE_VARIANCE = 0.45;

/** A poor roll and a good one, a standard deviation either side of the mean, stand for them all. */
export function typicalRolls(dice: number): number[] {
  const poor = Math.max(0, Math.round(dice / 2 - Math.sqrt(DIE_VARIANCE * dice)));
  return [poor, dice - poor];
}

function holding(successes: number, channel: Virtue | null = null, dots = 0): Holding {
  return {
    unallocated: successes,
    channel,
    debt: Math.min(dots, successes),
    allocation: UNREVEALED,
  };
}

/** The Virtue whose channel most raises the round's expected value, against a plain enemy roll. */
export function bestChannel(
  state: ExaltedState,
  army: ExaltedArmy,
  mostLots: number,
  effort: Effort,
): Virtue | null {
  const open = channelsOpenTo(army.commander);
  if (open.length === 0) return null;

  const prospects = new Prospects(state, army);
  const enemyRolls = typicalRolls(tacticsDice(state, opponentOf(state, army), PLAIN_TACTICS));
  function expectedValue(channel: Virtue | null): number {
    const rolls = typicalRolls(tacticsDice(state, army, { ...PLAIN_TACTICS, channel }));
    const values = rolls.flatMap((roll) => {
      const own = holding(roll, channel, dotsIn(army.commander, channel));
      return enemyRolls.map(
        (enemyRoll) =>
          planRound(prospects, [own, holding(enemyRoll)], 'valor', mostLots, effort).value,
      );
    });
    return sum(values) / values.length;
  }

  const values = open.map(expectedValue);
  const best = Math.max(...values);
  return best > expectedValue(null) + WORTH_A_CHANNEL ? itemAt(open, values.indexOf(best)) : null;
}
