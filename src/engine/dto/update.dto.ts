import { Is, Optional } from '../input/fields.js';
import { many } from '../input/kinds.js';
import { Output, Params, shape } from '../input/shapes.js';
import { BattleDto } from './battle.dto.js';
import { EventDto } from './event.dto.js';
import { SEQ } from './kinds.js';
import { LAST_ID_WINS, StreamQueryDto } from './records.dto.js';
import { SeatDto } from './seat.dto.js';

const AFTER = "Only events with a higher `seq`. The default is the battle's version.";

@Params()
export class UpdatesQueryDto extends StreamQueryDto {
  @Optional(SEQ, `${AFTER} ${LAST_ID_WINS}`)
  override after?: number = undefined;
}

@Params()
export class UpdatesArgsDto {
  @Optional(SEQ, AFTER)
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
