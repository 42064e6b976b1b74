import { ProposalOf, RulingOf } from '../../../engine/dto/party.dto.js';
import { Defaulted, Is } from '../../../engine/input/fields.js';
import { wholeIn } from '../../../engine/input/kinds.js';
import { Input, InputAndOutput } from '../../../engine/input/shapes.js';
import { Faces } from '../../../rolls/fields.js';
import type { ExaltedDeedCheck } from '../../../rules/exalted/deeds.js';
import { RANGES } from '../../../rules/exalted/ranges.js';
import { PoolRollDto } from './rolls.dto.js';

const WORTH = wholeIn(RANGES.deedWorth);

@InputAndOutput('What a risky deed takes in Exalted. A botch turns its worth against the army.')
class ExaltedDeedCheckDto implements ExaltedDeedCheck {
  @Is(wholeIn(RANGES.deedPool), "The hero's pool.", 8)
  dice!: number;

  @Defaulted(wholeIn(RANGES.deedDifficulty), 'The successes needed. The default is 1.', 1)
  difficulty!: number;

  @Faces("the hero's pool, if the army is on table dice")
  faces?: readonly number[];
}

@Input('A deed in Exalted. It is worth 2 dice unless the game master says otherwise.')
class ExaltedDeedInputDto extends ProposalOf(ExaltedDeedCheckDto) {}

@Input('A ruling on a deed in Exalted, whose worth is in dice.')
class ExaltedDeedRulingInputDto extends RulingOf(ExaltedDeedCheckDto, WORTH) {}

export const DEEDS = {
  proposal: ExaltedDeedInputDto,
  ruling: ExaltedDeedRulingInputDto,
  check: ExaltedDeedCheckDto,
  roll: PoolRollDto,
};
