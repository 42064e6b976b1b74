import { EventDto } from '../dto/event.dto.js';
import { FollowArgsDto, StreamQueryDto } from '../dto/records.dto.js';
import { UpdateDto, UpdatesArgsDto, UpdatesQueryDto } from '../dto/update.dto.js';
import { MAX_STREAMS } from '../feed/feed.js';
import { eventsAfter, updatesAfter } from '../feed/sources.js';
import { shape } from '../input/shapes.js';
import { EVENT_STREAM, type Operation, reading, TAGS } from './operation.js';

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
