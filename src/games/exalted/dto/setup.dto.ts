import { ArmyInputDto } from '../../../engine/dto/army.dto.js';
import { BattleInputDto, SequelBaseDto } from '../../../engine/dto/battle.dto.js';
import { ArmyPatchOf } from '../../../engine/dto/referee.dto.js';
import { Is, Optional, Resettable } from '../../../engine/input/fields.js';
import { list, many, NAME, TEXT } from '../../../engine/input/kinds.js';
import { Input, Output, SetupInput, shape } from '../../../engine/input/shapes.js';
import type {
  ExaltedArmySetup,
  ExaltedCommanderSetup,
  ExaltedDoctrine,
} from '../../../rules/exalted/army.js';
import { ExaltedHouseRulesDto, ExaltedHouseRulesInputDto } from './house-rules.dto.js';
import {
  BONUS_DICE,
  BREAKING_POINT,
  DOTS,
  DOTS_OR_NONE,
  EXALTED_DOCTRINE,
  POOL_SIZE,
  SUCCESSES,
} from './kinds.js';

@SetupInput("A commander's dots in each Virtue.")
class VirtuesInputDto {
  @Optional(DOTS, 'Dots in Valor.', 4)
  valor?: number;

  @Optional(DOTS, 'Dots in Conviction.', 3)
  conviction?: number;

  @Optional(DOTS, 'Dots in Compassion.', 2)
  compassion?: number;

  @Optional(DOTS, 'Dots in Temperance.', 2)
  temperance?: number;
}

@SetupInput('How often each Virtue can still be channelled. The default is its dots.')
class ChannelsInputDto {
  @Optional(DOTS_OR_NONE, 'Channels of Valor.', 1)
  valor?: number;

  @Optional(DOTS_OR_NONE, 'Channels of Conviction.')
  conviction?: number;

  @Optional(DOTS_OR_NONE, 'Channels of Compassion.')
  compassion?: number;

  @Optional(DOTS_OR_NONE, 'Channels of Temperance.')
  temperance?: number;
}

@SetupInput('The tactician who leads an Exalted army.')
class ExaltedCommanderInputDto implements ExaltedCommanderSetup {
  @Optional(NAME, "The commander's name.", 'The Roseblack')
  name?: string;

  @Is(DOTS, "With Lore, it makes the tactics pool and the difficulty of the enemy's objective.", 4)
  intelligence!: number;

  @Is(DOTS_OR_NONE, 'Dots in Lore.', 3)
  lore!: number;

  @Optional(DOTS_OR_NONE, 'Each channelling spends one. Without it, none is counted.', 7)
  willpower?: number;

  @Optional(shape(VirtuesInputDto), 'Only a Virtue with dots can be channelled.')
  virtues?: VirtuesInputDto;

  @Optional(shape(ChannelsInputDto), 'The channels left.')
  channels?: ChannelsInputDto;
}

@SetupInput('An Exalted army.')
class ExaltedArmyInputDto extends ArmyInputDto implements ExaltedArmySetup {
  @Is(shape(ExaltedCommanderInputDto), 'Who leads it.')
  commander!: ExaltedCommanderInputDto;

  @Optional(
    TEXT,
    'Anything that it could do without a roll, were the enemy not there.',
    'Hold the pass',
  )
  objective?: string;

  @Optional(
    BONUS_DICE,
    "Added to every tactics roll: the game master's handle for power. The default is 0.",
  )
  bonusDice?: number;

  @Optional(
    BREAKING_POINT,
    "Its own, in place of the house rule's: say 10 for levies, and 60 for fanatics.",
  )
  breakingPoint?: number;

  @Optional(EXALTED_DOCTRINE, 'Lets the service give its orders.')
  doctrine?: ExaltedDoctrine;
}

@Input('The setup of an Exalted battle.')
export class ExaltedBattleInputDto extends BattleInputDto {
  @Is(list(shape(ExaltedArmyInputDto), 2, 2), 'The two armies, each its own side.')
  armies!: readonly ExaltedArmyInputDto[];

  @Optional(shape(ExaltedHouseRulesInputDto), 'Any that differ from the defaults.')
  houseRules?: ExaltedHouseRulesInputDto;
}

@Input('Changes to an Exalted army. Only the fields given change, and null restores a default.')
export class ExaltedArmyPatchDto extends ArmyPatchOf(ExaltedArmyInputDto) {
  @Resettable(SUCCESSES, 'Successes towards its objective.')
  progress?: number | null;

  @Resettable(POOL_SIZE, 'The dice in its Objective pool.')
  objectiveDice?: number | null;
}

@Output('The setup of the next Exalted battle. With two sides left, it can be sent as it is.')
export class ExaltedSequelDto extends SequelBaseDto {
  @Is(many(shape(ExaltedArmyInputDto)), 'Each army that goes on.')
  armies!: readonly ExaltedArmyInputDto[];

  @Is(shape(ExaltedHouseRulesDto), 'As in this battle.')
  houseRules!: ExaltedHouseRulesDto;
}
