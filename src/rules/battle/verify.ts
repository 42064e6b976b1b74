import { SeededDice } from '../dice/seeded.js';
import type { PlayedEvent } from './events.js';
import type { DeedRolled } from './party/events.js';
import { deedLabel, rollLabel } from './round.js';
import type { Ruleset } from './ruleset.js';

export interface FalseDie<Event> {
  readonly event: Event;
  /** Counted from 1, in drawing order. */
  readonly position: number;
  readonly face: number;
  readonly expected: number | undefined;
}

export interface Audit<Event> {
  readonly serverDice: number;
  readonly tableDice: number;
  readonly falseDie: FalseDie<Event> | null;
}

function labelOf(event: PlayedEvent & Partial<Pick<DeedRolled, 'hero' | 'attempt'>>): string {
  const army = event.army ?? '';
  return event.hero ? deedLabel(event, army, event.hero, event.attempt) : rollLabel(event, army);
}

/** Checks each server die of a log against the seed of its time, up to the first that does not follow. */
export function auditDice<Event extends PlayedEvent>(
  ruleset: Ruleset,
  seedOf: (event: Event) => string,
  events: readonly Event[],
): Audit<Event> {
  let serverDice = 0;
  let tableDice = 0;
  for (const event of events) {
    const draw = ruleset.drawOf(event);
    if (!draw) continue;
    const { faces, sides } = draw;
    if ('dice' in event && event.dice === 'table') {
      tableDice += faces.length;
      continue;
    }
    const drawn = new SeededDice(seedOf(event), labelOf(event)).roll(faces.length, sides);
    for (const [index, face] of faces.entries()) {
      const expected = drawn[index];
      if (face !== expected) {
        return { serverDice, tableDice, falseDie: { event, position: index + 1, face, expected } };
      }
      serverDice++;
    }
  }
  return { serverDice, tableDice, falseDie: null };
}
