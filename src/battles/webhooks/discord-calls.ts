import type { LoggedEvent } from '../../engine/battle.js';
import { GAME_MASTER } from '../../engine/seats.js';
import type { BattleView } from '../../engine/view.js';
import { isNews } from '../../rules/battle/event-types.js';
import { rollLabel } from '../../rules/battle/round.js';
import { distinct } from '../../rules/lists.js';
import type { Calls, Mention } from '../../storage/webhook-store.js';

/** Whoever opens a phase is at the table already, and is called only if still awaited after this. */
const SPARED_MS = 60_000;

/** Whom a message that is up to date calls, and what to remember once it has. */
export interface Summons {
  /** Whether anybody is newly awaited, with a mention or without. */
  readonly isNew: boolean;
  readonly users: string[];
  readonly calls: Calls;
  /** When the first of those who are spared for now is to be called. */
  readonly wakeAt?: number;
}

function seatOf({
  army,
  hero,
  role,
}: Partial<Record<'army' | 'hero' | 'role', string | null>>): string {
  if (role) return `role/${role}`;
  return hero ? `hero/${hero}` : (army ?? '');
}

function awaitedSeats({ awaiting, awaitingHeroes, awaitsGameMaster }: BattleView): string[] {
  return [...awaiting, ...awaitingHeroes, ...(awaitsGameMaster ? [GAME_MASTER] : [])].map(seatOf);
}

function isOwn(event: LoggedEvent, type: string): boolean {
  return event.type === type && 'by' in event && event.by === 'army';
}

/** A player who has sealed must be called again if the order is given back, unless by themselves. */
function calledAfter(called: readonly string[], event: LoggedEvent): readonly string[] {
  const turn = rollLabel(event, seatOf(event));
  if (event.type === 'order_sealed') return called.filter((other) => other !== turn);
  return isOwn(event, 'order_withdrawn') ? [...called, turn] : called;
}

/** A command's events share their time. An order with news behind it has opened the next phase. */
export function callsAfter(calls: Calls, event: LoggedEvent): Calls {
  const { at } = event;
  if (event.type === 'rewound') return { called: [], command: { at } };
  const called = calledAfter(calls.called, event);
  if (at !== calls.command?.at) {
    const isMove = isOwn(event, 'order_sealed') || event.type === 'hero_ready';
    const seat = isMove ? seatOf(event.army === null ? GAME_MASTER : event) : undefined;
    return { ...calls, called, command: { at, seat } };
  }
  const { seat } = calls.command;
  const opener = seat !== undefined && isNews(event) && { [seat]: Date.parse(at) + SPARED_MS };
  return { ...calls, called, sparedUntil: { ...calls.sparedUntil, ...opener } };
}

export function summons(battle: BattleView, mentions: readonly Mention[], calls: Calls): Summons {
  const now = Date.now();
  const turnOf = (seat: string): string => rollLabel(battle, seat);
  const awaited = awaitedSeats(battle);
  const uncalled = awaited.filter((seat) => !calls.called.includes(turnOf(seat)));
  const spared = new Map(
    Object.entries(calls.sparedUntil ?? {}).filter(
      ([seat, until]) =>
        until > now && uncalled.includes(seat) && mentions.map(seatOf).includes(seat),
    ),
  );
  const due = uncalled.filter((seat) => !spared.has(seat));
  const mentioned = mentions.filter((mention) => due.includes(seatOf(mention)));
  return {
    isNew: due.length > 0,
    users: distinct(mentioned.map(({ userId }) => userId)),
    calls: {
      called: awaited.filter((seat) => !spared.has(seat)).map(turnOf),
      sparedUntil: Object.fromEntries(spared),
    },
    wakeAt: spared.size > 0 ? Math.min(...spared.values()) : undefined,
  };
}
