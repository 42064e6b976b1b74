import { useEffect } from 'preact/hooks';
import type { BattleEvent } from 'warcouncil/client';
import { eventsInForce } from '../../../src/rules/battle/story.js';
import { tellMoment } from '../../../src/rules/battle/round.js';
import { isAt, PLANS_DROPPED } from '../chronicle/story.js';
import { seatDraft, useChanging } from '../orders/use-order.js';
import { useStored } from '../service/stored.js';
import { underWay } from '../service/act.js';
import { useDraft } from '../service/use-draft.js';
import { dismissNotice, retract, tell } from '../ui/notices.js';
import { type Table, useTable } from './table-context.js';

const ORDER_AGAIN = 'Give your order again.';
const MOST_TOLD = 3;

const isAwaited = ({ battle, seat }: Table): boolean =>
  battle.awaiting.some(({ army }) => army === seat.army);

/** What a seat must be told of an event that another set off, if anything. */
function noticeOf(table: Table, event: BattleEvent): string | null {
  const { seat } = table;
  const { summary } = event;
  const unsealed = 'unsealed' in event ? (event.unsealed ?? []) : [];
  if (event.type === 'rewound') {
    return `The game master rewound to ${tellMoment(event)}. ${PLANS_DROPPED}`;
  }
  if (event.type === 'battle_finished' && event.reason === 'ruling') return summary;
  if (seat.role === 'gm') return event.type === 'army_left' && unsealed.length > 0 ? summary : null;
  if (seat.army === null) return null;
  const refused = event.type === 'deed_ruled' && !event.granted && event.army === seat.army;
  if (seat.hero !== null) {
    const told = refused || event.type === 'hero_changed' || event.type === 'timed_out';
    return told && event.hero === seat.hero ? summary : null;
  }
  if (unsealed.includes(seat.army)) return isAwaited(table) ? `${ORDER_AGAIN} ${summary}` : summary;
  const byReferee =
    refused || event.type === 'army_changed' || ('by' in event && event.by === 'gm');
  return byReferee && event.army === seat.army ? summary : null;
}

/** All the orders that the seat's army missed, in one sentence. */
function tellMissed({ battle, seat }: Table, news: readonly BattleEvent[]): string | [] {
  const army = battle.armies.find(({ key }) => key === seat.army);
  const missed = news.filter(
    (event) => event.type === 'timed_out' && event.army === army?.key && !event.hero,
  );
  const [first, ...later] = missed.map(tellMoment);
  if (!army || !first) return [];
  const orders =
    later.length === 0
      ? `the order for ${first}`
      : `${missed.length} orders, from ${first} to ${later.at(-1) ?? first}`;
  return `${army.name} ran out of time, and a doctrine gave ${orders}.`;
}

function tellNews(table: Table, news: readonly BattleEvent[]): string {
  const notices = news.flatMap((event) => noticeOf(table, event) ?? []);
  const more = notices.length > MOST_TOLD ? 'The Chronicle has more.' : [];
  return [tellMissed(table, news), notices.slice(-MOST_TOLD), more].flat().join(' ');
}

/** Tells a seat, once, of what was undone or done in its name, and of a change that came too late. */
export function useEventNotices(): void {
  const table = useTable();
  const { battle, seat, events } = table;
  const heard = useDraft<number | null>(seatDraft(table, 'heard'), null);
  const changing = useChanging();
  const latest = events.at(-1)?.seq ?? 0;
  // A change that is on its way often closes the phase itself.
  const overtaken = !useStored(underWay) && changing.overtaken;

  useEffect(() => dismissNotice, []);

  useEffect(() => {
    if (!isAwaited(table)) retract(ORDER_AGAIN);
  }, [isAwaited(table)]);

  useEffect(() => {
    if (!overtaken) return;
    tell('Too late: the battle moved on while you were changing your order.');
    changing.end();
  }, [overtaken]);

  useEffect(() => {
    const ownMove = events.findLastIndex(
      (event) => event.army === seat.army && 'by' in event && event.by === 'army',
    );
    // Someone who has just sat down needs only the open phase, and the turns that they missed.
    const missed = eventsInForce(events).filter(({ type }) => type === 'timed_out');
    const isNews = (event: BattleEvent): boolean =>
      heard.value === null
        ? isAt(event, battle) || missed.includes(event)
        : event.seq > heard.value;
    const news = tellNews(table, events.slice(ownMove + 1).filter(isNews));
    if (news) tell(news);
    heard.onChange(latest);
  }, [latest]);
}
