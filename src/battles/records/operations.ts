import type { Operation } from '../../platform/endpoint.js';
import { STRING } from '../../engine/input/kinds.js';
import { shape } from '../../engine/input/shapes.js';
import { EventDto } from '../../engine/dto/event.dto.js';
import { BattleExportDto, EventConnectionDto, EventPageDto } from '../../engine/dto/records.dto.js';
import { HEARTBEAT_SECONDS } from '../feed/event-streams.js';
import { MAX_STREAMS } from '../feed/feed.js';

export const GET_EVENTS: Operation = {
  name: 'events',
  summary: "Read a page of a battle's log",
  description: 'Oldest first. The log is the same for every viewer, and only grows.',
  access: 'spectator',
  returns: shape(EventPageDto),
};

export const CONNECT_EVENTS: Operation = { ...GET_EVENTS, returns: shape(EventConnectionDto) };

export const FOLLOW_EVENTS: Operation = {
  name: 'battleEvents',
  summary: "Follow a battle's events live",
  description:
    'It sends every event after the cursor, then each new one, with no gap and no repeat. It ends ' +
    `when its token is revoked or the battle deleted. A battle takes ${MAX_STREAMS} open streams.`,
  access: 'spectator',
  returns: shape(EventDto),
};

export const STREAM_EVENTS: Operation = {
  ...FOLLOW_EVENTS,
  description:
    `${FOLLOW_EVENTS.description} Each server-sent event is unnamed, with its \`seq\` as its \`id\` ` +
    `and an Event as its \`data\`. A comment comes every ${HEARTBEAT_SECONDS} seconds as a heartbeat.`,
};

export const GET_REPORT: Operation = {
  name: 'report',
  summary: 'Read a battle as Markdown',
  description: 'A page for a campaign wiki. It leaves out what a rewind has undone.',
  access: 'spectator',
  returns: STRING,
};

export const GET_EXPORT: Operation = {
  name: 'export',
  summary: 'Export a battle and its whole log',
  description:
    'Once the battle has finished, `warcouncil verify FILE` checks its server dice offline.',
  access: 'spectator',
  returns: shape(BattleExportDto),
};
