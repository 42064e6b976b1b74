import { tellDeeds } from '../battle/party/events.js';
import type { SpentDeed } from '../battle/party/party.js';
import { deedsToSpend, grantedDeeds } from '../battle/party/roster.js';
import type { Move, Phase } from '../battle/ruleset.js';
import { armyOf, diceModeOf } from '../battle/state.js';
import { sum } from '../lists.js';
import type { Fault } from '../refusal.js';
import { capitalized, oneOf, summarized } from '../words.js';
import {
  type ExaltedArmy,
  type ExaltedCommander,
  type ExaltedState,
  opponentOf,
  revised,
  type Virtue,
  VIRTUES,
  withArmies,
} from './army.js';
import { exaltedDeeds } from './deeds.js';
import { objectiveDesignated, type TacticsRolled } from './events.js';
import { type PoolRoll, rollPool, tellPool } from './pool.js';

const MAX_SIZE_DICE = 10;
const BONUS_FIELDS = ['bonusDice', 'bonusSuccesses'] as const;

export interface TacticsOrder {
  readonly channel: Virtue | null;
  readonly bonusDice: number;
  readonly bonusSuccesses: number;
  readonly designate: string | null;
  readonly faces: readonly number[] | null;
}

type TacticsMove = Move<ExaltedState, TacticsOrder, PoolRoll>;

export const PLAIN_TACTICS: TacticsOrder = {
  channel: null,
  bonusDice: 0,
  bonusSuccesses: 0,
  designate: null,
  faces: null,
};

function sizeDice(state: ExaltedState, army: ExaltedArmy): number {
  if (state.houseRules.sizeBonus === 'none') return 0;
  const enemy = opponentOf(state, army).strength;
  let dice = 0;
  while (dice < MAX_SIZE_DICE && army.strength >= enemy * 2 ** (dice + 1)) dice++;
  return dice;
}

export function dotsIn({ virtues }: ExaltedCommander, virtue: Virtue | null): number {
  return virtue === null ? 0 : (virtues?.[virtue] ?? 0);
}

export function tacticsDice(state: ExaltedState, army: ExaltedArmy, order: TacticsOrder): number {
  const { commander } = army;
  const standing = commander.intelligence + commander.lore + army.bonusDice + sizeDice(state, army);
  const deeds = sum(grantedDeeds(state, army).map(({ worth }) => worth));
  return Math.max(0, standing + deeds + order.bonusDice + dotsIn(commander, order.channel));
}

export function channelsOpenTo(commander: ExaltedCommander): Virtue[] {
  if (commander.willpower === 0) return [];
  return VIRTUES.filter((virtue) => dotsIn(commander, virtue) > 0 && commander.channels?.[virtue]);
}

function channelFault(commander: ExaltedCommander, virtue: Virtue): Fault | null {
  const open = channelsOpenTo(commander);
  if (open.includes(virtue)) return null;
  const name = capitalized(virtue);
  const cause =
    dotsIn(commander, virtue) === 0
      ? `the commander's virtues give no dots in ${name}`
      : `the commander has no ${commander.willpower === 0 ? 'Willpower' : `${name} channels`} left`;
  const remedy = open.length > 0 ? `channel ${oneOf(open)}, or leave it out` : 'leave it out';
  return { field: 'channel', message: `cannot be ${virtue}, because ${cause}: ${remedy}` };
}

function spendChannel(commander: ExaltedCommander, virtue: Virtue | null): ExaltedCommander {
  const { channels, willpower } = commander;
  if (virtue === null || channels === null) return commander;
  return {
    ...commander,
    willpower: willpower === null ? null : willpower - 1,
    channels: { ...channels, [virtue]: (channels[virtue] ?? 0) - 1 },
  };
}

function afterTactics({ army, order, roll }: TacticsMove): ExaltedArmy {
  return revised(army, {
    commander: spendChannel(army.commander, order.channel),
    successes: roll.successes,
    unallocated: roll.successes,
    channel: order.channel,
    debt: Math.min(dotsIn(army.commander, order.channel), roll.successes),
    objective: order.designate ?? army.objective,
  });
}

function tacticsRolled(
  army: ExaltedArmy,
  roll: PoolRoll,
  deeds: readonly SpentDeed[],
): TacticsRolled {
  const virtue = army.channel && capitalized(army.channel);
  const channels = virtue ? `channelled ${virtue} and ` : '';
  const owes = virtue && army.debt > 0 ? ` At least ${army.debt} must go to ${virtue}.` : '';
  return {
    type: 'tactics_rolled',
    army: army.key,
    summary: `${army.name} ${channels}rolled tactics on ${tellPool(roll)}${owes}${tellDeeds(exaltedDeeds, deeds)}`,
    dice: diceModeOf(army),
    roll: summarized(roll, tellPool),
    channel: army.channel,
    deeds,
  };
}

export const tacticsPhase: Phase<ExaltedState, TacticsOrder, PoolRoll> = {
  name: 'tactics',
  task: 'roll tactics',
  armies: (state) => state.armies,
  bounds: (state, army) => ({ diceToRoll: tacticsDice(state, army, PLAIN_TACTICS) }),
  defaults: () => PLAIN_TACTICS,

  fault(state, army, { channel, designate }) {
    if (designate !== null && state.round > 1) {
      const message = 'is free only in round 1: from now on, designate in the objective phase';
      return { field: 'designate', message };
    }
    return channel && channelFault(army.commander, channel);
  },

  claim: (order) => BONUS_FIELDS.find((field) => order[field]) ?? null,

  roll: (state, army, order, dice) =>
    rollPool(dice, tacticsDice(state, army, order), order.bonusSuccesses),

  resolve: (state, moves) => withArmies(state, moves.map(afterTactics)),

  report: (before, moves, after) =>
    moves.flatMap(({ army, order, roll }) => [
      ...(order.designate === null ? [] : [objectiveDesignated(army, order.designate)]),
      tacticsRolled(armyOf(after, army.key), roll, deedsToSpend(before, army)),
    ]),
};
