import { isLasting } from './event-types.js';
import type { Rewound } from './events.js';
import type { Moment } from './state.js';

interface Numbered {
  readonly seq: number;
  readonly type: string;
  readonly army?: string | null;
  readonly deed?: number;
}

export function isRewind<Event extends Numbered>(event: Event): event is Event & Rewound {
  return event.type === 'rewound';
}

function isUndoneBy(
  rewind: Numbered & Pick<Rewound, 'undoesFrom' | 'deedsPutBack'>,
  event: Numbered,
): boolean {
  const { seq, deed = 0 } = event;
  const lasts = isLasting(event) || rewind.deedsPutBack?.includes(deed);
  return seq >= rewind.undoesFrom && seq < rewind.seq && !lasts;
}

/** Whether `undoneIn` needs an event. */
export const bearsOnRewinds = ({ type }: Numbered): boolean =>
  type === 'rewound' || type === 'army_joined';

/** Tells which events a log's rewinds have undone. A hero joins for good, but not without its army. */
export function undoneIn(log: readonly Numbered[]): (event: Numbered) => boolean {
  const joinings = log.filter(({ type }) => type === 'army_joined');
  const rewinds = log.filter(isRewind).map((rewind) => ({
    rewind,
    removed: joinings.filter((joining) => isUndoneBy(rewind, joining)),
  }));
  return (event) =>
    rewinds.some(
      ({ rewind, removed }) =>
        isUndoneBy(rewind, event) ||
        (event.type === 'hero_joined' &&
          event.seq < rewind.seq &&
          removed.some(({ army, seq }) => army === event.army && seq < event.seq)),
    );
}

/** The events of a log that still stand after all its rewinds. */
export function eventsInForce<Event extends Numbered>(log: readonly Event[]): Event[] {
  const isUndone = undoneIn(log);
  return log.filter((event) => !isUndone(event));
}

/** The events in force that a rewind to the opening of a phase would undo. */
export function undoneByRewind<
  Event extends Numbered & Moment & { deeds?: readonly { id: number }[] | null },
>(log: readonly Event[], { round, phase }: Moment): Event[] {
  const events = eventsInForce(log);
  const own = events.filter((event) => event.round === round && event.phase === phase);
  const opened =
    own.findLast((event) => isRewind(event) || event.type === 'battle_started')?.seq ?? 0;
  const since = own.filter((event) => event.seq > opened && !isLasting(event));
  const rewind = {
    type: 'rewound',
    seq: Infinity,
    undoesFrom: since[0]?.seq ?? Infinity,
    deedsPutBack: since.flatMap(({ deeds }) => deeds ?? []).map(({ id }) => id),
  };
  return events.filter((event) => isUndoneBy(rewind, event));
}
