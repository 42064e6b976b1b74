import { DEED_PURPOSE } from '../../../engine/dto/kinds.js';
import { ProposalOf, RulingOf } from '../../../engine/dto/party.dto.js';
import { Defaulted, Is, Optional } from '../../../engine/input/fields.js';
import { wholeIn } from '../../../engine/input/kinds.js';
import { Input, InputAndOutput } from '../../../engine/input/shapes.js';
import { Faces } from '../../../rolls/fields.js';
import type { DeedPurpose } from '../../../rules/battle/party/party.js';
import type { OpenQuestDeedCheck } from '../../../rules/openquest/deeds.js';
import { RANGES } from '../../../rules/openquest/ranges.js';
import { CheckDto, PERCENTILE_FACE } from './checks.dto.js';
import { MODIFIER, SKILL } from './kinds.js';

const WORTH = wholeIn(RANGES.deedWorth);

@InputAndOutput('What a risky deed takes in OpenQuest. A fumble turns its worth against the army.')
class OpenQuestDeedCheckDto implements OpenQuestDeedCheck {
  @Is(SKILL, "The hero's skill, in percent.", 65)
  skill!: number;

  @Defaulted(MODIFIER, 'Added to the skill. The default is 0.', 0)
  modifier!: number;

  @Faces(`${PERCENTILE_FACE}, if the army is on table dice`)
  faces?: readonly number[];
}

@Input('A deed in OpenQuest. It is worth 25 points unless the game master says otherwise.')
class OpenQuestDeedInputDto extends ProposalOf(OpenQuestDeedCheckDto) {
  @Optional(
    DEED_PURPOSE,
    "Whether the army's next attack spends it, which is the default, or its next morale check.",
  )
  override for?: DeedPurpose;
}

@Input('A ruling on a deed in OpenQuest, whose worth is in points of skill.')
class OpenQuestDeedRulingInputDto extends RulingOf(OpenQuestDeedCheckDto, WORTH) {}

export const DEEDS = {
  proposal: OpenQuestDeedInputDto,
  ruling: OpenQuestDeedRulingInputDto,
  check: OpenQuestDeedCheckDto,
  roll: CheckDto,
};
