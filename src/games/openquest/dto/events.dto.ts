import { EventOfType, RollEventDto } from '../../../battles/dto/event.dto.js';
import { Is } from '../../../platform/shapes/fields.js';
import { INT, many, STRING } from '../../../platform/shapes/kinds.js';
import { shape } from '../../../platform/shapes/shapes.js';
import type { MoraleSkill } from '../../../rules/openquest/army.js';
import type { EngagementResult } from '../../../rules/openquest/engagements.js';
import type { AttackRolled, MoraleRolled } from '../../../rules/openquest/events.js';
import { CheckDto, ModifierDto } from './checks.dto.js';
import { ENGAGEMENT, MORALE_SKILL } from './kinds.js';

@EventOfType('attack_rolled', 'An OpenQuest army made its tactics check.')
export class AttackRolledDto extends RollEventDto implements Omit<AttackRolled, 'type'> {
  @Is(shape(CheckDto), 'The check.')
  roll!: CheckDto;

  @Is(STRING, 'The key of the army attacked.')
  target!: string;

  @Is(many(shape(ModifierDto)), 'Each modifier to the check.')
  modifiers!: readonly ModifierDto[];

  @Is(ENGAGEMENT, 'How it fared against its target.')
  engagement!: EngagementResult;

  @Is(INT, "The casualties it inflicted, before the cap of the target's strength.")
  inflicted!: number;
}

@EventOfType('morale_rolled', 'An OpenQuest army that lost an engagement checked morale.')
export class MoraleRolledDto extends RollEventDto implements Omit<MoraleRolled, 'type'> {
  @Is(shape(CheckDto), 'The check.')
  roll!: CheckDto;

  @Is(MORALE_SKILL, 'The skill that was checked.')
  skill!: MoraleSkill;
}
