import type { BattleEvent } from 'warcouncil/client';
import type { RollEvent } from '../games/game.js';
import { range } from '../ui/lists.js';

export function hasDice(event: BattleEvent): event is RollEvent {
  return 'roll' in event && !('dice' in event.roll && event.roll.dice.length === 0);
}

/** The events that no rewind has undone. A replaced token stays replaced. */
export function standing(events: readonly BattleEvent[]): BattleEvent[] {
  let undoneFrom = Infinity;
  return events
    .toReversed()
    .filter((event) => {
      const stands = event.seq < undoneFrom || event.type === 'token_replaced';
      if (event.type === 'rewound') undoneFrom = Math.min(undoneFrom, event.undoesFrom);
      return stands;
    })
    .reverse();
}

/** What happened on the field, without the clerk's notes. */
export function story(events: readonly BattleEvent[]): BattleEvent[] {
  return standing(events).filter(
    ({ type }) => type !== 'order_sealed' && type !== 'token_replaced',
  );
}

/** An army's strength at the start, and after each round up to `rounds`. */
export function strengthByRound(
  events: readonly BattleEvent[],
  key: string,
  rounds: number,
): number[] {
  const reported = new Map<number, number>();
  for (const event of standing(events)) {
    if (event.type === 'battle_started') {
      reported.set(0, event.armies.find((army) => army.key === key)?.strength ?? 0);
    } else if (event.type === 'casualties_taken' || event.type === 'army_changed') {
      if (event.army === key) reported.set(event.round, event.strength);
    }
  }
  let strength = 0;
  return range(rounds + 1).map((round) => (strength = reported.get(round) ?? strength));
}
