import { eventIn } from '../battle.js';
import { EventDto } from '../dto/event.dto.js';
import {
  FollowArgsDto,
  StreamQueryDto,
  UpdateDto,
  UpdatesArgsDto,
  UpdatesQueryDto,
} from '../dto/records.dto.js';
import { type Channel, MAX_STREAMS, type Message, type Source } from '../feed/feed.js';
import { admit, credentialsOf } from '../host/admit.js';
import { type ApiRequest, type Host, viewFor } from '../host/host.js';
import { shape } from '../input/shapes.js';
import { seatViewOf } from '../view.js';
import { EVENT_STREAM, type Operation, reading, TAGS } from './operation.js';

/** Each event after a cursor. */
function eventsAfter(after: number, request: ApiRequest): Source {
  const { tokenHash } = credentialsOf(request);
  return async (channel) => {
    const { events, tokenHashes, hasMore = false } = await channel.page(after);
    const admitted = tokenHash === null ? tokenHashes.length > 0 : tokenHashes.includes(tokenHash);
    after = events.at(-1)?.seq ?? after;
    return admitted ? { messages: events, hasMore } : null;
  };
}

/** The battle and the caller's seat, whenever either has changed, with the events after a cursor. */
function updatesAfter(after: number, request: ApiRequest, host: Host): Source {
  const { battleId, tokenHash } = credentialsOf(request);
  let lastShown = '';

  /** One load gives the token and the battle, and the events stop at that battle's version. */
  async function read(channel: Channel): Promise<Required<Message<UpdateDto>> & { shown: string }> {
    const found = await channel.store.load(battleId, tokenHash);
    const { game, seat, loaded } = admit(host.games, found, request, 'spectator');
    const { battle } = loaded;
    const { version } = battle.record;
    const page = after < version ? (await channel.page(after, version)).events : [];
    const events = page.filter(({ seq }) => seq <= version).map(eventIn);
    const view = {
      battle: viewFor(host, game, battle, seat),
      seat: seatViewOf(game, seat, battle),
    };
    const value = { ...view, events };
    const seq = events.at(-1)?.seq ?? after;
    return { seq, value, body: JSON.stringify(value), shown: JSON.stringify(view) };
  }

  return async (channel) => {
    const update = await channel.share(`update ${after} ${tokenHash}`, () => read(channel));
    // That a message comes must tell no more than what is in it.
    const isNews = update.seq > after || update.shown !== lastShown;
    ({ seq: after, shown: lastShown } = update);
    return { messages: isNews ? [update] : [], hasMore: after < update.value.battle.version };
  };
}

export const HEARTBEAT_SECONDS = 15;

const ENDING = `It ends when its token is revoked or the battle deleted. A battle takes ${MAX_STREAMS} open streams.`;

/** The same stream as server-sent events, which have this `id`. */
function serverSent(stream: Operation, query: Operation['query'], id: string): Operation {
  const description =
    `${stream.description} Each server-sent event is unnamed, with ${id} as its \`id\` and ` +
    `JSON as its \`data\`. A comment comes every ${HEARTBEAT_SECONDS} seconds as a heartbeat.`;
  const restOnly = { field: undefined, graphqlOnly: false, mediaType: EVENT_STREAM };
  return { ...stream, ...restOnly, description, query };
}

const FOLLOW_EVENTS = reading({
  name: 'battleEvents',
  summary: "Follow a battle's events live",
  description: `It sends every event after the cursor, then each new one, with no gap and no repeat. ${ENDING}`,
  tag: TAGS.records,
  route: 'GET /v1/battles/{id}/stream',
  field: 'subscription',
  graphqlOnly: true,
  query: FollowArgsDto,
  returns: shape(EventDto),
  answer: ({ path, query: { after = 0 } }, host, request) =>
    host.follow(path.id, eventsAfter(after, request)),
});

const FOLLOW_UPDATES = reading({
  name: 'battleUpdates',
  summary: "Follow a battle and the caller's seat live",
  description:
    'It sends one update at once, then one for each command that this seat can see, or fewer ' +
    `when commands come fast. Their events have no gap and no repeat. ${ENDING}`,
  tag: TAGS.records,
  route: 'GET /v1/battles/{id}/updates',
  field: 'subscription',
  graphqlOnly: true,
  query: UpdatesArgsDto,
  returns: shape(UpdateDto),
  answer({ path, query, loaded }, host, request) {
    const { after = loaded.battle.record.version } = query;
    return host.follow(path.id, updatesAfter(after, request, host));
  },
});

export const STREAM_OPERATIONS = [
  serverSent(FOLLOW_EVENTS, StreamQueryDto, 'its `seq`'),
  serverSent(FOLLOW_UPDATES, UpdatesQueryDto, 'the next `after`'),
  FOLLOW_EVENTS,
  FOLLOW_UPDATES,
];
