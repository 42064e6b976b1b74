interface Traits {
  /** Whether a report, a chronicle or a chat channel tells it. */
  readonly news: boolean;
  /** Whether it outlasts a rewind, as what happens among the players does. */
  readonly lasting: boolean;
}

const ON_THE_FIELD: Traits = { news: true, lasting: false };
const AT_THE_TABLE: Traits = { news: true, lasting: true };

/** The events of any game's battles. A game's own events happen on the field. */
const EVENT_TYPES = {
  battle_started: ON_THE_FIELD,
  army_joined: ON_THE_FIELD,
  order_sealed: { news: false, lasting: false },
  order_withdrawn: { news: false, lasting: false },
  casualties_taken: ON_THE_FIELD,
  army_left: ON_THE_FIELD,
  army_changed: ON_THE_FIELD,
  token_replaced: { news: false, lasting: true },
  rewound: AT_THE_TABLE,
  battle_finished: ON_THE_FIELD,
  hero_joined: AT_THE_TABLE,
  hero_removed: AT_THE_TABLE,
  hero_changed: AT_THE_TABLE,
  hero_ready: { news: false, lasting: false },
  hero_hurt: ON_THE_FIELD,
  note_added: AT_THE_TABLE,
  deed_proposed: ON_THE_FIELD,
  deed_ruled: ON_THE_FIELD,
  deed_withdrawn: ON_THE_FIELD,
  deed_rolled: ON_THE_FIELD,
  sequel_begun: AT_THE_TABLE,
  turn_limit_changed: AT_THE_TABLE,
  timed_out: ON_THE_FIELD,
} satisfies Record<string, Traits>;

export type EventType = keyof typeof EVENT_TYPES;

interface Typed {
  readonly type: string;
  readonly by?: string;
}

const TRAITS: Readonly<Record<string, Traits>> = EVENT_TYPES;

const traitsOf = ({ type }: Typed): Traits => TRAITS[type] ?? ON_THE_FIELD;

export const isLasting = (event: Typed): boolean => traitsOf(event).lasting;

/** The game master's taking an order back is news, since its player must give it again. */
export function isNews(event: Typed): boolean {
  return traitsOf(event).news || (event.type === 'order_withdrawn' && event.by === 'gm');
}
