import { refuseField } from '../refusal.js';
import { folded } from '../words.js';
import { battleStarted } from './events.js';
import { logged, open, type Play, resume } from './play.js';
import type { Ruleset } from './ruleset.js';
import { type Army, type ArmySetup, type BattleState, lastStanding, type Setup } from './state.js';

/** "Rome" and "rome " are more likely a slip than two enemies. Keys are exact, so "a" may fight "A". */
function areSidesAlike(one: Army, other: Army): boolean {
  if (one.side === other.side || (one.side === one.key && other.side === other.key)) return false;
  return folded(one.side) === folded(other.side);
}

/** Turns a setup into the opening of round 1, or refuses one that cannot be played. */
export function deploy<State extends BattleState, A extends ArmySetup>(
  ruleset: Ruleset<State, A>,
  setup: Setup<A, State['houseRules']>,
): State {
  const state = ruleset.start(setup);
  state.armies.forEach((army, index) => {
    if (state.armies.findIndex(({ key }) => key === army.key) < index) {
      const message = `repeats "${army.key}": give each army a key of its own`;
      throw refuseField('invalid_input', `armies.${index}.key`, message);
    }
    const namesake = state.armies.slice(0, index).find((other) => areSidesAlike(other, army));
    if (namesake) {
      const message = `is "${army.side}", and another is "${namesake.side}": spell allies' sides exactly alike, and enemies' differently`;
      throw refuseField('invalid_input', `armies.${index}.side`, message);
    }
    const fault = ruleset.armyFault?.(army);
    if (fault) throw refuseField('invalid_input', `armies.${index}.${fault.field}`, fault.message);
  });
  if (lastStanding(state.armies)) {
    throw refuseField('invalid_input', 'armies', 'must hold fighting armies of two sides or more');
  }
  return state;
}

export function startBattle(ruleset: Ruleset, setup: Setup, seed: string): Play {
  const state = deploy(ruleset, setup);
  return open(logged(resume(state, { seed, sealed: [] }), battleStarted(state)), state);
}

/** A stored state, with the defaults of whatever fields its game has gained since. */
export function restored<State extends BattleState>(ruleset: Ruleset<State>, state: State): State {
  const fresh = ruleset.start(state);
  return { ...fresh, ...state, houseRules: fresh.houseRules, armies: fresh.armies };
}
