import { EventOfType, RollEventDto, SINCE_FORMAT_2 } from '../../../engine/dto/event.dto.js';
import { SpentDeedDto } from '../../../engine/dto/hero.dto.js';
import { Is, Optional } from '../../../engine/input/fields.js';
import { INT, many, STRING } from '../../../engine/input/kinds.js';
import { shape } from '../../../engine/input/shapes.js';
import type { SpentDeed } from '../../../rules/battle/party/party.js';
import type { MoraleSkill } from '../../../rules/openquest/army.js';
import type { EngagementResult } from '../../../rules/openquest/engagements.js';
import type { AttackRolled, MoraleRolled } from '../../../rules/openquest/events.js';
import type { CheckRolled } from '../../../rules/openquest/hero-points.js';
import { CheckDto, ModifierDto } from './checks.dto.js';
import { ENGAGEMENT, MORALE_SKILL } from './kinds.js';

class CheckRolledDto extends RollEventDto implements CheckRolled {
  @Is(shape(CheckDto), 'The check that stands.')
  roll!: CheckDto;

  @Optional(shape(CheckDto), 'The check that failed, if a hero point was spent to roll again.')
  firstRoll!: CheckDto | null;
}

@EventOfType('attack_rolled', 'An OpenQuest army made its tactics check.')
export class AttackRolledDto extends CheckRolledDto implements Omit<AttackRolled, 'type'> {
  @Is(STRING, 'The key of the army attacked.')
  target!: string;

  @Is(many(shape(ModifierDto)), 'Each modifier to the check.')
  modifiers!: readonly ModifierDto[];

  @Optional(many(shape(SpentDeedDto)), `The deeds that it spent. ${SINCE_FORMAT_2}`)
  deeds!: readonly SpentDeed[];

  @Is(ENGAGEMENT, 'How it fared against its target.')
  engagement!: EngagementResult;

  @Is(INT, "The casualties it inflicted, before the cap of the target's strength.")
  inflicted!: number;
}

@EventOfType('morale_rolled', 'An OpenQuest army that lost an engagement checked morale.')
export class MoraleRolledDto extends CheckRolledDto implements Omit<MoraleRolled, 'type'> {
  @Is(MORALE_SKILL, 'The skill that was checked.')
  skill!: MoraleSkill;

  @Optional(many(shape(SpentDeedDto)), 'The deeds for morale that it spent, if any.')
  deeds!: readonly SpentDeed[];
}
