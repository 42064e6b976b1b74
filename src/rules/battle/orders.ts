import { dequal } from 'dequal';
import { rollFaces } from '../dice/table.js';
import { asJson } from '../json.js';
import { Refusal, refuseField } from '../refusal.js';
import { type CommandingRole, orderSealed } from './events.js';
import { advance, type Play, logged, type SealedOrder, type StoodOrder } from './play.js';
import { phaseOf, stepOf } from './round.js';
import type { Order, Ruleset } from './ruleset.js';
import { type Army, armyOf, type BattleState, diceModeOf, type Moment } from './state.js';

export interface OrderAddress extends Moment {
  readonly army: string;
}

const named = ({ round, phase }: Moment): string => `the ${phase} phase of round ${round}`;

function complete(defaults: Order, given: Order): Order {
  const order = { ...defaults, ...asJson(given) };
  return order.faces?.length === 0 ? { ...order, faces: null } : order;
}

export function battleIsOver(): Refusal {
  return new Refusal('battle_finished', 'The battle is over. Only a rewind reopens it.');
}

export function isOpen(state: BattleState, { round, phase }: Moment): boolean {
  return !state.outcome && state.round === round && state.phase === phase;
}

/** Finds an army, and refuses one that has no part in the open phase. */
export function armyWithPart(ruleset: Ruleset, state: BattleState, key: string): Army {
  const army = armyOf(state, key);
  if (state.outcome) throw battleIsOver();
  if (phaseOf(ruleset, state).armies(state).includes(army)) return army;
  throw new Refusal('not_awaited', `No order is due from ${army.name} in ${named(state)}.`);
}

/** Refuses an order that is against the rules, or whose faces do not fit its roll. */
export function checkOrder(ruleset: Ruleset, state: BattleState, army: Army, order: Order): void {
  const phase = phaseOf(ruleset, state);
  const fault = phase.fault?.(state, army, order);
  if (fault) throw refuseField('illegal_order', fault.field, fault.message);

  if (diceModeOf(army) === 'table') {
    rollFaces(order.faces ?? [], 'faces', (dice) => phase.roll(state, army, order, dice));
  } else if (order.faces) {
    throw refuseField('bad_faces', 'faces', `must be left out: the server rolls for ${army.name}`);
  }
}

export function withSeal(play: Play, seal: SealedOrder): Play {
  return { ...play, sealed: [...play.sealed.filter(({ army }) => army !== seal.army), seal] };
}

/** Seals an order in the open phase, and reveals the phase if it was the last one awaited. */
export function sealOrder(
  ruleset: Ruleset,
  play: Play,
  key: string,
  given: Order,
  by: CommandingRole,
): Play {
  const { state } = play;
  const army = armyWithPart(ruleset, state, key);
  const phase = phaseOf(ruleset, state);
  if (army.doctrine !== null) {
    const detail = `The ${army.doctrine} doctrine gives the orders for ${army.name}. Patch the army's doctrine to null to take command.`;
    throw new Refusal('not_awaited', detail);
  }
  const order = complete(phase.defaults(state, army), given);
  checkOrder(ruleset, state, army, order);

  // The log must not tell that an army changed its mind, but always shows the game master's hand.
  const forced = Boolean(phase.only?.(state, army));
  const replacesOwn = play.sealed.some((seal) => seal.army === key && seal.by === 'army');
  const quiet = by === 'army' && (forced || replacesOwn);
  const told = quiet ? play : logged(play, orderSealed(army, state.phase, by));
  return forced ? told : advance(ruleset, withSeal(told, { army: key, by, order }));
}

/**
 * Refuses an order for a phase that is not open, unless it repeats the one that stood there.
 * `stood` is null for a phase that was never revealed.
 */
export function checkRetry(
  ruleset: Ruleset,
  state: BattleState,
  address: OrderAddress,
  given: Order,
  stood: readonly StoodOrder[] | null,
): void {
  const own = stood?.find(({ army }) => army === address.army);
  if (own && dequal(complete(own.defaults, given), own.order)) return;

  const now = state.outcome ? 'The battle is over.' : `The battle is in ${named(state)}.`;
  if (stood || stepOf(ruleset, address) < stepOf(ruleset, state)) {
    throw new Refusal('phase_closed', `It is too late for ${named(address)}. ${now}`);
  }
  if (state.outcome) throw battleIsOver();
  throw new Refusal('phase_not_open', `It is too early for ${named(address)}. ${now}`);
}
