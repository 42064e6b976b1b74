import { Is, Nullable } from '../../engine/input/fields.js';
import { shape } from '../../engine/input/shapes.js';
import type { TimedOut, TurnLimit, TurnLimitChanged } from '../../rules/battle/turn-limit.js';
import { EventDto, EventOfType } from '../../engine/dto/event.dto.js';
import { DOCTRINE } from '../../engine/dto/kinds.js';
import { TurnLimitDto } from '../../engine/dto/turn-limit.dto.js';

@EventOfType('turn_limit_changed', 'The game master set or removed the turn limit.')
class TurnLimitChangedDto extends EventDto implements TurnLimitChanged {
  @Nullable(shape(TurnLimitDto), 'The new limit, or null for none.')
  turnLimit!: TurnLimit | null;
}

@EventOfType('timed_out', "A deadline passed, and a doctrine gave an army's order.")
class TimedOutDto extends EventDto implements TimedOut {
  @Is(DOCTRINE, 'The doctrine.')
  doctrine!: string;
}

export const CLOCK_EVENTS = [TurnLimitChangedDto, TimedOutDto];
