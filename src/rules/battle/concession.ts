import { carryOn } from './advance.js';
import { type CommandingRole, departure } from './events.js';
import { battleIsOver, hasLeft } from './orders.js';
import { logged, type Play } from './play.js';
import type { Ruleset } from './ruleset.js';
import { affectedByLeaving, amend } from './seals.js';
import { type Army, armyOf, isFighting } from './state.js';

export function concede(ruleset: Ruleset, play: Play, key: string, by: CommandingRole): Play {
  const { state } = play;
  const army = armyOf(state, key);
  if (army.status === 'conceded') return play;
  if (state.outcome) throw battleIsOver();
  if (!isFighting(army)) throw hasLeft(army);

  const conceded: Army = { ...army, status: 'conceded' };
  const armies = state.armies.map((other) => (other === army ? conceded : other));
  const affected = affectedByLeaving(ruleset, state, key);
  const { play: left, unsealed } = amend(ruleset, play, { ...state, armies }, affected);
  return carryOn(ruleset, logged(left, ...departure(conceded, by, unsealed)));
}
