import { ArmyInputDto } from '../../../engine/dto/army.dto.js';
import { BattleInputDto, SequelBaseDto } from '../../../engine/dto/battle.dto.js';
import { ArmyPatchOf } from '../../../engine/dto/referee.dto.js';
import { Is, Optional } from '../../../engine/input/fields.js';
import { BOOLEAN, list, many, NAME, wholeIn } from '../../../engine/input/kinds.js';
import { Input, Output, SetupInput, shape } from '../../../engine/input/shapes.js';
import { MAX_ARMIES } from '../../../rules/limits.js';
import type { OpenQuestArmySetup, OpenQuestDoctrine } from '../../../rules/openquest/army.js';
import { RANGES } from '../../../rules/openquest/ranges.js';
import { OpenQuestHouseRulesDto, OpenQuestHouseRulesInputDto } from './house-rules.dto.js';
import { BREAKING_POINT, OPENQUEST_DOCTRINE, RATING, SKILL } from './kinds.js';

@SetupInput(
  'Who leads an OpenQuest army. It needs `influence` or `performance`, to check morale with.',
)
class OpenQuestCommanderInputDto {
  @Optional(NAME, "The commander's name.", 'Caesar')
  name?: string;

  @Is(SKILL, 'Lore (Military Tactics), in percent.', 95)
  tactics!: number;

  @Optional(SKILL, 'Influence, in percent.', 90)
  influence?: number;

  @Optional(SKILL, 'Performance, in percent.')
  performance?: number;

  @Optional(
    wholeIn(RANGES.heroPoints),
    'Each pays for rolling a failed check again. The default is 0.',
  )
  heroPoints?: number;
}

@SetupInput('An OpenQuest army.')
export class OpenQuestArmyInputDto extends ArmyInputDto implements OpenQuestArmySetup {
  @Optional(NAME, 'Armies of one side are allies. The default is the key.', 'rome')
  side?: string;

  @Is(shape(OpenQuestCommanderInputDto), 'Who leads it.')
  commander!: OpenQuestCommanderInputDto;

  @Optional(RATING, "A rating higher than the target's gives +25%. The default is 0.")
  equipment?: number;

  @Optional(RATING, "A rating higher than the target's gives +25%. The default is 0.")
  training?: number;

  @Optional(list(NAME), 'Each kind that the target lacks gives +25%.', ['cavalry', 'artillery'])
  specialForces?: readonly string[];

  @Optional(BOOLEAN, 'Gives its attackers -25%. The default is false.')
  defensivePosition?: boolean;

  @Optional(BOOLEAN, 'Gives its attackers -50%. The default is false.')
  fortifications?: boolean;

  @Optional(BOOLEAN, 'Whether it has somewhere to go when beaten. The default is true.')
  canRetreat?: boolean;

  @Optional(
    BREAKING_POINT,
    "Its own, in place of the house rule's: say 10 for levies, and 60 for fanatics.",
  )
  breakingPoint?: number;

  @Optional(OPENQUEST_DOCTRINE, 'Lets the service give its orders in a battle.')
  doctrine?: OpenQuestDoctrine;
}

@Input('The setup of an OpenQuest battle.')
export class OpenQuestBattleInputDto extends BattleInputDto {
  @Is(list(shape(OpenQuestArmyInputDto), 2, MAX_ARMIES), 'The armies, of two sides or more.')
  armies!: readonly OpenQuestArmyInputDto[];

  @Optional(shape(OpenQuestHouseRulesInputDto), 'Any that differ from the defaults.')
  houseRules?: OpenQuestHouseRulesInputDto;
}

@Input('Changes to an OpenQuest army. Only the fields given change, and null restores a default.')
export class OpenQuestArmyPatchDto extends ArmyPatchOf(OpenQuestArmyInputDto) {}

@Output('The setup of the next OpenQuest battle. With two sides left, it can be sent as it is.')
export class OpenQuestSequelDto extends SequelBaseDto {
  @Is(many(shape(OpenQuestArmyInputDto)), 'Each army that goes on.')
  armies!: readonly OpenQuestArmyInputDto[];

  @Is(shape(OpenQuestHouseRulesDto), 'As in this battle.')
  houseRules!: OpenQuestHouseRulesDto;
}
