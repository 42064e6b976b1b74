import type { GameEvent, OrderSealed, PlayedEvent } from '../rules/battle/events.js';
import { partyOf, waitOf } from '../rules/battle/party/general.js';
import { awaitedPeople, type Play } from '../rules/battle/play.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import { type BattleState, isFighting } from '../rules/battle/state.js';
import type { TurnLimit, TurnLimitChanged } from '../rules/battle/turn-limit.js';

/** The time that some armies had left, when the clock stopped because nobody waited any more. */
interface Pause {
  readonly msLeft: number;
  readonly armies: readonly string[];
}

/** A battle's turn limit, and how it stands in the open phase. */
export interface Clock {
  readonly turnLimit: TurnLimit;
  /** The armies that have yet to seal, the heroes who have yet to be ready, and any ruling. */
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

function peopleIn(state: BattleState): number {
  const commanders = state.armies.filter((army) => isFighting(army) && army.doctrine === null);
  return commanders.length + partyOf(state).length;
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

  const armies = awaitedPeople(ruleset, state, sealed).map(({ key }) => key);
  const { heroes, gameMaster } = waitOf(ruleset, state);
  // An army's key has no space in it.
  const players = [...armies, ...heroes.map(({ hero }) => `hero ${hero.key}`)];
  const late = gameMaster === 'ruling' ? [...players, 'a ruling'] : players;

  const calledBack = armies.some((key) => !set.awaited.includes(key)) && !events.some(earnsNoTime);
  const clock = openings.length > 0 || calledBack ? freshClock(set.turnLimit) : set;
  // One person must wait on another, since an abandoned or a solo battle must never play itself.
  const waiting = late.length > 0 && players.length < peopleIn(state);
  return { ...(waiting ? running(clock, late, now) : stopped(clock, now)), awaited: late };
}
