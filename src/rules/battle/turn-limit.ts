import { refuseField } from '../refusal.js';
import type { Steps } from '../steps.js';
import { allOf, counted, oneOf } from '../words.js';
import { advance, reveal } from './advance.js';
import { type Commander, Effort } from './commander.js';
import { choicesOf, WORK_PER_COMMAND } from './doctrines.js';
import type { GameEvent } from './events.js';
import { awaited, logged, type Play, type SealedOrder } from './play.js';
import type { Ruleset } from './ruleset.js';
import { withSeal } from './seals.js';
import { type Army, armyOf, isFighting } from './state.js';

const UNITS = [
  { name: 'day', seconds: 86_400, most: Infinity },
  { name: 'hour', seconds: 3600, most: 24 },
  { name: 'minute', seconds: 60, most: 60 },
  { name: 'second', seconds: 1, most: 60 },
];

export const MIN_TURN_SECONDS = 2;
export const MAX_TURN_SECONDS = 30 * 86_400;

/** How long one person may keep another waiting, and who then gives the order. */
export interface TurnLimit {
  readonly seconds: number;
  readonly doctrine: string;
}

export interface TurnLimitSetup {
  readonly seconds: number;
  readonly doctrine?: string;
}

export interface TurnLimitChanged extends GameEvent {
  readonly turnLimit: TurnLimit | null;
}

export interface TimedOut extends GameEvent {
  readonly doctrine: string;
}

/** `path` leads to its fields in the request. */
export function turnLimitOf(
  { doctrines }: Commander,
  { seconds, doctrine = 'balanced' }: TurnLimitSetup,
  path = '',
): TurnLimit {
  if (doctrines.includes(doctrine)) return { seconds, doctrine };
  const message = `must be a doctrine of this game: ${oneOf(doctrines)}`;
  throw refuseField('invalid_input', `${path}doctrine`, message);
}

export function tellDuration(duration: number): string {
  const parts = UNITS.flatMap(({ name, seconds, most }) => {
    const count = Math.floor(duration / seconds) % most;
    return count > 0 ? [counted(count, name)] : [];
  });
  return allOf(parts);
}

export function turnLimitChanged(turnLimit: TurnLimit | null): TurnLimitChanged {
  const summary = turnLimit
    ? `The game master set a turn limit of ${tellDuration(turnLimit.seconds)}, after which the ${turnLimit.doctrine} doctrine gives a missing order.`
    : 'The game master removed the turn limit.';
  return { type: 'turn_limit_changed', army: null, summary, turnLimit };
}

function timedOut({ key, name }: Army, phase: string, doctrine: string): TimedOut {
  const summary = `${name} ran out of time, and the ${doctrine} doctrine gave the order for the ${phase} phase.`;
  return { type: 'timed_out', army: key, summary, doctrine };
}

/** Whether one person waits on another. An abandoned or a solo battle must never play itself. */
export function isKeptWaiting(armies: readonly Army[], waitedFor: readonly Army[]): boolean {
  const people = armies.filter((army) => isFighting(army) && army.doctrine === null);
  const late = people.filter((army) => waitedFor.includes(army));
  return late.length > 0 && late.length < people.length;
}

/** What a doctrine would order for each army that is awaited. */
export function* standInSteps(
  ruleset: Ruleset,
  commander: Commander,
  play: Play,
  doctrine: string,
): Steps<SealedOrder[]> {
  const effort = new Effort(WORK_PER_COMMAND);
  const orders: SealedOrder[] = [];
  for (const late of awaited(ruleset, play.state, play.sealed)) {
    yield;
    const army = { ...(commander.onLoan?.(late) ?? late), doctrine };
    const armies = play.state.armies.map((other) => (other === late ? army : other));
    const order = commander.order({ ...play.state, armies }, army, choicesOf(play, army), effort);
    orders.push({ army: army.key, by: 'doctrine', order });
  }
  return orders;
}

/** Seals a doctrine's orders for all the armies that are awaited, and so reveals the phase. */
export function timeOut(
  ruleset: Ruleset,
  play: Play,
  orders: readonly SealedOrder[],
  doctrine: string,
): Play {
  const { state } = play;
  const late = orders.map(({ army }) => army);
  const told = logged(
    play,
    ...late.map((key) => timedOut(armyOf(state, key), state.phase, doctrine)),
  );
  return advance(ruleset, reveal(ruleset, orders.reduce(withSeal, told), late));
}
