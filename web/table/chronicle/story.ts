import type { BattleEvent } from 'warcouncil/client';
import { isLasting, isNews } from '../../../src/rules/battle/event-types.js';
import { eventsInForce } from '../../../src/rules/battle/story.js';
import type { RollEvent } from '../games/game.js';
import type { Moment } from '../service/shapes.js';

export function hasDice(event: BattleEvent): event is RollEvent {
  return 'roll' in event && !('dice' in event.roll && event.roll.dice.length === 0);
}

/** Whether an army rolled for a phase, as a hero may roll for a deed at any time. */
export const isArmyRoll = (event: BattleEvent): event is RollEvent =>
  event.type !== 'deed_rolled' && hasDice(event);

export const isAt = (one: Moment, other: Moment): boolean =>
  one.round === other.round && one.phase === other.phase;

/** Said of every rewind, since whether an army had a plan is its secret. */
export const PLANS_DROPPED = 'Any plans are dropped.';

/** The events that a rewind could yet undo. */
export function undoable(events: readonly BattleEvent[]): BattleEvent[] {
  return eventsInForce(events).filter(
    (event) => event.type !== 'battle_started' && !isLasting(event),
  );
}

/** What happened on the field, without the clerk's notes. */
export function story(events: readonly BattleEvent[]): BattleEvent[] {
  return eventsInForce(events).filter(isNews);
}
