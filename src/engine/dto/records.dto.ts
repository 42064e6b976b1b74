import { PickedFrom } from '../input/derived.js';
import { Is, Nullable, Optional } from '../input/fields.js';
import { BOOLEAN, INT, many, STRING } from '../input/kinds.js';
import { Output, Params, RestOutput, shape } from '../input/shapes.js';
import { DEFAULT_PAGE_SIZE } from '../paging.js';
import { BattleDto } from './battle.dto.js';
import { EventDto } from './event.dto.js';
import { PAGE_SIZE, SEQ } from './kinds.js';
import { SeatDto } from './seat.dto.js';

const AFTER = 'Only events with a higher `seq`. The default is 0: from the start.';
const LAST_ID_WINS = 'The `Last-Event-ID` header wins over it.';
const LIMIT = `The most events to answer with. The default is ${DEFAULT_PAGE_SIZE}. A page of large events may hold fewer.`;

@Params()
export class EventsQueryDto {
  @Optional(SEQ, AFTER)
  after?: number;

  @Optional(PAGE_SIZE, LIMIT)
  limit?: number;
}

@Params()
export class StreamQueryDto {
  @Optional(SEQ, `${AFTER} ${LAST_ID_WINS}`)
  after?: number;

  @Optional(STRING, "A battle's token, for `EventSource`, which cannot set a header.")
  token?: string;
}

@Params()
export class EventsArgsDto {
  @Optional(
    { ...SEQ, type: 'String' },
    "Only events after this cursor, which is an event's `seq` as text.",
  )
  after?: number;

  @Optional(PAGE_SIZE, LIMIT)
  first?: number;
}

@Params()
export class FollowArgsDto extends PickedFrom(EventsQueryDto, ['after']) {}

@RestOutput("A page of a battle's log.")
export class EventPageDto {
  @Is(many(shape(EventDto)), 'The events, oldest first.')
  events!: readonly EventDto[];

  @Is(INT, 'The `after` of the next page, or of the next poll.')
  nextAfter!: number;

  @Is(BOOLEAN, 'Whether later events exist already.')
  hasMore!: boolean;
}

@Output('An event and its cursor.')
class EventEdgeDto {
  @Is(STRING, 'The `after` that resumes from here.')
  cursor!: string;

  @Is(shape(EventDto), 'The event.')
  node!: EventDto;
}

@Output('Where a page lies in the log.')
class PageInfoDto {
  @Is(BOOLEAN, 'Whether later events exist already.')
  hasNextPage!: boolean;

  @Is(BOOLEAN, 'Whether the page starts after the first event.')
  hasPreviousPage!: boolean;

  @Nullable(STRING, "The first event's cursor, or null on an empty page.")
  startCursor!: string | null;

  @Is(STRING, 'The `after` of the next page, or of the next poll.')
  endCursor!: string;
}

@Output("A page of a battle's log.")
export class EventConnectionDto {
  @Is(many(shape(EventEdgeDto)), 'The events with their cursors, oldest first.')
  edges!: readonly EventEdgeDto[];

  @Is(many(shape(EventDto)), 'The events alone.')
  nodes!: readonly EventDto[];

  @Is(shape(PageInfoDto), 'Where the page lies.')
  pageInfo!: PageInfoDto;
}

@RestOutput('A battle and its whole log, which `warcouncil verify` can check.')
export class BattleExportDto {
  @Is(
    INT,
    "The earliest version of this format that holds it: 2 with a risky deed or a spent hero point, and 3 with a second seed or a deed's second attempt.",
    1,
  )
  formatVersion!: number;

  @Is(shape(BattleDto), 'The battle.')
  battle!: BattleDto;

  @Is(many(shape(EventDto)), 'Every event, those undone by a rewind included.')
  events!: readonly EventDto[];
}

const UPDATES_AFTER = "Only events with a higher `seq`. The default is the battle's version.";

@Params()
export class UpdatesQueryDto extends StreamQueryDto {
  @Optional(SEQ, `${UPDATES_AFTER} ${LAST_ID_WINS}`)
  override after?: number = undefined;
}

@Params()
export class UpdatesArgsDto {
  @Optional(SEQ, UPDATES_AFTER)
  after?: number;
}

@Output("A battle and the caller's seat at one moment, and the events that led there.")
export class UpdateDto {
  @Is(shape(BattleDto), 'The battle.')
  battle!: BattleDto;

  @Is(shape(SeatDto), "The caller's seat.")
  seat!: SeatDto;

  @Is(
    many(shape(EventDto)),
    "The next events, oldest first. If the last one's `seq` is under the battle's `version`, more follow at once.",
  )
  events!: readonly EventDto[];
}
