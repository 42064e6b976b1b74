import { useEffect } from 'preact/hooks';
import type { BattleEvent } from 'warcouncil/client';
import { eventsInForce } from '../../../src/rules/battle/story.js';
import { tellMoment } from '../../../src/rules/battle/round.js';
import { isAt, PLANS_DROPPED } from '../chronicle/story.js';
import { useChanging } from '../orders/use-changing.js';
import { seatDraft } from '../orders/use-order.js';
import { useDraft } from '../service/use-draft.js';
import { dismissNotice, tell } from '../ui/notices.js';
import { type Table, useTable } from './table-context.js';

/** What a seat must be told of an event that another set off, if anything. */
function tidingOf({ seat }: Table, event: BattleEvent): string | null {
  const { summary } = event;
  const unsealed = 'unsealed' in event ? (event.unsealed ?? []) : [];
  if (event.type === 'rewound') {
    return `The game master rewound to ${tellMoment(event)}. ${PLANS_DROPPED}`;
  }
  if (event.type === 'battle_finished' && event.reason === 'ruling') return summary;
  if (seat.role === 'gm') return event.type === 'army_left' && unsealed.length > 0 ? summary : null;
  if (seat.army === null) return null;
  if (event.type === 'timed_out') return event.army === seat.army ? summary : null;
  const refused = event.type === 'deed_ruled' && !event.granted && event.army === seat.army;
  if (seat.hero !== null) return refused && event.hero === seat.hero ? summary : null;
  if (unsealed.includes(seat.army)) return `Give your order again. ${summary}`;
  const byReferee =
    refused || event.type === 'army_changed' || ('by' in event && event.by === 'gm');
  return byReferee && event.army === seat.army ? summary : null;
}

/** Tells a seat, once, of what was undone or done in its name, and of a change that came too late. */
export function useTidings(): void {
  const table = useTable();
  const { battle, seat, events } = table;
  const heard = useDraft<number | null>(seatDraft(table, 'heard'), null);
  const changing = useChanging();
  const latest = events.at(-1)?.seq ?? 0;
  const caughtUp = latest >= battle.version;

  useEffect(() => dismissNotice, []);

  useEffect(() => {
    if (!changing.overtaken) return;
    tell('Too late: the battle moved on while you were changing your order.');
    changing.end();
  }, [changing.overtaken]);

  useEffect(() => {
    if (!caughtUp) return;
    const ownMove = events.findLastIndex(
      (event) => event.army === seat.army && 'by' in event && event.by === 'army',
    );
    // Someone who has just sat down needs only the open phase, and the turns that they missed.
    const missed = eventsInForce(events).filter(({ type }) => type === 'timed_out');
    const isNews = (event: BattleEvent): boolean =>
      heard.value === null
        ? isAt(event, battle) || missed.includes(event)
        : event.seq > heard.value;
    const news = events.slice(ownMove + 1).filter(isNews);
    const tidings = news.flatMap((event) => tidingOf(table, event) ?? []);
    if (tidings.length > 0) tell(tidings.slice(-2).join(' '));
    heard.onChange(latest);
  }, [caughtUp, latest]);
}
