import { Refusal } from '../refusal.js';
import { type CommandingRole, departure } from './events.js';
import { battleIsOver } from './orders.js';
import { advance, finish, type Play, logged } from './play.js';
import { phaseOf } from './round.js';
import type { Ruleset } from './ruleset.js';
import { type Army, armyOf, isFighting, lastStanding } from './state.js';

export function concede(ruleset: Ruleset, play: Play, key: string, by: CommandingRole): Play {
  const { state } = play;
  const army = armyOf(state, key);
  if (army.status === 'conceded') return play;
  if (state.outcome) throw battleIsOver();
  if (!isFighting(army)) {
    throw new Refusal('not_awaited', `${army.name} already left the battle (${army.status}).`);
  }

  const conceded: Army = { ...army, status: 'conceded' };
  const armies = state.armies.map((other) => (other === army ? conceded : other));
  const sealed = phaseOf(ruleset, state).aimed
    ? []
    : play.sealed.filter((seal) => seal.army !== key);
  const left = logged({ ...play, state: { ...state, armies }, sealed }, ...departure(conceded, by));
  const outcome = lastStanding(armies);
  return outcome ? finish(left, outcome) : advance(ruleset, left);
}
