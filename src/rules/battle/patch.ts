import mergePatch from 'json-merge-patch';
import { asJson } from '../json.js';
import { MAX_MEN_IN_ALL, MAX_STRENGTH } from '../limits.js';
import { refuseField } from '../refusal.js';
import { figure } from '../words.js';
import { carryOn } from './advance.js';
import { changesBetween, tellChanges } from './changes.js';
import { armyChanged, departure } from './events.js';
import { battleIsOver } from './orders.js';
import { logged, type Play } from './play.js';
import { hasPart, phaseOf } from './round.js';
import type { Ruleset } from './ruleset.js';
import { affectedByLeaving, amend } from './seals.js';
import { type Army, armyOf, type ArmySetup, type BattleState, isFighting } from './state.js';

/** A JSON merge patch, in which null restores a field's default, and men gained or lost. */
export interface ArmyPatch {
  readonly reinforcements?: number;
  readonly losses?: number;
  readonly [field: string]: unknown;
}

/** The fields that no order depends on. */
const LABELS = ['name', 'commander.name'];

const COUNTS_OF_MEN = ['strength', 'reinforcements', 'losses'];

function checkPatch(army: Army, patch: ArmyPatch): void {
  const [count, another] = COUNTS_OF_MEN.filter((field) => field in patch);
  if (another) {
    throw refuseField('invalid_input', another, `does not go with ${count}: send one of them`);
  }
  const revival = count ?? ('status' in patch ? 'status' : null);
  if (army.status === 'destroyed' && revival) {
    const message = `cannot change, because nothing is left of ${army.name}: rewind to before it was destroyed`;
    throw refuseField('illegal_order', revival, message);
  }
}

function reinforced(army: Army, men: number): Army {
  const [strength, startingStrength] = [army.strength + men, army.startingStrength + men];
  if (strength <= MAX_STRENGTH && startingStrength <= MAX_MEN_IN_ALL) {
    return { ...army, strength, startingStrength };
  }
  const message = `must leave the army at most ${figure(MAX_STRENGTH)} men, and ${figure(MAX_MEN_IN_ALL)} with its losses`;
  throw refuseField('invalid_input', 'reinforcements', message);
}

function withArmy(ruleset: Ruleset, state: BattleState, changed: ArmySetup): BattleState {
  const armies = state.armies.map((army) => (army.key === changed.key ? changed : army));
  return { ...state, armies: ruleset.muster(armies, state.houseRules) };
}

export function patchArmy(
  ruleset: Ruleset,
  play: Play,
  key: string,
  patch: ArmyPatch,
  note: string | null,
): Play {
  const before = armyOf(play.state, key);
  if (play.state.outcome) throw battleIsOver();
  checkPatch(before, patch);

  const { reinforcements = null, losses = null, ...fields } = patch;
  const merged = mergePatch.apply(asJson(before), asJson<object>(fields)) as ArmySetup;
  const edited = armyOf(withArmy(ruleset, play.state, merged), key);
  const lost = losses && Math.min(losses, edited.strength);
  const joined = reinforcements ? reinforced(edited, reinforcements) : edited;
  const state = withArmy(ruleset, play.state, lost ? ruleset.afterLosses(joined, lost) : joined);
  const after = armyOf(state, key);
  const fault = ruleset.armyFault?.(after);
  if (fault) throw refuseField('invalid_input', fault.field, fault.message);

  const changes = changesBetween(before, after);
  const bears = changes.some(({ field }) => !LABELS.includes(field));
  const falls = after.status !== edited.status;
  const affected = falls && isFighting(edited) ? affectedByLeaving(ruleset, state, key) : [key];
  const { play: amended, unsealed } = amend(ruleset, play, state, bears ? affected : []);
  const edits = tellChanges(after.name, changesBetween(before, edited), ruleset.fieldNames);
  const [had, has] = [hasPart(ruleset, play.state, before), hasPart(ruleset, state, after)];
  if (had !== has && isFighting(before) && isFighting(after)) {
    edits.push(`The army ${has ? 'must now' : 'need no longer'} ${phaseOf(ruleset, state).task}.`);
  }
  const changed = armyChanged(after, edits, {
    changes,
    reinforcements,
    losses: lost,
    note,
    unsealed,
  });
  const fall = falls ? departure(after) : [];
  const plans = play.plans.filter((plan) => plan.army !== key || after.doctrine === null);
  return carryOn(ruleset, logged({ ...amended, plans }, changed, ...fall));
}
