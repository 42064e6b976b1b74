import { OutcomeDto } from '../../../engine/dto/battle.dto.js';
import { ARMY_STATUS, STRENGTH } from '../../../engine/dto/kinds.js';
import { Is, Nullable, Optional } from '../../../engine/input/fields.js';
import { INT, KEY, list, many, STRING, whole } from '../../../engine/input/kinds.js';
import { Input, Output, shape } from '../../../engine/input/shapes.js';
import { Seed, SeedUsed, Summary } from '../../../rolls/fields.js';
import type { ArmyStatus, Outcome } from '../../../rules/battle/state.js';
import { MAX_ARMIES, MAX_STRENGTH } from '../../../rules/limits.js';
import type {
  Clash,
  ClashAttack,
  ClashMorale,
  ClashOrders,
  ClashSetup,
} from '../../../rules/openquest/clash.js';
import type { EngagementResult } from '../../../rules/openquest/engagements.js';
import { OpenQuestArmyDto } from './battle.dto.js';
import { CheckDto, ModifierDto } from './checks.dto.js';
import { OpenQuestHouseRulesInputDto } from './house-rules.dto.js';
import { ENGAGEMENT } from './kinds.js';
import { AttackOrderDto, MoraleOrderDto } from './orders.dto.js';
import { OpenQuestArmyInputDto } from './setup.dto.js';

const MEN = whole(0, MAX_STRENGTH);

@Input("An army in a clash: as in a battle's setup, or just as the last clash left it.")
class ClashArmyInputDto extends OpenQuestArmyInputDto {
  @Is(MEN, 'The number of men. It can be 0 only in an army that no longer fights.', 35_000)
  override strength!: number;

  @Optional(ARMY_STATUS, 'An army that is not `fighting`, the default, is only carried along.')
  status?: ArmyStatus;

  @Optional(STRENGTH, 'The men it began with. The default is its strength and its losses.')
  startingStrength?: number;

  @Optional(INT, 'As the last clash gave it. It is ignored, and worked out afresh.')
  breaksAt?: number;

  @Optional(MEN, 'Its dead so far.')
  dead?: number;

  @Optional(MEN, 'Its injured so far.')
  injured?: number;

  @Optional(MEN, 'The men it has lost in routs.')
  lostInRout?: number;
}

@Input("One army's orders for a clash.")
class ClashOrdersInputDto implements ClashOrders {
  @Is(KEY, "The army's key.")
  army!: string;

  @Optional(shape(AttackOrderDto), 'Its attack.')
  attack?: AttackOrderDto;

  @Optional(
    shape(MoraleOrderDto),
    'Its morale check. It is ignored, faces and all, if none is called for.',
  )
  morale?: MoraleOrderDto;
}

@Input('One whole round of an OpenQuest battle, with nothing stored.')
export class ClashInputDto implements ClashSetup {
  @Is(list(shape(ClashArmyInputDto), 2, MAX_ARMIES), 'The armies, of two fighting sides or more.')
  armies!: readonly ClashArmyInputDto[];

  @Optional(list(shape(ClashOrdersInputDto), 0, MAX_ARMIES), 'An army with one enemy needs none.')
  orders?: readonly ClashOrdersInputDto[];

  @Optional(shape(OpenQuestHouseRulesInputDto), 'Any that differ from the defaults.')
  houseRules?: OpenQuestHouseRulesInputDto;

  @Seed()
  seed?: string;
}

const FIRST_CHECK = 'The check that failed, if a hero point was spent to roll again.';

@Output("One army's attack in a clash.")
class ClashAttackDto implements ClashAttack {
  @Is(STRING, "The attacker's key.")
  army!: string;

  @Is(STRING, "The target's key.")
  target!: string;

  @Is(many(shape(ModifierDto)), 'Each modifier to its check.')
  modifiers!: readonly ModifierDto[];

  @Is(shape(CheckDto), 'Its tactics check.')
  check!: CheckDto;

  @Nullable(shape(CheckDto), FIRST_CHECK)
  firstCheck!: CheckDto | null;

  @Is(ENGAGEMENT, 'How it fared against its target.')
  engagement!: EngagementResult;

  @Is(INT, "The casualties it inflicted, before the cap of the target's strength.")
  inflicted!: number;
}

@Output("One army's morale check in a clash.")
class ClashMoraleDto implements ClashMorale {
  @Is(STRING, "The army's key.")
  army!: string;

  @Is(shape(CheckDto), 'The check.')
  check!: CheckDto;

  @Nullable(shape(CheckDto), FIRST_CHECK)
  firstCheck!: CheckDto | null;
}

@Output('One whole round.')
export class ClashResultDto implements Clash {
  @Is(many(shape(OpenQuestArmyDto)), "The armies afterwards, valid as the next clash's input.")
  armies!: readonly OpenQuestArmyDto[];

  @Is(many(shape(ClashAttackDto)), 'The attacks, in army order.')
  attacks!: readonly ClashAttack[];

  @Is(many(shape(ClashMoraleDto)), 'The morale checks that were called for.')
  morale!: readonly ClashMorale[];

  @Nullable(shape(OutcomeDto), 'Null while two sides or more still fight.')
  outcome!: Outcome | null;

  @Summary()
  summary!: string;

  @SeedUsed()
  seed!: string | null;
}
