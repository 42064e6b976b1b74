import { Is } from '../input/fields.js';
import { many, STRING } from '../input/kinds.js';
import { Output, shape } from '../input/shapes.js';
import { BattleDto } from './battle.dto.js';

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
export class PlayerTokensDto {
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
export class TokensDto extends PlayerTokensDto {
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
