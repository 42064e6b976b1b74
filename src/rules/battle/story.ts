import { isLasting } from './event-types.js';
import type { Rewound } from './events.js';
import type { Moment } from './state.js';

interface Numbered {
  readonly seq: number;
  readonly type: string;
  readonly deed?: number;
}

export function isRewind<Event extends Numbered>(event: Event): event is Event & Rewound {
  return event.type === 'rewound';
}

export function isUndoneBy(
  rewind: Numbered & Pick<Rewound, 'undoesFrom' | 'deedsPutBack'>,
  event: Numbered,
): boolean {
  const { seq, deed = 0 } = event;
  const lasts = isLasting(event) || rewind.deedsPutBack?.includes(deed);
  return seq >= rewind.undoesFrom && seq < rewind.seq && !lasts;
}

/** The events of a log that still stand after all its rewinds. */
export function eventsInForce<Event extends Numbered>(log: readonly Event[]): Event[] {
  const rewinds = log.filter(isRewind);
  return log.filter((event) => !rewinds.some((rewind) => isUndoneBy(rewind, event)));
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
