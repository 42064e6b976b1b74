import { hasReachedBreakingPoint } from '../battle/breaking-point.js';
import type { Move, Phase } from '../battle/ruleset.js';
import { armyOf, type ArmyStatus, diceModeOf, isFighting, lastStanding } from '../battle/state.js';
import { capitalized, summarized } from '../words.js';
import type { MoraleSkill, OpenQuestArmy, OpenQuestCommander, OpenQuestState } from './army.js';
import {
  type Check,
  type Grade,
  rollCheck,
  succeeded,
  tellCheck,
  tellCheckRoll,
  tenthOf,
} from './check.js';
import { aftermath, type MoraleRolled } from './events.js';
import type { OpenQuestHouseRules } from './house-rules.js';

export interface MoraleOrder {
  readonly skill: MoraleSkill;
  readonly modifier: number;
  readonly fightOn: boolean;
  readonly faces: readonly number[] | null;
}

type MoraleMove = Move<OpenQuestState, MoraleOrder, Check>;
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
): OpenQuestArmy {
  const lost = succeeded({ grade }) ? 0 : tenthOf(army.strength);
  return {
    ...army,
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

function moraleRolled({ army, order, roll }: MoraleMove, after: OpenQuestArmy): MoraleRolled {
  const skill = capitalized(order.skill);
  return {
    type: 'morale_rolled',
    army: army.key,
    summary: `${army.name} checked morale with ${skill} and rolled ${tellCheckRoll(roll)}. ${tellNerve(roll, after)}.`,
    dice: diceModeOf(army),
    roll: summarized(roll, tellCheck),
    skill: order.skill,
  };
}

export const moralePhase: Phase<OpenQuestState, MoraleOrder, Check> = {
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
    faces: null,
  }),

  fault(_state, { commander }, { skill }) {
    if (commander[skill] !== null) return null;
    const message = `must be ${bestSkill(commander)}: the commander has no ${capitalized(skill)}`;
    return { field: 'skill', message };
  },

  roll: (state, { commander }, { skill, modifier }, dice) =>
    rollCheck(dice, commander[skill] ?? 0, modifier, state.houseRules),

  resolve(state, moves) {
    const armies = state.armies.map((army) => {
      const move = moves.find((candidate) => candidate.army === army);
      return move ? afterMorale(army, move.roll.grade, move.order.fightOn, state.houseRules) : army;
    });
    return { ...state, armies, outcome: lastStanding(armies) };
  },

  report: (_before, moves, after) =>
    moves.flatMap((move) => {
      const army = armyOf(after, move.army.key);
      return [moraleRolled(move, army), ...aftermath(move.army, after)];
    }),
};
