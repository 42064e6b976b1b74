import {
  EventDto,
  EventOfType,
  RollEventDto,
  SINCE_FORMAT_2,
} from '../../../engine/dto/event.dto.js';
import { SpentDeedDto } from '../../../engine/dto/hero.dto.js';
import { Is, Nullable, Optional } from '../../../engine/input/fields.js';
import { INT, many, STRING } from '../../../engine/input/kinds.js';
import { shape } from '../../../engine/input/shapes.js';
import type { SpentDeed } from '../../../rules/battle/party/party.js';
import type { Virtue } from '../../../rules/exalted/army.js';
import type {
  AllocationRevealed,
  CasualtiesRolled,
  ObjectiveEvent,
  ObjectiveRolled,
  TacticsRolled,
} from '../../../rules/exalted/events.js';
import { VIRTUE } from './kinds.js';
import { CasualtyRollDto, PoolRollDto } from './rolls.dto.js';

@EventOfType('tactics_rolled', 'An Exalted commander rolled for the successes of this round.')
class TacticsRolledDto extends RollEventDto implements Omit<TacticsRolled, 'type'> {
  @Is(shape(PoolRollDto), 'The roll.')
  roll!: PoolRollDto;

  @Nullable(VIRTUE, 'The Virtue that was channelled.')
  channel!: Virtue | null;

  @Optional(many(shape(SpentDeedDto)), `The deeds that it spent. ${SINCE_FORMAT_2}`)
  deeds!: readonly SpentDeed[];
}

@EventOfType('allocation_revealed', "An Exalted army's allocation to one Virtue was revealed.")
class AllocationRevealedDto extends EventDto implements Omit<AllocationRevealed, 'type'> {
  @Is(VIRTUE, 'The Virtue.')
  virtue!: Virtue;

  @Is(INT, 'The successes put into it.')
  successes!: number;

  @Nullable(INT, 'Of Compassion, those spent as black dice.')
  black!: number | null;

  @Nullable(INT, 'Of Compassion, those taken off the result.')
  subtract!: number | null;

  @Is(INT, 'The successes left.')
  unallocated!: number;

  @Is(INT, 'The Objective pool after the reveal.')
  objectiveDice!: number;
}

@EventOfType('casualties_rolled', 'An Exalted army made its Casualty roll.')
class CasualtiesRolledDto extends RollEventDto implements Omit<CasualtiesRolled, 'type'> {
  @Is(shape(CasualtyRollDto), 'The roll.')
  roll!: CasualtyRollDto;
}

@EventOfType('objective_rolled', 'An Exalted army rolled its Objective pool.')
class ObjectiveRolledDto extends RollEventDto implements Omit<ObjectiveRolled, 'type'> {
  @Is(shape(PoolRollDto), 'The roll.')
  roll!: PoolRollDto;

  @Is(INT, 'Its progress after the roll.')
  progress!: number;

  @Is(INT, 'The progress to reach.')
  difficulty!: number;
}

class ObjectiveEventDto extends EventDto implements Omit<ObjectiveEvent, 'type'> {
  @Is(STRING, 'The objective.')
  objective!: string;
}

@EventOfType('objective_designated', 'An Exalted army named a new objective.')
class ObjectiveDesignatedDto extends ObjectiveEventDto {}

@EventOfType('objective_achieved', 'An Exalted army achieved its objective.')
class ObjectiveAchievedDto extends ObjectiveEventDto {}

export const EVENTS = [
  TacticsRolledDto,
  AllocationRevealedDto,
  CasualtiesRolledDto,
  ObjectiveRolledDto,
  ObjectiveDesignatedDto,
  ObjectiveAchievedDto,
];
