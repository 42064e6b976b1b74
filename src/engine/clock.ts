import type { GameEvent, OrderSealed, PlayedEvent } from '../rules/battle/events.js';
import { awaited, type Play } from '../rules/battle/play.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import {
  isKeptWaiting,
  type TurnLimit,
  type TurnLimitChanged,
} from '../rules/battle/turn-limit.js';

/** The time that some armies had left, when the clock stopped because nobody waited any more. */
interface Pause {
  readonly msLeft: number;
  readonly armies: readonly string[];
}

/** A battle's turn limit, and how it stands in the open phase. */
export interface Clock {
  readonly turnLimit: TurnLimit;
  /** The keys of the armies that have yet to seal. */
  readonly awaited: readonly string[];
  readonly deadline: string | null;
  /** Release 1.1.0 stored only the last. */
  readonly pause: readonly Pause[] | Pause | null;
}

const isNewLimit = (event: PlayedEvent): event is PlayedEvent & TurnLimitChanged =>
  event.type === 'turn_limit_changed';

/** The ways in which an army comes to be awaited that earn nobody more time. */
function earnsNoTime(event: GameEvent): boolean {
  if (event.type === 'order_withdrawn') return (event as OrderSealed).by === 'army';
  return ['deed_proposed', 'deed_withdrawn', 'army_joined'].includes(event.type);
}

export function freshClock(turnLimit: TurnLimit): Clock {
  return { turnLimit, awaited: [], deadline: null, pause: null };
}

const pausesOf = ({ pause }: Clock): readonly Pause[] => [pause ?? []].flat();

function stopped(clock: Clock, now: number): Clock {
  if (clock.deadline === null) return clock;
  const others = pausesOf(clock)
    .map((pause) => ({
      ...pause,
      armies: pause.armies.filter((key) => !clock.awaited.includes(key)),
    }))
    .filter(({ armies }) => armies.length > 0);
  const msLeft = Math.max(0, Date.parse(clock.deadline) - now);
  return { ...clock, deadline: null, pause: [...others, { msLeft, armies: clock.awaited }] };
}

function running(clock: Clock, late: readonly string[], now: number): Clock {
  if (clock.deadline !== null) return clock;
  const own = pausesOf(clock).filter(({ armies }) => armies.some((key) => late.includes(key)));
  const msLeft = Math.min(clock.turnLimit.seconds * 1000, ...own.map((pause) => pause.msLeft));
  return { ...clock, deadline: new Date(now + msLeft).toISOString() };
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
  const calledBack = late.some((key) => !set.awaited.includes(key)) && !events.some(earnsNoTime);
  const clock = openings.length > 0 || calledBack ? freshClock(set.turnLimit) : set;
  const waiting = isKeptWaiting(state.armies, armies);
  return { ...(waiting ? running(clock, late, now) : stopped(clock, now)), awaited: late };
}
