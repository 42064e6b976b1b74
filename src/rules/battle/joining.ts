import { MAX_ARMIES } from '../limits.js';
import { itemAt } from '../lists.js';
import { Refusal } from '../refusal.js';
import { armyJoined } from './events.js';
import { battleIsOver } from './orders.js';
import { logged, type Play } from './play.js';
import type { Ruleset } from './ruleset.js';
import { checkRecruit } from './start.js';
import type { Army, ArmySetup } from './state.js';

/** Brings an army onto the field. It has a part in the open phase if the phase gives it one. */
export function addArmy(ruleset: Ruleset, play: Play, setup: ArmySetup): Play {
  const { state } = play;
  if (state.outcome) throw battleIsOver();
  if (state.armies.length >= MAX_ARMIES) {
    throw new Refusal('invalid_input', `This battle has ${MAX_ARMIES} armies, which is the most.`);
  }
  const armies = ruleset.muster([...state.armies, setup], state.houseRules);
  const army: Army = itemAt(armies, state.armies.length);
  checkRecruit(ruleset, state.armies, army);
  return logged({ ...play, state: { ...state, armies } }, armyJoined(state, army));
}
