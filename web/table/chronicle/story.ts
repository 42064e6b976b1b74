import type { BattleEvent } from 'warcouncil/client';
import type { RollEvent } from '../games/game.js';
import type { Moment } from '../service/shapes.js';

export function hasDice(event: BattleEvent): event is RollEvent {
  return 'roll' in event && !('dice' in event.roll && event.roll.dice.length === 0);
}

export const isAt = (one: Moment, other: Moment): boolean =>
  one.round === other.round && one.phase === other.phase;

/** No rewind undoes these. */
const isLasting = ({ type }: BattleEvent): boolean =>
  type === 'battle_started' || type === 'token_replaced' || type === 'rewound';

/** The events that no rewind has undone. */
export function standing(events: readonly BattleEvent[]): BattleEvent[] {
  let undoneFrom = Infinity;
  return events
    .toReversed()
    .filter((event) => {
      const stands = event.seq < undoneFrom || isLasting(event);
      if (event.type === 'rewound') undoneFrom = Math.min(undoneFrom, event.undoesFrom);
      return stands;
    })
    .reverse();
}

/** The events that a rewind could yet undo. */
export function undoable(events: readonly BattleEvent[]): BattleEvent[] {
  return standing(events).filter((event) => !isLasting(event));
}

/** What happened on the field, without the clerk's notes. */
export function story(events: readonly BattleEvent[]): BattleEvent[] {
  return standing(events).filter(
    ({ type }) => type !== 'order_sealed' && type !== 'token_replaced',
  );
}
