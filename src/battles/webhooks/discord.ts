import type {
  RESTError,
  RESTPostAPIWebhookWithTokenJSONBody,
  RESTRateLimit,
} from 'discord-api-types/v10';
import type { LoggedEvent } from '../../engine/battle.js';
import type { BattleView } from '../../engine/view.js';
import { VERSION } from '../../platform/package.js';
import { isNews } from '../../rules/battle/event-types.js';
import { heroOf } from '../../rules/battle/party/roster.js';
import { armyOf } from '../../rules/battle/state.js';
import { tellDuration } from '../../rules/battle/turn-limit.js';
import { sum } from '../../rules/lists.js';
import { allOf, cut, oneLine } from '../../rules/words.js';
import type { Lease, Webhook } from '../../storage/webhook-store.js';
import { callsAfter, summons } from './discord-calls.js';
import type { Backlog, Dispatch, Format } from './receipt.js';
import type { Answer, Delivery } from './sender.js';
import { inVersion10 } from './webhook-url.js';

/** Discord's Markdown, mentions and timestamps, the start of a list, and what makes a bare link. */
const MARKUP = /[\\`*_~|[\]<>#@]|^[-+]|(?<=^\d+)\.|:(?=\/\/)/g;
const MAX_NAMES_LENGTH = 400;

/** Text that Discord shows as it was written, on one line. */
function escaped(text: string): string {
  return oneLine(text).trim().replace(MARKUP, '\\$&');
}

function tellTime({ deadline, turnLimit, awaiting, awaitingHeroes }: BattleView): string[] {
  if (deadline !== null) {
    const time = Math.floor(Date.parse(deadline) / 1000);
    return [`Time runs out <t:${time}:R>, at <t:${time}:f>.`];
  }
  if (!turnLimit || awaiting.length + awaitingHeroes.length < 2) return [];
  const done = awaitingHeroes.length > 0 ? 'is ready' : 'has sealed';
  return [`Once one ${done}, the rest have at most ${tellDuration(turnLimit.seconds)}.`];
}

function tellAwaited(battle: BattleView): string[] {
  const { awaiting, awaitingHeroes, awaitsGameMaster, round, phase } = battle;
  const names = [
    ...awaiting.map(({ army }) => armyOf(battle, army).name),
    ...awaitingHeroes.map(({ hero }) => heroOf(battle, hero).hero.name),
    ...(awaitsGameMaster ? ['the game master'] : []),
  ];
  if (names.length === 0) return [];
  const who = cut(escaped(allOf(names)), MAX_NAMES_LENGTH);
  return [[`**Round ${round}, ${phase}:** waiting for ${who}.`, ...tellTime(battle)].join(' ')];
}

/** The lines that end a message: who is awaited and by when, whom it calls, and where to play. */
function closingLines(
  battle: BattleView,
  userIds: readonly string[],
  publicUrl: string | null,
): string[] {
  const mentions = userIds.map((id) => `<@${id}>`);
  return [
    ...tellAwaited(battle),
    ...(mentions.length > 0 ? [`Your turn: ${mentions.join(' ')}`] : []),
    // The brackets keep Discord from adding a preview.
    ...(publicUrl === null ? [] : [`<${publicUrl}/#/battle/${battle.id}>`]),
  ];
}

const MAX_CONTENT_LENGTH = 2000;

/** By Discord's code. */
const REFUSALS: Readonly<Partial<Record<number, string>>> = {
  10003: "the thread_id in the webhook's URL names no thread of its channel",
  160005: 'the thread is locked',
  200000: "the server's AutoMod blocked it",
  220001: "a forum channel needs a thread_id in the webhook's URL",
  240000: 'it holds a link that Discord takes for harmful',
};

function messageTo(
  { url }: Webhook,
  publicUrl: string | null,
  lines: readonly string[],
  users: string[] = [],
): Delivery {
  const message: RESTPostAPIWebhookWithTokenJSONBody = {
    content: lines.join('\n'),
    allowed_mentions: { parse: [], users },
  };
  const target = inVersion10(url);
  // Otherwise Discord answers before it has saved the message, and says nothing if that fails.
  target.searchParams.set('wait', 'true');
  const headers = { 'user-agent': `DiscordBot (${publicUrl ?? 'http://localhost'}, ${VERSION})` };
  return { url: target, headers, body: Buffer.from(JSON.stringify(message)) };
}

function dispatch(webhook: Lease, { battle, events }: Backlog, publicUrl: string | null): Dispatch {
  const heard = events.reduce(callsAfter, webhook.calls);
  const { isNew, users, calls, wakeAt } = summons(battle, webhook.mentions, heard);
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
      delivery: lines.length > 0 ? messageTo(webhook, publicUrl, lines) : null,
      progress: { deliveredSeq, calls: told.reduce(callsAfter, webhook.calls) },
    };
  }
  const hasNews = lines.length > 0 || isNew;
  // Words that Discord refuses must not cost a player the call, which then goes without them.
  const callAlone = lines.length > 0 && users.length > 0;
  return {
    delivery: hasNews ? messageTo(webhook, publicUrl, [...lines, ...closing], users) : null,
    progress: { deliveredSeq, calls, wakeAt },
    ifRefused: { deliveredSeq, calls: heard, wakeAt: callAlone ? Date.now() : wakeAt },
  };
}

/** What stands before Discord may answer in HTML. */
function errorIn({ body }: Answer): Partial<RESTError & RESTRateLimit> {
  try {
    return { ...(JSON.parse(body) as object) };
  } catch {
    return {};
  }
}

function refusal(answer: Answer): string | null {
  const { code } = errorIn(answer);
  if (typeof code !== 'number') return null;
  const why = REFUSALS[code] ?? (answer.status === 400 ? 'it is a bad request' : null);
  return why && `Discord refused a message: ${why} (code ${code}).`;
}

/** Discord asks not to be called on an empty bucket, and may block a host that draws many a 429. */
function pause(answer: Answer): number {
  const { status, headers } = answer;
  if (status === 429) return errorIn(answer).retry_after ?? 0;
  return headers['x-ratelimit-remaining'] === '0' ? Number(headers['x-ratelimit-reset-after']) : 0;
}

/** Messages for a channel's webhook. */
export function discordFormat(publicUrl: string | null): Format {
  return {
    gone: [401, 404, 410],
    pause,
    refusal,
    dispatch: (webhook, backlog) => dispatch(webhook, backlog, publicUrl),

    greeting(webhook, battle) {
      const hello = `Warcouncil will tell of ${escaped(battle.name ?? 'this battle')} here.`;
      return messageTo(webhook, publicUrl, [hello, ...closingLines(battle, [], publicUrl)]);
    },
  };
}
