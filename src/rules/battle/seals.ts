import type { Roller } from '../dice/dice.js';
import { rollFaces } from '../dice/table.js';
import { asJson } from '../json.js';
import { refusalOf, refuseField } from '../refusal.js';
import { type CommandingRole, orderSealed } from './events.js';
import { logged, type Play, type SealedOrder } from './play.js';
import { phaseOf } from './round.js';
import type { Order, Phase, Ruleset } from './ruleset.js';
import { type Army, armyOf, type BattleState, diceModeOf } from './state.js';

/** An order with what it leaves out filled in. */
export function complete(defaults: Order, given: Order): Order {
  const order = { ...defaults, ...asJson(given) };
  return order.faces?.length === 0 ? { ...order, faces: null } : order;
}

/** Rolls an army's dice from the faces that came with a command, as its dice mode demands. */
export function checkFaces(
  army: Army,
  faces: readonly number[] | null | undefined,
  field: string,
  roller: Roller<unknown>,
): void {
  if (diceModeOf(army) === 'table') rollFaces(faces ?? [], field, roller);
  else if (faces) {
    throw refuseField('bad_faces', field, `must be left out: the server rolls for ${army.name}`);
  }
}

/** Refuses an order that is against the rules, or whose faces do not fit its roll. */
export function checkOrder(ruleset: Ruleset, state: BattleState, army: Army, order: Order): void {
  const phase = phaseOf(ruleset, state);
  const fault = phase.fault?.(state, army, order);
  if (fault) throw refuseField('illegal_order', fault.field, fault.message);
  checkFaces(army, order.faces, 'faces', (dice) => phase.roll(state, army, order, dice));
}

/** Where the game master rules on bonuses, an army cannot award itself one. */
export function checkClaim(
  phase: Phase,
  state: BattleState,
  order: Order,
  by: CommandingRole,
): void {
  const field = by === 'army' && state.bonuses === 'ruled' && phase.claim?.(order);
  if (!field) return;
  const message = "is the game master's to grant in this battle: leave it out, and propose a deed";
  throw refuseField('forbidden', field, message);
}

export function withSeal(play: Play, seal: SealedOrder): Play {
  return { ...play, sealed: [...play.sealed.filter(({ army }) => army !== seal.army), seal] };
}

/** Seals the order of an army with a part in the open phase, and reveals nothing yet. */
export function seal(
  ruleset: Ruleset,
  play: Play,
  army: Army,
  given: Order,
  by: CommandingRole,
): Play {
  const { state } = play;
  const phase = phaseOf(ruleset, state);
  const order = complete(phase.defaults(state, army), given);
  checkClaim(phase, state, order, by);
  checkOrder(ruleset, state, army, order);

  // The log must not tell that an army changed its mind, but always shows the game master's hand.
  const forced = Boolean(phase.only?.(state, army));
  const replacesOwn = play.sealed.some((own) => own.army === army.key && own.by === 'army');
  const quiet = by === 'army' && (forced || replacesOwn);
  const told = quiet ? play : logged(play, orderSealed(army, state.phase, by));
  return forced ? told : withSeal(told, { army: army.key, by, order });
}

function isStillLegal(ruleset: Ruleset, state: BattleState, { army, order }: SealedOrder): boolean {
  return !refusalOf(() => {
    checkOrder(ruleset, state, armyOf(state, army), order);
  });
}

/**
 * Changes the battle under its sealed orders. Those of the armies `affected` are given back, as is
 * any that is no longer legal, and `unsealed` names their armies.
 */
export function amend(
  ruleset: Ruleset,
  play: Play,
  state: BattleState,
  affected: readonly string[] = [],
): { play: Play; unsealed: string[] } {
  const sealed = play.sealed.filter(
    (order) => !affected.includes(order.army) && isStillLegal(ruleset, state, order),
  );
  const unsealed = play.sealed.filter((order) => !sealed.includes(order)).map(({ army }) => army);
  return { play: { ...play, state, sealed }, unsealed };
}

/** The armies to unseal when one leaves. Were it only those that aimed at it, the log would tell who did. */
export function affectedByLeaving(ruleset: Ruleset, state: BattleState, key: string): string[] {
  return phaseOf(ruleset, state).aimed ? state.armies.map((army) => army.key) : [key];
}
