import {
  BattleExportDto,
  EventConnectionDto,
  EventPageDto,
  EventsArgsDto,
  EventsQueryDto,
} from '../dto/records.dto.js';
import { type Host, viewIn } from '../host/host.js';
import { logOf, reportOf } from '../report/report.js';
import { STRING } from '../input/kinds.js';
import { shape } from '../input/shapes.js';
import { DEFAULT_PAGE_SIZE, pageOf } from '../paging.js';
import { exportOf } from '../report/export.js';
import { reading, TAGS } from './operation.js';

async function eventPage(
  host: Host,
  id: string,
  after: number,
  limit?: number,
): Promise<EventPageDto> {
  const { items: events, hasMore } = await host.store.events(id, after, pageOf(limit));
  return { events, nextAfter: events.at(-1)?.seq ?? after, hasMore };
}

const EVENTS = {
  name: 'events',
  summary: "Read a page of a battle's log",
  description: 'Oldest first. The log is the same for every viewer, and only grows.',
  tag: TAGS.records,
  route: 'GET /v1/battles/{id}/events',
  heavy: true,
} as const;

export const GET_EVENTS = reading({
  ...EVENTS,
  query: EventsQueryDto,
  returns: shape(EventPageDto),
  answer: ({ path, query: { after = 0, limit } }, host) => eventPage(host, path.id, after, limit),
});

export const CONNECT_EVENTS = reading({
  ...EVENTS,
  field: 'query',
  graphqlOnly: true,
  query: EventsArgsDto,
  returns: shape(EventConnectionDto),
  async answer({ path, query }, host): Promise<EventConnectionDto> {
    const { after = 0, first = DEFAULT_PAGE_SIZE } = query;
    host.spend('first', { results: first });
    const { events, nextAfter, hasMore } = await eventPage(host, path.id, after, first);
    const edges = events.map((node) => ({ cursor: String(node.seq), node }));
    const pageInfo = {
      hasNextPage: hasMore,
      hasPreviousPage: after > 0,
      startCursor: edges[0]?.cursor ?? null,
      endCursor: String(nextAfter),
    };
    return { edges, nodes: events, pageInfo };
  },
});

export const GET_REPORT = reading({
  name: 'report',
  summary: 'Read a battle as Markdown',
  description: 'A page for a campaign wiki. It leaves out what a rewind has undone.',
  tag: TAGS.records,
  route: 'GET /v1/battles/{id}/report',
  returns: STRING,
  mediaType: 'text/markdown',
  answer({ game, loaded }, host) {
    const battle = viewIn(host, loaded.battle.record);
    return reportOf(game.ruleset, battle, logOf(host, battle));
  },
});

export const GET_EXPORT = reading({
  name: 'export',
  summary: 'Export a battle and its whole log',
  description:
    'Once the battle has finished, `warcouncil verify FILE` checks its server dice offline.',
  tag: TAGS.records,
  route: 'GET /v1/battles/{id}/export',
  returns: shape(BattleExportDto),
  answer({ loaded }, host) {
    const battle = viewIn(host, loaded.battle.record);
    return exportOf(battle, logOf(host, battle));
  },
});
