import { casualtiesTaken, departure } from '../battle/events.js';
import type { Move, Phase } from '../battle/ruleset.js';
import { armyOf, diceModeOf, lastStanding } from '../battle/state.js';
import { summarized } from '../words.js';
import { type ExaltedArmy, type ExaltedState, opponentOf, revised, withArmies } from './army.js';
import {
  type CasualtyPool,
  type CasualtyRoll,
  rollCasualty,
  tellCasualty,
  tellCasualtyDice,
} from './casualty.js';
import type { CasualtiesRolled } from './events.js';

export interface CasualtyOrder {
  readonly faces: readonly number[] | null;
}

type CasualtyMove = Move<ExaltedState, CasualtyOrder, CasualtyRoll>;

const SERVER_ROLLS: CasualtyOrder = { faces: null };

function casualtyPoolOf(state: ExaltedState, army: ExaltedArmy): CasualtyPool {
  return {
    red: opponentOf(state, army).allocation.valor ?? 0,
    black: army.allocation.black ?? 0,
    subtract: army.allocation.subtract ?? 0,
  };
}

function afterCasualties({ army, roll }: CasualtyMove): ExaltedArmy {
  const strength = army.strength - (roll.menLost ?? 0);
  return revised(army, { strength, status: strength === 0 ? 'destroyed' : army.status });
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
    rollCasualty(dice, casualtyPoolOf(state, army), army, state.houseRules),

  resolve(state, moves) {
    const armies = moves.map(afterCasualties);
    return withArmies(state, armies, lastStanding(armies));
  },

  report: (_before, moves, after) =>
    moves.flatMap((move) => {
      const army = armyOf(after, move.army.key);
      const { menLost } = move.roll;
      return [
        casualtiesRolled(move),
        ...(menLost ? [casualtiesTaken(army, menLost)] : []),
        ...departure(army),
      ];
    }),
};
