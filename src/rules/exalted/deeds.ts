import type { DeedRules } from '../battle/party/party.js';
import { signed, type Summarized, summarized } from '../words.js';
import { type PoolRoll, rollPool, tellPool } from './pool.js';

export interface ExaltedDeedCheck {
  readonly dice: number;
  readonly difficulty: number;
}

/** A deed is worth dice on the tactics roll, as a stunt is. */
export const exaltedDeeds: DeedRules<object, ExaltedDeedCheck, Summarized<PoolRoll>> = {
  phase: 'tactics',
  worth: 2,
  tellWorth: (worth) => `${signed(worth)} ${Math.abs(worth) === 1 ? 'die' : 'dice'}`,
  roll: (check, dice) => summarized(rollPool(dice, check.dice), tellPool),

  resultOf({ difficulty }, { botch, successes }) {
    if (botch) return 'botch';
    return successes >= difficulty ? 'success' : 'failure';
  },

  tellRoll: ({ difficulty }, roll) => `against difficulty ${difficulty} on ${tellPool(roll)}`,
};
