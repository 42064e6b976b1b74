import type { RESTPostAPIWebhookWithTokenJSONBody, RESTRateLimit } from 'discord-api-types/v10';
import type { LoggedEvent } from '../../engine/battle.js';
import type { BattleView } from '../../engine/view.js';
import { isNews } from '../../rules/battle/event-types.js';
import { rollLabel } from '../../rules/battle/round.js';
import { distinct, sum } from '../../rules/lists.js';
import { cut } from '../../rules/words.js';
import type { Lease, Webhook } from '../../storage/webhook-store.js';
import { closingLines, escaped } from './discord-text.js';
import type { Backlog, Dispatch, Format } from './format.js';
import type { Answer, Delivery } from './sender.js';

const MAX_CONTENT_LENGTH = 2000;

function isOwnWithdrawal(event: LoggedEvent): boolean {
  return event.type === 'order_withdrawn' && 'by' in event && event.by === 'army';
}

/** The orders that a battle awaits, as a webhook's `called` lists them. */
export function awaitedOrders(battle: BattleView): string[] {
  return battle.awaiting.map(({ army }) => rollLabel(battle, army));
}

/** A player who has sealed must be called again if the order is given back, unless by themselves. */
function calledAfter(called: readonly string[], event: LoggedEvent): readonly string[] {
  const order = rollLabel(event, event.army ?? '');
  if (event.type === 'rewound') return [];
  if (event.type === 'order_sealed') return called.filter((other) => other !== order);
  return isOwnWithdrawal(event) ? [...called, order] : called;
}

function messageTo({ url }: Webhook, lines: readonly string[], users: string[] = []): Delivery {
  const message: RESTPostAPIWebhookWithTokenJSONBody = {
    content: lines.join('\n'),
    allowed_mentions: { parse: [], users },
  };
  const target = new URL(url);
  // Otherwise Discord answers before it has saved the message, and says nothing if that fails.
  target.searchParams.set('wait', 'true');
  return { url: target, body: JSON.stringify(message) };
}

function dispatch(webhook: Lease, { battle, events }: Backlog, publicUrl: string | null): Dispatch {
  const called = events.reduce(calledAfter, webhook.called);
  const uncalled = battle.awaiting.filter(({ army }) => !called.includes(rollLabel(battle, army)));
  const users = distinct(
    webhook.mentions
      .filter((mention) => uncalled.some(({ army }) => army === mention.army))
      .map(({ userId }) => userId),
  );
  const closing = closingLines(battle, users, publicUrl);

  // Each message leaves room for the closing lines, so that the last one is sure to hold them.
  const room = MAX_CONTENT_LENGTH - sum(closing.map(({ length }) => length + 1));
  const lineOf = ({ summary }: LoggedEvent): string => cut(escaped(summary), room - 1);
  let length = 0;
  const leftOver = events.findIndex(
    (event) => isNews(event) && (length += lineOf(event).length + 1) > room,
  );
  const told = leftOver < 0 ? events : events.slice(0, leftOver);
  const lines = told.filter(isNews).map(lineOf);
  const deliveredSeq = told.at(-1)?.seq ?? webhook.deliveredSeq;

  // Only a message that brings the story up to date can say whose turn it is.
  if (deliveredSeq < battle.version) {
    return {
      delivery: lines.length > 0 ? messageTo(webhook, lines) : null,
      progress: { deliveredSeq, called: told.reduce(calledAfter, webhook.called) },
    };
  }
  const hasNews = lines.length > 0 || uncalled.length > 0;
  return {
    delivery: hasNews ? messageTo(webhook, [...lines, ...closing], users) : null,
    progress: { deliveredSeq, called: awaitedOrders(battle) },
  };
}

/** Discord asks not to be called on an empty bucket, and may block a host that draws many a 429. */
function pause({ status, headers, body }: Answer): number {
  if (status !== 429) {
    return headers['x-ratelimit-remaining'] === '0'
      ? Number(headers['x-ratelimit-reset-after'])
      : 0;
  }
  try {
    return (JSON.parse(body) as RESTRateLimit).retry_after;
  } catch {
    return 0;
  }
}

/** Messages for a channel's webhook. */
export function discordFormat(publicUrl: string | null): Format {
  return {
    gone: [401, 404, 410],
    pause,
    dispatch: (webhook, backlog) => dispatch(webhook, backlog, publicUrl),

    greeting(webhook, battle) {
      const hello = `Warcouncil will tell of ${escaped(battle.name ?? 'this battle')} here.`;
      return messageTo(webhook, [hello, ...closingLines(battle, [], publicUrl)]);
    },
  };
}
