import { hasReachedBreakingPoint } from '../battle/breaking-point.js';
import { tellDeeds } from '../battle/party/events.js';
import type { SpentDeed } from '../battle/party/party.js';
import { deedsToSpend, grantedDeeds } from '../battle/party/roster.js';
import type { Move, Phase } from '../battle/ruleset.js';
import { armyOf, type ArmyStatus, diceModeOf, isFighting, lastStanding } from '../battle/state.js';
import { sum } from '../lists.js';
import { capitalized } from '../words.js';
import {
  type MoraleSkill,
  type OpenQuestArmy,
  type OpenQuestCommander,
  type OpenQuestState,
  revised,
} from './army.js';
import { type Check, checkOf, type Grade, succeeded, tellCheckRoll, tenthOf } from './check.js';
import { openQuestDeeds } from './deeds.js';
import { aftermath, type MoraleRolled } from './events.js';
import {
  afterAttempt,
  type Attempt,
  attemptOf,
  type Rerollable,
  rerollFault,
  rollsOf,
  tellFirstCheck,
  throwsFor,
} from './hero-points.js';
import type { OpenQuestHouseRules } from './house-rules.js';

export interface MoraleOrder extends Rerollable {
  readonly skill: MoraleSkill;
  readonly modifier: number;
  readonly fightOn: boolean;
}

type MoraleMove = Move<OpenQuestState, MoraleOrder, Attempt>;
type Cornered = Pick<OpenQuestHouseRules, 'cornered'>;

export function bestSkill({ influence, performance }: OpenQuestCommander): MoraleSkill {
  return (performance ?? -1) > (influence ?? -1) ? 'performance' : 'influence';
}

function statusAfter(
  { canRetreat }: OpenQuestArmy,
  grade: Grade,
  fightOn: boolean,
  { cornered }: Cornered,
): ArmyStatus {
  const holds = succeeded({ grade });
  if (!canRetreat) {
    return fightOn && (holds || cornered === 'fights_on') ? 'fighting' : 'surrendered';
  }
  if (!holds) return 'routed';
  return fightOn && grade === 'critical' ? 'fighting' : 'retreated';
}

export function afterMorale(
  army: OpenQuestArmy,
  grade: Grade,
  fightOn: boolean,
  houseRules: Cornered,
): Pick<OpenQuestArmy, 'status' | 'strength' | 'lostInRout'> {
  const lost = succeeded({ grade }) ? 0 : tenthOf(army.strength);
  return {
    status: statusAfter(army, grade, fightOn, houseRules),
    strength: army.strength - lost,
    lostInRout: army.lostInRout + lost,
  };
}

function tellNerve(check: Check, after: OpenQuestArmy): string {
  if (succeeded(check)) return isFighting(after) ? 'The army fights on' : 'The army kept its order';
  return isFighting(after)
    ? 'The army broke, but has nowhere to run and fights on'
    : 'The army broke';
}

export function moraleDeedsWorth(state: OpenQuestState, army: OpenQuestArmy): number {
  return sum(grantedDeeds(state, army, 'morale').map(({ worth }) => worth));
}

function moraleRolled(
  { army, order, roll }: MoraleMove,
  after: OpenQuestArmy,
  deeds: readonly SpentDeed[],
): MoraleRolled {
  const skill = capitalized(order.skill);
  return {
    type: 'morale_rolled',
    army: army.key,
    summary: `${army.name} checked morale with ${skill} and rolled ${tellFirstCheck(roll)}${tellCheckRoll(roll.check)}. ${tellNerve(roll.check, after)}.${tellDeeds(openQuestDeeds, deeds)}`,
    dice: diceModeOf(army),
    ...rollsOf(roll),
    skill: order.skill,
    deeds,
  };
}

export const moralePhase: Phase<OpenQuestState, MoraleOrder, Attempt> = {
  name: 'morale',
  task: 'check morale after a lost engagement',
  armies: ({ armies, beaten, houseRules }) =>
    armies.filter(
      (army) =>
        isFighting(army) && beaten.includes(army.key) && hasReachedBreakingPoint(army, houseRules),
    ),
  bounds: () => ({ diceToRoll: 1 }),

  defaults: (_state, { commander }) => ({
    skill: bestSkill(commander),
    modifier: 0,
    fightOn: true,
    reroll: false,
    faces: null,
  }),

  fault(_state, army, order) {
    const [{ commander }, { skill }] = [army, order];
    if (commander[skill] !== null) return rerollFault(army, order);
    const message = `must be ${bestSkill(commander)}: the commander has no ${capitalized(skill)}`;
    return { field: 'skill', message };
  },

  claim: ({ modifier }) => (modifier ? 'modifier' : null),

  roll: (state, army, order, dice) =>
    attemptOf(throwsFor(army, order, dice), (face) =>
      checkOf(
        face,
        army.commander[order.skill] ?? 0,
        order.modifier + moraleDeedsWorth(state, army),
        state.houseRules,
      ),
    ),

  resolve(state, moves) {
    const armies = state.armies.map((army) => {
      const move = moves.find((candidate) => candidate.army === army);
      if (!move) return army;
      const { roll, order } = move;
      const result = afterMorale(army, roll.check.grade, order.fightOn, state.houseRules);
      return revised(afterAttempt(army, roll), result);
    });
    return { ...state, armies, outcome: lastStanding(armies) };
  },

  report: (before, moves, after) =>
    moves.flatMap((move) => {
      const army = armyOf(after, move.army.key);
      return [
        moraleRolled(move, army, deedsToSpend(before, move.army, 'morale')),
        ...aftermath(move.army, after),
      ];
    }),
};
