import { refuseField } from '../refusal.js';
import type { Steps } from '../steps.js';
import { allOf, counted, oneOf } from '../words.js';
import { advance } from './advance.js';
import { choicesOf, WORK_PER_COMMAND } from './doctrines.js';
import type { CommonEvent } from './events.js';
import { movedOn, type Wait, waitOf } from './party/general.js';
import { awaitedPeople, logged, type Play } from './play.js';
import { tellMoment } from './round.js';
import type { Ruleset } from './ruleset.js';
import { withSeal } from './seals.js';
import type { Army, Moment } from './state.js';
import { Effort, type Strategist } from './strategist.js';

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

export type TurnLimitSetup = Pick<TurnLimit, 'seconds'> & Partial<TurnLimit>;

export interface TurnLimitChanged extends CommonEvent {
  readonly turnLimit: TurnLimit | null;
}

export interface TimedOut extends CommonEvent {
  readonly doctrine: string;
  readonly hero: string | null;
}

/** `path` leads to its fields in the request. */
export function turnLimitOf(
  { doctrines }: Strategist,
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

function timedOut({ key, name }: Army, moment: Moment, doctrine: string): TimedOut {
  const summary = `${name} ran out of time, and the ${doctrine} doctrine gave the order for ${tellMoment(moment)}.`;
  return { type: 'timed_out', army: key, summary, doctrine, hero: null };
}

function partyTimedOut({ heroes, gameMaster }: Wait, round: number, doctrine: string): TimedOut[] {
  const late = heroes.map(({ hero, army }) => ({
    army: army.key,
    hero: hero.key,
    summary: `${hero.name} ran out of time in round ${round}, and passed.`,
  }));
  const summary = `No ruling came in time, and round ${round} moved on.`;
  const unruled = gameMaster === 'ruling' ? [{ army: null, hero: null, summary }] : [];
  return [...late, ...unruled].map((event) => ({ type: 'timed_out', doctrine, ...event }));
}

/** Has late heroes pass, and a doctrine seal for the people who are awaited. */
export function* timeOut(
  ruleset: Ruleset,
  strategist: Strategist,
  play: Play,
  doctrine: string,
): Steps<Play> {
  const { state } = play;
  const effort = new Effort(WORK_PER_COMMAND);
  const late = awaitedPeople(ruleset, state, play.sealed);
  let current = logged(
    { ...play, state: movedOn(state) },
    ...partyTimedOut(waitOf(ruleset, state), state.round, doctrine),
    ...late.map((army) => timedOut(army, state, doctrine)),
  );
  for (const own of late) {
    yield;
    const army = { ...(strategist.onLoan?.(own) ?? own), doctrine };
    const armies = state.armies.map((other) => (other === own ? army : other));
    const order = strategist.order({ ...state, armies }, army, choicesOf(play, army), effort);
    current = withSeal(current, { army: army.key, by: 'doctrine', order });
  }
  return advance(ruleset, current);
}
