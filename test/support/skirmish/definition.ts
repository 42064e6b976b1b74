import { ArmyDto, ArmyInputDto } from '../../../src/engine/dto/army.dto.js';
import { BattleDto, BattleInputDto, SequelBaseDto } from '../../../src/engine/dto/battle.dto.js';
import { CasualtiesTakenDto, EventDto, EventOfType } from '../../../src/engine/dto/event.dto.js';
import { DOCTRINE } from '../../../src/engine/dto/kinds.js';
import { TokensDto } from '../../../src/engine/dto/tokens.dto.js';
import { ProposalOf, RulingOf } from '../../../src/engine/dto/party.dto.js';
import { PlanOf } from '../../../src/engine/dto/plan.dto.js';
import { ArmyPatchOf } from '../../../src/engine/dto/referee.dto.js';
import { Is, Optional } from '../../../src/engine/input/fields.js';
import { among, INT, list, many, whole } from '../../../src/engine/input/kinds.js';
import { Input, InputAndOutput, Member, Output, shape } from '../../../src/engine/input/shapes.js';
import { strategist, ruleset } from './rules.js';

@Input('A warband.')
class WarbandInputDto extends ArmyInputDto {
  @Optional(among(DOCTRINE, strategist.doctrines), 'Lets the service play it.') doctrine;
}

@Input('A skirmish.')
class SkirmishInputDto extends BattleInputDto {
  @Is(list(shape(WarbandInputDto), 2, 2), 'The warbands.') armies;
}

@Input('Changes to a warband.')
class WarbandPatchDto extends ArmyPatchOf(WarbandInputDto) {}

@InputAndOutput('An attack.')
class VolleyDto {
  @Optional(whole(1, 3), 'How many stones.') stones;
}

@InputAndOutput('Attacks given ahead.')
class SkirmishPlanDto extends PlanOf('SkirmishRound', { attack: VolleyDto }) {}

@InputAndOutput('A risky deed.')
class FeatDto {
  @Is(whole(1, 6), 'The least that a d6 must show.') needs;
}

@Output('Its roll.')
class FeatRollDto {
  @Is(INT, 'The d6.') pips;
}

@Input('A deed.')
class FeatProposalDto extends ProposalOf(FeatDto) {}

@Input('A ruling on one.')
class FeatRulingDto extends RulingOf(FeatDto, whole(0, 3)) {}

@Output('The next skirmish.')
class NextSkirmishDto extends SequelBaseDto {}

@Output('A warband.', [ArmyDto])
class WarbandDto extends ArmyDto {}

@Member(BattleDto, ruleset.name, 'A skirmish.')
class SkirmishDto extends BattleDto {
  @Is(many(shape(WarbandDto)), 'The warbands.') armies;
}

@Output('A new skirmish.')
class CreatedSkirmishDto {
  @Is(shape(SkirmishDto), 'The battle.') battle;
  @Is(shape(TokensDto), 'Its tokens.') tokens;
}

@EventOfType('stones_hurled', 'A warband attacked.')
export class StonesHurledDto extends EventDto {
  @Is(many(INT), 'A d6 for each stone.') faces;
}

/** It shares its phase's name with OpenQuest, and `casualties_taken` with both games. */
export const SKIRMISH = {
  ruleset,
  strategist,
  rulesModule: new URL('rules.js', import.meta.url).href,
  setup: SkirmishInputDto,
  battle: SkirmishDto,
  created: CreatedSkirmishDto,
  orders: { attack: VolleyDto },
  orderPrefix: 'submitSkirmish',
  plan: SkirmishPlanDto,
  patch: WarbandPatchDto,
  deeds: { proposal: FeatProposalDto, ruling: FeatRulingDto, check: FeatDto, roll: FeatRollDto },
  sequel: NextSkirmishDto,
  events: [StonesHurledDto, CasualtiesTakenDto],
  examples: { setups: {}, orders: [] },
  operations: [],
};
