import { Is, Nullable, Optional } from '../input/fields.js';
import { INT, KEY, list, many, NAME, STRING } from '../input/kinds.js';
import { shape, Shared } from '../input/shapes.js';
import type { Hero } from '../../rules/battle/party/party.js';
import type { Army, ArmySetup, ArmyStatus } from '../../rules/battle/state.js';
import type { DiceMode } from '../../rules/dice/dice.js';
import { MAX_HEROES } from '../../rules/limits.js';
import { HeroDto, HeroInputDto } from './hero.dto.js';
import { ARMY_STATUS, DICE_MODE, DOCTRINE, STRENGTH } from './kinds.js';

export class ArmyInputDto implements ArmySetup {
  @Is(KEY, 'Names the army in routes, orders and events.', 'legion')
  key!: string;

  @Optional(NAME, 'Shown in summaries. The default is the key.', 'The Vermilion Legion')
  name?: string;

  @Is(STRENGTH, 'The number of men.', 5000)
  strength!: number;

  @Optional(
    DICE_MODE,
    "On `table` dice, the army's orders carry their own `faces`. The default is `server`.",
  )
  dice?: DiceMode;

  @Optional(list(shape(HeroInputDto), 0, MAX_HEROES), 'The player characters who serve in it.')
  heroes?: readonly HeroInputDto[];
}

@Shared('Who leads an army.')
export class CommanderDto {
  @Nullable(STRING, "The commander's name.")
  name!: string | null;
}

@Shared('An army of any game. It has no `id`, so that caches keep it inside its battle.')
export class ArmyDto implements Army {
  @Is(STRING, 'Names the army in routes, orders and events.', 'legion')
  key!: string;

  @Is(STRING, 'Its name in summaries.')
  name!: string;

  @Is(STRING, 'The side that it fights for.')
  side!: string;

  @Is(ARMY_STATUS, 'Whether it still fights.')
  status!: ArmyStatus;

  @Is(INT, 'The men it has now.')
  strength!: number;

  @Is(INT, 'The men it began with.')
  startingStrength!: number;

  @Nullable(INT, 'Its own breaking point in percent, or null if the house rule holds for it.')
  breakingPoint!: number | null;

  @Is(INT, 'The greatest strength at which it has reached its breaking point.')
  breaksAt!: number;

  @Is(DICE_MODE, 'Who rolls for it. A doctrine always uses the server.')
  dice!: DiceMode;

  @Nullable(DOCTRINE, 'How the service plays it, or null if a person does.')
  doctrine!: string | null;

  @Is(shape(CommanderDto), 'Who leads it.')
  commander!: CommanderDto;

  @Is(many(shape(HeroDto)), 'The player characters who serve in it.')
  heroes!: readonly Hero[];
}
