import type { Rewound } from './events.js';

interface Numbered {
  readonly seq: number;
  readonly type: string;
  readonly deed?: number;
}

/** What happened among the players rather than on the field, and so outlasts any rewind. */
const LASTING = [
  'rewound',
  'token_replaced',
  'note_added',
  'hero_joined',
  'hero_removed',
  'turn_limit_changed',
];

export const isLasting = ({ type }: Numbered): boolean => LASTING.includes(type);

export function isRewind<Event extends Numbered>(event: Event): event is Event & Rewound {
  return event.type === 'rewound';
}

export function isUndoneBy(rewind: Numbered & Rewound, event: Numbered): boolean {
  const { seq, deed = 0 } = event;
  const lasts = isLasting(event) || rewind.deedsPutBack?.includes(deed);
  return seq >= rewind.undoesFrom && seq < rewind.seq && !lasts;
}

/** The events of a log that still stand after all its rewinds. */
export function standingEvents<Event extends Numbered>(log: readonly Event[]): Event[] {
  const rewinds = log.filter(isRewind);
  return log.filter((event) => !rewinds.some((rewind) => isUndoneBy(rewind, event)));
}
