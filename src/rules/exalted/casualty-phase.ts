import {
  breakingPointOf,
  type BreakingRule,
  hasReachedBreakingPoint,
  type Headcount,
  noteBreaking,
} from '../battle/breaking-point.js';
import { casualtiesTaken, departure } from '../battle/events.js';
import type { Move, Phase } from '../battle/ruleset.js';
import { armyOf, diceModeOf, lastStanding } from '../battle/state.js';
import { summarized } from '../words.js';
import { type ExaltedArmy, type ExaltedState, opponentOf, revised, withArmies } from './army.js';
import {
  type CasualtyPool,
  type CasualtyRoll,
  type Ranks,
  rollCasualty,
  tellCasualty,
  tellCasualtyDice,
} from './casualty.js';
import type { CasualtiesRolled } from './events.js';

/** Compares each share lost ÷ its breaking point, crosswise and in big integers, so level is exact. */
function isFurtherPast(army: Headcount, enemy: Headcount, rule: BreakingRule): boolean {
  const weighed = (one: Headcount, other: Headcount): bigint =>
    BigInt(one.startingStrength - one.strength) *
    BigInt(other.startingStrength * breakingPointOf(other, rule));
  return weighed(army, enemy) > weighed(enemy, army);
}

/** What the Casualty rolls make of an army, given the men that they left to it and its enemy. */
export function statusAfterCasualties(
  army: Headcount,
  enemy: Headcount,
  rule: BreakingRule,
): 'fighting' | 'routed' | 'destroyed' {
  if (army.strength === 0) return 'destroyed';
  if (enemy.strength === 0 || !hasReachedBreakingPoint(army, rule)) return 'fighting';
  const outlasts = hasReachedBreakingPoint(enemy, rule) && isFurtherPast(enemy, army, rule);
  return outlasts ? 'fighting' : 'routed';
}

export interface CasualtyOrder {
  readonly faces: readonly number[] | null;
}

type CasualtyMove = Move<ExaltedState, CasualtyOrder, CasualtyRoll>;

const SERVER_ROLLS: CasualtyOrder = { faces: null };

export function casualtyPoolOf(state: ExaltedState, army: ExaltedArmy): CasualtyPool {
  return {
    red: opponentOf(state, army).allocation.valor ?? 0,
    black: army.allocation.black ?? 0,
    subtract: army.allocation.subtract ?? 0,
  };
}

export function ranksOf(state: ExaltedState, army: ExaltedArmy): Ranks {
  const { strength, startingStrength } = army;
  return { strength, startingStrength, enemyStrength: opponentOf(state, army).strength };
}

function afterCasualties(state: ExaltedState, moves: readonly CasualtyMove[]): ExaltedArmy[] {
  const armies = moves.map(({ army, roll }) =>
    revised(army, { strength: army.strength - (roll.menLost ?? 0) }),
  );
  return armies.map((army) => {
    const status = statusAfterCasualties(army, opponentOf({ armies }, army), state.houseRules);
    return status === army.status ? army : revised(army, { status });
  });
}

function casualtiesRolled({ army, roll }: CasualtyMove): CasualtiesRolled {
  const spared = roll.menLost === 0 ? ' Nobody was lost.' : '';
  return {
    type: 'casualties_rolled',
    army: army.key,
    summary: `${army.name} rolled for casualties: ${tellCasualtyDice(roll)}${spared}`,
    dice: diceModeOf(army),
    roll: summarized(roll, tellCasualty),
  };
}

export const casualtyPhase: Phase<ExaltedState, CasualtyOrder, CasualtyRoll> = {
  name: 'casualty',
  task: 'roll for casualties',
  armies: (state) => state.armies,
  defaults: () => SERVER_ROLLS,
  only: (_state, army) => (diceModeOf(army) === 'server' ? SERVER_ROLLS : null),

  bounds(state, army) {
    const { red, black } = casualtyPoolOf(state, army);
    return { diceToRoll: 1 + red + black };
  },

  roll: (state, army, _order, dice) =>
    rollCasualty(dice, casualtyPoolOf(state, army), ranksOf(state, army), state.houseRules),

  resolve(state, moves) {
    const armies = afterCasualties(state, moves);
    return withArmies(state, armies, lastStanding(armies));
  },

  report: (_before, moves, after) =>
    moves.flatMap((move) => {
      const army = armyOf(after, move.army.key);
      const { menLost } = move.roll;
      const taken = casualtiesTaken(army, menLost ?? 0);
      return [
        casualtiesRolled(move),
        ...(menLost ? [noteBreaking(taken, move.army, army.strength, after.houseRules)] : []),
        ...departure(army),
      ];
    }),
};
