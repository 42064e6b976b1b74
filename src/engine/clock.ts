import type { GameEvent, OrderSealed, PlayedEvent } from '../rules/battle/events.js';
import { awaited, type Play } from '../rules/battle/play.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import {
  isKeptWaiting,
  type TurnLimit,
  type TurnLimitChanged,
} from '../rules/battle/turn-limit.js';

/** A battle's turn limit, and how it stands in the open phase. */
export interface Clock {
  readonly turnLimit: TurnLimit;
  /** The keys of the armies that have yet to seal. */
  readonly awaited: readonly string[];
  readonly deadline: string | null;
  /** The time that these armies had left, when it stopped because nobody waited any more. */
  readonly pause: { readonly msLeft: number; readonly armies: readonly string[] } | null;
}

const isNewLimit = (event: PlayedEvent): event is PlayedEvent & TurnLimitChanged =>
  event.type === 'turn_limit_changed';

/** The ways in which an army can make itself awaited again. None of them earns it more time. */
function isOwnDoing(event: GameEvent): boolean {
  if (event.type === 'order_withdrawn') return (event as OrderSealed).by === 'army';
  return event.type === 'deed_proposed' || event.type === 'deed_withdrawn';
}

export function freshClock(turnLimit: TurnLimit): Clock {
  return { turnLimit, awaited: [], deadline: null, pause: null };
}

function stopped(clock: Clock, now: number): Clock {
  if (clock.deadline === null) return clock;
  const msLeft = Math.max(0, Date.parse(clock.deadline) - now);
  return { ...clock, deadline: null, pause: { msLeft, armies: clock.awaited } };
}

function running(clock: Clock, late: readonly string[], now: number): Clock {
  const { deadline, pause, turnLimit } = clock;
  if (deadline !== null) return clock;
  const resumes = pause?.armies.some((army) => late.includes(army));
  const msLeft = pause && resumes ? pause.msLeft : turnLimit.seconds * 1000;
  return { ...clock, deadline: new Date(now + msLeft).toISOString(), pause: null };
}

/**
 * The clock after a command. It starts afresh with each phase and each new limit, and when an army
 * is called back through no choice of its own. While nobody waits it is only paused, so taking an
 * order back and sealing it again neither gives a late army time nor takes any from it.
 */
export function clockAfter(
  ruleset: Ruleset,
  before: Clock | undefined,
  { state, sealed, events, openings }: Play,
  now: number,
): Clock | undefined {
  const change = events.findLast(isNewLimit);
  const set = change ? change.turnLimit && freshClock(change.turnLimit) : before;
  if (!set) return undefined;

  const armies = awaited(ruleset, state, sealed);
  const late = armies.map(({ key }) => key);
  const calledBack = late.some((key) => !set.awaited.includes(key)) && !events.some(isOwnDoing);
  const clock = openings.length > 0 || calledBack ? freshClock(set.turnLimit) : set;
  const waiting = isKeptWaiting(state.armies, armies);
  return { ...(waiting ? running(clock, late, now) : stopped(clock, now)), awaited: late };
}
