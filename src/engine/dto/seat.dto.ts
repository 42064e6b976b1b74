import type { Order } from '../../rules/battle/ruleset.js';
import { Is, Nullable } from '../input/fields.js';
import { many, STRING } from '../input/kinds.js';
import { Output, shape } from '../input/shapes.js';
import type { SeatView } from '../seat-view.js';
import type { Role } from '../seats.js';
import type { PlayerTokens, Tokens } from '../tokens.js';
import type { BoundsView } from '../view.js';
import { BattleDto, BoundsDto } from './battle.dto.js';
import { ORDER, PLAN, ROLE } from './kinds.js';

@Output("One army's token.")
class ArmyTokenDto {
  @Is(STRING, "The army's key.")
  army!: string;

  @Is(STRING, 'Gives its orders, concedes for it and sees its sealed order.')
  token!: string;
}

@Output("One hero's token.")
class HeroTokenDto {
  @Is(STRING, "The hero's key.")
  hero!: string;

  @Is(STRING, 'The key of its army.')
  army!: string;

  @Is(STRING, "Proposes its deeds, adds notes, and sees its army's sealed order and plan.")
  token!: string;
}

@Output('The tokens of armies and their heroes. They are shown only this once.')
export class PlayerTokensDto implements PlayerTokens {
  @Is(many(shape(ArmyTokenDto)), 'One for each army.')
  armies!: readonly ArmyTokenDto[];

  @Is(many(shape(HeroTokenDto)), 'One for each hero.')
  heroes!: readonly HeroTokenDto[];
}

@Output('A battle, and the tokens of the army that has joined it.')
export class AddedArmyDto {
  @Is(shape(BattleDto), 'The battle.')
  battle!: BattleDto;

  @Is(shape(PlayerTokensDto), "The new seats' tokens.")
  tokens!: PlayerTokensDto;
}

@Output('A token for each seat. They are shown only this once: the service keeps their hashes.')
export class TokensDto extends PlayerTokensDto implements Tokens {
  @Is(STRING, "Gives any army's orders, and mends, rewinds, ends or deletes the battle.")
  gm!: string;

  @Is(STRING, 'Only reads.')
  spectator!: string;
}

@Output("A seat's new token.")
export class NewTokenDto {
  @Is(STRING, 'It is shown only this once.')
  token!: string;
}

@Output("The caller's place at a battle: the one thing that differs by viewer.")
export class SeatDto implements SeatView {
  @Is(ROLE, "The token's role.")
  role!: Role;

  @Nullable(STRING, 'The key of the army that it commands or serves in.')
  army!: string | null;

  @Nullable(STRING, "The hero's key, in a hero's seat.")
  hero!: string | null;

  @Nullable(ORDER, "That army's sealed order in the open phase. A game master sees none.")
  sealedOrder!: Order | null;

  @Nullable(shape(BoundsDto), 'What that army may do in the open phase, also once it has sealed.')
  bounds!: BoundsView | null;

  @Nullable(PLAN, "What is still to come of that army's plan.")
  plan!: SeatView['plan'];

  @Nullable(STRING, 'Why its plan was dropped as this phase opened, until it seals an order.')
  planRefusal!: string | null;
}

@Output("The caller's place at a battle, and the battle at that same moment.")
export class BattleSeatDto extends SeatDto {
  @Is(shape(BattleDto), 'The battle.')
  battle!: BattleDto;
}
