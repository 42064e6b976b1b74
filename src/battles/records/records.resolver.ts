import { Args, Resolver } from '@nestjs/graphql';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { QueryField, SubscriptionField } from '../../platform/graphql/root-fields.js';
import { eventIn } from '../../engine/battle.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { type EventConnectionDto, EventsArgsDto, FollowArgsDto } from '../../engine/dto/records.dto.js';
import { Feed } from '../feed/feed.js';
import type { Follower } from '../feed/follower.js';
import { DEFAULT_PAGE_SIZE } from '../../engine/paging.js';
import { CONNECT_EVENTS, FOLLOW_EVENTS } from './operations.js';
import { type EventPage, RecordsService } from './records.service.js';

function connectionOf(
  { events, nextAfter, hasMore }: EventPage,
  after: number,
): EventConnectionDto {
  const edges = events.map((node) => ({ cursor: String(node.seq), node }));
  return {
    edges,
    nodes: events,
    pageInfo: {
      hasNextPage: hasMore,
      hasPreviousPage: after > 0,
      startCursor: edges[0]?.cursor ?? null,
      endCursor: String(nextAfter),
    },
  };
}

@Resolver()
export class RecordsResolver {
  constructor(
    private readonly records: RecordsService,
    private readonly feed: Feed,
  ) {}

  @QueryField(CONNECT_EVENTS)
  async events(
    @Seated() seat: Seat,
    @Args() { after = 0, first = DEFAULT_PAGE_SIZE }: EventsArgsDto,
    @Budget() budget: RequestBudget,
  ): Promise<EventConnectionDto> {
    budget.spend('first', { results: first });
    return connectionOf(await this.records.events(seat, after, first), after);
  }

  @SubscriptionField(FOLLOW_EVENTS, eventIn)
  follow(@Seated() seat: Seat, @Args() { after = 0 }: FollowArgsDto): Follower {
    return this.feed.follow(seat, after);
  }
}
