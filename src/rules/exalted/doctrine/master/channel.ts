import type { Effort } from '../../../battle/commander.js';
import { itemAt, sum } from '../../../lists.js';
import { type Chance, meanOf, tidy } from '../../../odds/distribution.js';
import {
  type ExaltedArmy,
  type ExaltedState,
  opponentOf,
  UNREVEALED,
  type Virtue,
} from '../../army.js';
import { successChances } from '../../odds/pool.js';
import { channelsOpenTo, dotsIn, PLAIN_TACTICS, tacticsDice } from '../../tactics.js';
import { Prospects } from './prospects.js';
import { type Holding, planRound } from './round-game.js';

/** A channel is too scarce to spend for less than this: half a point of the chance to win. */
const WORTH_A_CHANNEL = 0.01;

/**
 * A low, a middling and a high roll, weighted to have the pool's exact mean and variance. They stand
 * for all its rolls as in Gauss-Hermite quadrature, which cuts hundreds of rounds to solve to nine.
 */
export function typicalRolls(dice: number): Chance[] {
  const chances = successChances(dice);
  if (dice === 0) return [{ value: 0, probability: 1 }];

  const mean = meanOf(chances);
  const reach = Math.sqrt(3 * meanOf(chances, (successes) => (successes - mean) ** 2));
  const middle = Math.ceil(tidy(mean));
  const values = [
    Math.max(0, Math.round(mean - reach)),
    middle,
    Math.max(middle + 1, Math.round(mean + reach)),
  ];
  return values.map((value, index) => {
    const [a, b] = [itemAt(values, (index + 1) % 3), itemAt(values, (index + 2) % 3)];
    const weight = (roll: number): number =>
      ((roll - a) * (roll - b)) / ((value - a) * (value - b));
    return { value, probability: meanOf(chances, weight) };
  });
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
    const values = rolls.flatMap((roll) =>
      enemyRolls.map((enemyRoll) => {
        const own = holding(roll.value, channel, dotsIn(army.commander, channel));
        const { value } = planRound(
          prospects,
          [own, holding(enemyRoll.value)],
          'valor',
          mostLots,
          effort,
        );
        return roll.probability * enemyRoll.probability * value;
      }),
    );
    return sum(values);
  }

  const values = open.map(expectedValue);
  const best = Math.max(...values);
  return best > expectedValue(null) + WORTH_A_CHANNEL ? itemAt(open, values.indexOf(best)) : null;
}
