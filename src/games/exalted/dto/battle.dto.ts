import { ArmyDto, CommanderDto } from '../../../engine/dto/army.dto.js';
import { BattleDto } from '../../../engine/dto/battle.dto.js';
import { TokensDto } from '../../../engine/dto/tokens.dto.js';
import { Is, Nullable } from '../../../engine/input/fields.js';
import { INT, many, STRING } from '../../../engine/input/kinds.js';
import { Member, Output, shape } from '../../../engine/input/shapes.js';
import type {
  Allocation,
  ByVirtue,
  ExaltedArmy,
  ExaltedCommander,
  ExaltedDoctrine,
  Virtue,
} from '../../../rules/exalted/army.js';
import { exalted } from '../../../rules/exalted/ruleset.js';
import { ExaltedHouseRulesDto } from './house-rules.dto.js';
import { EXALTED_DOCTRINE, VIRTUE } from './kinds.js';

@Output('A number for each Virtue, or null where the setup gave none.')
class ByVirtueDto implements ByVirtue<number | null> {
  @Nullable(INT, 'For Valor.')
  valor!: number | null;

  @Nullable(INT, 'For Conviction.')
  conviction!: number | null;

  @Nullable(INT, 'For Compassion.')
  compassion!: number | null;

  @Nullable(INT, 'For Temperance.')
  temperance!: number | null;
}

@Output('The tactician who leads an Exalted army.', [CommanderDto])
class ExaltedCommanderDto extends CommanderDto implements ExaltedCommander {
  @Is(INT, 'Dots in Intelligence.')
  intelligence!: number;

  @Is(INT, 'Dots in Lore.')
  lore!: number;

  @Nullable(INT, 'The Willpower left, if it is counted.')
  willpower!: number | null;

  @Nullable(shape(ByVirtueDto), 'Dots in each Virtue.')
  virtues!: ByVirtueDto | null;

  @Nullable(shape(ByVirtueDto), 'The channels left in each Virtue.')
  channels!: ByVirtueDto | null;
}

@Output("This round's successes by use. Each is null until it is revealed.")
class AllocationDto implements Allocation {
  @Nullable(INT, "Red dice on the enemy's Casualty roll.")
  valor!: number | null;

  @Nullable(INT, "Dice for the Objective pool, less the enemy's Temperance.")
  conviction!: number | null;

  @Nullable(INT, 'Compassion spent as black dice.')
  black!: number | null;

  @Nullable(INT, 'Compassion taken off the result.')
  subtract!: number | null;

  @Nullable(INT, "Set against the enemy's Conviction.")
  temperance!: number | null;
}

@Output('An army in an Exalted battle.', [ArmyDto])
class ExaltedArmyDto extends ArmyDto implements ExaltedArmy {
  @Nullable(EXALTED_DOCTRINE, 'How the service plays it, or null if a person does.')
  override doctrine!: ExaltedDoctrine | null;

  @Is(shape(ExaltedCommanderDto), 'Who leads it.')
  override commander!: ExaltedCommanderDto;

  @Is(INT, 'Added to every tactics roll.')
  bonusDice!: number;

  @Nullable(INT, "This round's tactics successes, once rolled.")
  successes!: number | null;

  @Nullable(INT, 'Those not yet revealed as allocated.')
  unallocated!: number | null;

  @Nullable(VIRTUE, 'The Virtue channelled this round.')
  channel!: Virtue | null;

  @Is(INT, 'The successes still owed to that Virtue.')
  debt!: number;

  @Is(shape(AllocationDto), "This round's allocation so far.")
  allocation!: Allocation;

  @Nullable(STRING, 'What it is trying to do.')
  objective!: string | null;

  @Is(INT, 'The dice in its Objective pool.')
  objectiveDice!: number;

  @Is(INT, 'Successes towards its objective.')
  progress!: number;

  @Is(INT, "The progress to reach: the enemy's Intelligence + Lore.")
  difficulty!: number;

  @Is(many(STRING), 'The objectives it has achieved.')
  achieved!: readonly string[];
}

@Member(BattleDto, exalted.name, 'An Exalted duel of tacticians.')
export class ExaltedBattleDto extends BattleDto {
  @Is(many(shape(ExaltedArmyDto)), 'The two armies.')
  override armies!: readonly ExaltedArmyDto[];

  @Is(shape(ExaltedHouseRulesDto), 'Its house rules.')
  houseRules!: ExaltedHouseRulesDto;
}

@Output('A new Exalted battle and its tokens.')
export class CreatedExaltedBattleDto {
  @Is(shape(ExaltedBattleDto), 'The battle.')
  battle!: ExaltedBattleDto;

  @Is(shape(TokensDto), 'A token for each seat.')
  tokens!: TokensDto;
}
