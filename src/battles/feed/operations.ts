import { EventDto } from '../../engine/dto/event.dto.js';
import { FollowArgsDto, StreamQueryDto } from '../../engine/dto/records.dto.js';
import type { Admitted } from '../../engine/host/admit.js';
import { shape } from '../../engine/input/shapes.js';
import { EVENT_STREAM, reading, TAGS } from '../../engine/operations/operation.js';
import type { ServiceHost, ServiceOperation } from '../api/service-host.js';
import { HEARTBEAT_SECONDS } from './event-streams.js';
import { MAX_STREAMS } from './feed.js';
import type { Follower } from './follower.js';

const FOLLOW_EVENTS = {
  name: 'battleEvents',
  summary: "Follow a battle's events live",
  description:
    'It sends every event after the cursor, then each new one, with no gap and no repeat. It ends ' +
    `when its token is revoked or the battle deleted. A battle takes ${MAX_STREAMS} open streams.`,
  tag: TAGS.records,
  route: 'GET /v1/battles/{id}/stream',
  returns: shape(EventDto),
} as const;

function follow(
  { loaded, query }: Admitted & { query: FollowArgsDto },
  host: ServiceHost,
): Follower {
  return host.feed.follow(loaded, query.after ?? 0, () => host.pause());
}

export const FEED_OPERATIONS: ServiceOperation[] = [
  reading({
    ...FOLLOW_EVENTS,
    description:
      `${FOLLOW_EVENTS.description} Each server-sent event is unnamed, with its \`seq\` as its \`id\` ` +
      `and an Event as its \`data\`. A comment comes every ${HEARTBEAT_SECONDS} seconds as a heartbeat.`,
    query: StreamQueryDto,
    mediaType: EVENT_STREAM,
    answer: follow,
  }),
  reading({
    ...FOLLOW_EVENTS,
    field: 'subscription',
    graphqlOnly: true,
    query: FollowArgsDto,
    answer: follow,
  }),
];
