import mergePatch from 'json-merge-patch';
import { asJson } from '../json.js';
import { Refusal, refuseField } from '../refusal.js';
import { oneOf } from '../words.js';
import { changesBetween } from './changes.js';
import { armyChanged, rewound } from './events.js';
import { battleIsOver, checkOrder } from './orders.js';
import { advance, finish, logged, type Play, type SealedOrder } from './play.js';
import type { Ruleset } from './ruleset.js';
import { restored } from './start.js';
import { armyOf, type ArmySetup, type BattleState, sidesOf } from './state.js';

/** A phase's opening, and the `seq` that the next event then took. */
export interface Checkpoint {
  readonly state: BattleState;
  readonly nextSeq: number;
}

function isStillLegal(ruleset: Ruleset, state: BattleState, seal: SealedOrder): boolean {
  try {
    checkOrder(ruleset, state, armyOf(state, seal.army), seal.order);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Applies a JSON merge patch, in which null restores a field's default. */
export function patchArmy(
  ruleset: Ruleset,
  play: Play,
  key: string,
  patch: object,
  note: string | null,
): Play {
  const before = armyOf(play.state, key);
  if (play.state.outcome) throw battleIsOver();

  const merged = mergePatch.apply(asJson(before), asJson(patch)) as ArmySetup;
  const armies = ruleset.muster(
    play.state.armies.map((army) => (army === before ? merged : army)),
    play.state.houseRules,
  );
  const state = { ...play.state, armies };
  const after = armyOf(state, key);
  const fault = ruleset.armyFault?.(after);
  if (fault) throw refuseField('invalid_input', fault.field, fault.message);

  const sealed = play.sealed.filter(
    (seal) => seal.army !== key && isStillLegal(ruleset, state, seal),
  );
  const event = armyChanged(after, changesBetween(before, after), note);
  return advance(ruleset, logged({ ...play, state, sealed }, event));
}

export function endByRuling(play: Play, winner: string | null, note: string | null): Play {
  const { armies, outcome } = play.state;
  if (outcome?.reason === 'ruling' && outcome.winner === winner) return play;
  if (outcome) throw battleIsOver();

  const sides = sidesOf(armies);
  if (winner !== null && !sides.includes(winner)) {
    const message = `must be a side of this battle (${oneOf(sides)}), or null for a draw`;
    throw refuseField('illegal_order', 'winner', message);
  }
  return finish(play, { winner, reason: 'ruling' }, note);
}

export function rewind(ruleset: Ruleset, play: Play, checkpoint: Checkpoint): Play {
  const state = restored(ruleset, checkpoint.state);
  return advance(
    ruleset,
    logged({ ...play, state, sealed: [] }, rewound(state, checkpoint.nextSeq)),
  );
}
