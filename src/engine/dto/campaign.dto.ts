import { PickedFrom } from '../input/derived.js';
import { Is } from '../input/fields.js';
import { BOOLEAN, FLOAT, INT, many, STRING } from '../input/kinds.js';
import { Output, shape } from '../input/shapes.js';
import type { Role, Seat } from '../seats.js';
import { ArmyDto } from './army.dto.js';
import { BattleDto } from './battle.dto.js';
import { HeroDto } from './hero.dto.js';
import { BATTLE_ID, ROLE } from './kinds.js';
import { SeatDto } from './seat.dto.js';
import { AddedArmyDto } from './tokens.dto.js';

@Output('Where a token sits in one battle of a campaign.')
class CampaignSeatDto extends PickedFrom(SeatDto, ['role', 'army', 'hero']) implements Seat {
  @Is(ROLE, 'It is `spectator` where the key of its army or hero has no part.')
  override role!: Role;
}

@Output('One battle of a campaign.')
class CampaignBattleDto extends PickedFrom(BattleDto, [
  'id',
  'name',
  'status',
  'outcome',
  'summary',
  'deadline',
]) {
  @Is(shape(CampaignSeatDto), "The caller's seat in it.")
  seat!: Seat;

  @Is(BOOLEAN, 'Whether it waits for that seat.')
  yourMove!: boolean;
}

@Output('An army that has served in a campaign, as its latest battle has it.')
export class CampaignArmyDto extends PickedFrom(ArmyDto, ['key', 'name', 'status', 'strength']) {
  @Is(INT, 'How many battles it has served in.')
  battles!: number;

  @Is(FLOAT, 'The men that it has lost in them all.')
  lost!: number;
}

@Output('A hero who has served in a campaign, as its latest battle has it.')
export class CampaignHeroDto extends HeroDto {
  @Is(STRING, "Its army's key.")
  army!: string;

  @Is(INT, 'How many of its deeds were spent, in all its battles.')
  deeds!: number;
}

@Output('A battle and its sequels.')
export class CampaignDto {
  @Is(BATTLE_ID, 'The id of its first battle, also once that is deleted.')
  id!: string;

  @Is(many(shape(CampaignBattleDto)), 'Oldest first.')
  battles!: readonly CampaignBattleDto[];

  @Is(many(shape(CampaignArmyDto)), 'In the order that they first served.')
  armies!: readonly CampaignArmyDto[];

  @Is(many(shape(CampaignHeroDto)), 'In the order that they first served.')
  heroes!: readonly CampaignHeroDto[];
}

@Output("A campaign's new battle, and the tokens of the armies and heroes that are new to it.")
export class BegunSequelDto extends AddedArmyDto {}
