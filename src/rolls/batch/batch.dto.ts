import { MAX_BATCH_ENTRIES, MAX_RESULTS } from '../../engine/budget.js';
import { Is, Nullable, Optional } from '../../engine/input/fields.js';
import { list, many, STRING, TEXT, whole } from '../../engine/input/kinds.js';
import { Input, Output, shape } from '../../engine/input/shapes.js';
import {
  CasualtyRollDto,
  CasualtySpecDto,
  PoolRollDto,
  PoolSpecDto,
} from '../../games/exalted/dto/rolls.dto.js';
import {
  CheckDto,
  CheckSpecDto,
  OpposedRollDto,
  OpposedSpecDto,
} from '../../games/openquest/dto/checks.dto.js';
import { Seed, SeedUsed, Summary } from '../fields.js';

@Input('One entry of a batch: exactly one of `pool`, `casualty`, `check` and `opposed`.')
export class BatchEntryInputDto {
  @Optional(shape(PoolSpecDto), 'An Exalted pool roll.')
  pool?: PoolSpecDto;

  @Optional(shape(CasualtySpecDto), 'An Exalted Casualty roll.')
  casualty?: CasualtySpecDto;

  @Optional(shape(CheckSpecDto), 'An OpenQuest check.')
  check?: CheckSpecDto;

  @Optional(shape(OpposedSpecDto), 'Two opposed OpenQuest checks.')
  opposed?: OpposedSpecDto;

  @Optional(
    whole(1, MAX_RESULTS),
    'How often to make the roll. It does not go with `faces`. The default is 1.',
  )
  times?: number;

  @Optional(TEXT, 'Comes back with each of its results.')
  label?: string;
}

@Input('Many rolls, of either game.')
export class BatchInputDto {
  @Is(
    list(shape(BatchEntryInputDto), 1, MAX_BATCH_ENTRIES),
    'The rolls, which draw their dice in this order.',
  )
  rolls!: readonly BatchEntryInputDto[];

  @Seed()
  seed?: string;
}

@Output('One result of a batch. It has the one roll that its entry asked for.')
export class BatchRollDto {
  @Nullable(STRING, "Its entry's label.")
  label!: string | null;

  @Optional(shape(PoolRollDto), 'An Exalted pool roll.')
  pool?: PoolRollDto;

  @Optional(shape(CasualtyRollDto), 'An Exalted Casualty roll.')
  casualty?: CasualtyRollDto;

  @Optional(shape(CheckDto), 'An OpenQuest check.')
  check?: CheckDto;

  @Optional(shape(OpposedRollDto), 'Two opposed OpenQuest checks.')
  opposed?: OpposedRollDto;
}

@Output('The results of a batch.')
export class BatchResultDto {
  @Is(many(shape(BatchRollDto)), 'One for each roll made, flat and in order.')
  results!: readonly BatchRollDto[];

  @Summary()
  summary!: string;

  @SeedUsed()
  seed!: string | null;
}
