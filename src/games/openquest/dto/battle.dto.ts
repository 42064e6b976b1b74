import { ArmyDto, CommanderDto } from '../../../engine/dto/army.dto.js';
import { BattleDto } from '../../../engine/dto/battle.dto.js';
import { TokensDto } from '../../../engine/dto/tokens.dto.js';
import { Is, Nullable } from '../../../engine/input/fields.js';
import { BOOLEAN, INT, many, STRING } from '../../../engine/input/kinds.js';
import { Member, Output, shape } from '../../../engine/input/shapes.js';
import type {
  OpenQuestArmy,
  OpenQuestCommander,
  OpenQuestDoctrine,
} from '../../../rules/openquest/army.js';
import { openQuest } from '../../../rules/openquest/ruleset.js';
import { OpenQuestHouseRulesDto } from './house-rules.dto.js';
import { OPENQUEST_DOCTRINE } from './kinds.js';

@Output('Who leads an OpenQuest army.', [CommanderDto])
class OpenQuestCommanderDto extends CommanderDto implements OpenQuestCommander {
  @Is(INT, 'Lore (Military Tactics), in percent.')
  tactics!: number;

  @Nullable(INT, 'Influence, in percent.')
  influence!: number | null;

  @Nullable(INT, 'Performance, in percent.')
  performance!: number | null;

  @Is(INT, 'The hero points left.')
  heroPoints!: number;
}

@Output('An army in an OpenQuest battle or clash.', [ArmyDto])
export class OpenQuestArmyDto extends ArmyDto implements OpenQuestArmy {
  @Nullable(OPENQUEST_DOCTRINE, 'How the service plays it, or null if a person does.')
  override doctrine!: OpenQuestDoctrine | null;

  @Is(shape(OpenQuestCommanderDto), 'Who leads it.')
  override commander!: OpenQuestCommanderDto;

  @Is(INT, 'Its equipment rating.')
  equipment!: number;

  @Is(INT, 'Its training rating.')
  training!: number;

  @Is(many(STRING), 'Its kinds of special forces.')
  specialForces!: readonly string[];

  @Is(BOOLEAN, 'Whether it holds a defensive position.')
  defensivePosition!: boolean;

  @Is(BOOLEAN, 'Whether it is fortified.')
  fortifications!: boolean;

  @Is(BOOLEAN, 'Whether it has somewhere to go when beaten.')
  canRetreat!: boolean;

  @Is(INT, 'Its dead so far.')
  dead!: number;

  @Is(INT, 'Its injured so far. They no longer count in `strength`.')
  injured!: number;

  @Is(INT, 'The men it has lost in routs.')
  lostInRout!: number;
}

@Member(BattleDto, openQuest.name, 'An OpenQuest battle of opposed checks and morale.')
export class OpenQuestBattleDto extends BattleDto {
  @Is(many(shape(OpenQuestArmyDto)), 'The armies, in the order of the setup.')
  override armies!: readonly OpenQuestArmyDto[];

  @Is(shape(OpenQuestHouseRulesDto), 'Its house rules.')
  houseRules!: OpenQuestHouseRulesDto;
}

@Output('A new OpenQuest battle and its tokens.')
export class CreatedOpenQuestBattleDto {
  @Is(shape(OpenQuestBattleDto), 'The battle.')
  battle!: OpenQuestBattleDto;

  @Is(shape(TokensDto), 'A token for each seat.')
  tokens!: TokensDto;
}
