import { dequal } from 'dequal';
import { Refusal } from '../refusal.js';
import { advance, carryOn } from './advance.js';
import { type CommandingRole, departure, orderWithdrawn } from './events.js';
import { logged, type Play, type StoodOrder } from './play.js';
import { hasPart, isOpen, stepOf, tellMoment } from './round.js';
import type { Order, Ruleset } from './ruleset.js';
import { affectedByLeaving, amend, complete, seal } from './seals.js';
import { type Army, armyOf, type BattleState, isFighting, type Moment } from './state.js';

export interface OrderAddress extends Moment {
  readonly army: string;
}

export function battleIsOver(): Refusal {
  return new Refusal('battle_finished', 'The battle is over. Only a rewind reopens it.');
}

export function hasLeft({ name, status }: Army): Refusal {
  return new Refusal('not_awaited', `${name} already left the battle (${status}).`);
}

/** Finds an army, and refuses one that has no part in the open phase. */
export function armyWithPart(ruleset: Ruleset, state: BattleState, key: string): Army {
  const army = armyOf(state, key);
  if (state.outcome) throw battleIsOver();
  if (hasPart(ruleset, state, army)) return army;
  throw new Refusal('not_awaited', `No order is due from ${army.name} in ${tellMoment(state)}.`);
}

export function checkCommanded({ doctrine, name }: Army): void {
  if (doctrine === null) return;
  const detail = `The ${doctrine} doctrine gives the orders for ${name}. Patch the army's doctrine to null to take command.`;
  throw new Refusal('not_awaited', detail);
}

/** Seals an order in the open phase, and reveals the phase if it was the last one awaited. */
export function sealOrder(
  ruleset: Ruleset,
  play: Play,
  key: string,
  given: Order,
  by: CommandingRole,
): Play {
  const army = armyWithPart(ruleset, play.state, key);
  checkCommanded(army);
  return advance(ruleset, seal(ruleset, play, army, given, by));
}

/** Why the phase of a command is not the open one. */
function untimely(
  ruleset: Ruleset,
  state: BattleState,
  moment: Moment,
  revealed: boolean,
): Refusal {
  const now = state.outcome ? 'The battle is over.' : `The battle is in ${tellMoment(state)}.`;
  if (revealed || stepOf(ruleset, moment) < stepOf(ruleset, state)) {
    return new Refusal('phase_closed', `It is too late for ${tellMoment(moment)}. ${now}`);
  }
  if (state.outcome) return battleIsOver();
  return new Refusal('phase_not_open', `It is too early for ${tellMoment(moment)}. ${now}`);
}

/** Takes back a sealed order unread. With none sealed there is nothing to do. */
export function withdrawOrder(
  ruleset: Ruleset,
  play: Play,
  address: OrderAddress,
  by: CommandingRole,
  revealed: boolean,
): Play {
  const { state } = play;
  const { key } = armyOf(state, address.army);
  if (!isOpen(state, address)) throw untimely(ruleset, state, address, revealed);
  const army = armyWithPart(ruleset, state, key);
  checkCommanded(army);
  const sealed = play.sealed.filter((order) => order.army !== key);
  if (sealed.length === play.sealed.length) return play;
  return logged({ ...play, sealed }, orderWithdrawn(army, state.phase, by));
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
  // An order that an earlier release sealed lacks the fields that orders have gained since.
  if (own && dequal(complete(own.defaults, given), complete(own.defaults, own.order))) return;
  throw untimely(ruleset, state, address, stood !== null);
}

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
