import {
  type Condition,
  type Deed,
  DEED_STATUSES,
  type DeedCheck,
  type DeedPurpose,
  type DeedStatus,
  type Hero,
  type HeroSetup,
  type SpentDeed,
} from '../../rules/battle/party/party.js';
import { Is, Nullable, Optional } from '../input/fields.js';
import { choice, INT, KEY, NAME, STRING } from '../input/kinds.js';
import { Output, SetupInput } from '../input/shapes.js';
import { CONDITION, DEED_CHECK, DEED_PURPOSE, DEED_ROLL } from './kinds.js';

@SetupInput('A player character who serves in an army.')
export class HeroInputDto implements HeroSetup {
  @Is(KEY, 'Names the hero in routes and events. No two in a battle share one.', 'swan')
  key!: string;

  @Optional(NAME, 'Shown in summaries. The default is the key.', 'Swan')
  name?: string;

  @Optional(CONDITION, 'The default is `fit`.')
  condition?: Condition;
}

@Output('A player character who serves in an army.')
export class HeroDto implements Hero {
  @Is(STRING, 'Names the hero in routes and events.')
  key!: string;

  @Is(STRING, 'Its name in summaries.')
  name!: string;

  @Is(CONDITION, 'A hero who is down does no deeds, and is not awaited.')
  condition!: Condition;
}

class DeedOfHeroDto implements Omit<SpentDeed, 'name'> {
  @Is(INT, 'The `seq` of the event that proposed it. It is unique only within its battle.')
  id!: number;

  @Is(STRING, "The hero's key.")
  hero!: string;

  @Is(STRING, 'What the hero does.')
  text!: string;

  @Is(INT, "What it adds to the army's roll: 0 after a failed check, and less after a botch.")
  worth!: number;
}

@Output("A hero's deed that waits for a ruling, or for its army's next roll.")
export class DeedDto extends DeedOfHeroDto implements Deed {
  @Is(STRING, "The army's key.")
  army!: string;

  @Is(choice('DeedStatus', 'Whether a deed counts yet.', DEED_STATUSES), 'Whether it counts yet.')
  status!: DeedStatus;

  @Is(DEED_PURPOSE, 'Which roll spends it.')
  for!: DeedPurpose;

  @Is(INT, 'The round in which it was rolled, or until then proposed.')
  round!: number;

  @Nullable(DEED_CHECK, 'What it takes, if it is risky.')
  check!: DeedCheck | null;

  @Nullable(DEED_ROLL, 'The roll of that check, once it is made.')
  roll!: object | null;
}

@Output('A deed that a roll spent.')
export class SpentDeedDto extends DeedOfHeroDto implements SpentDeed {
  @Is(STRING, "The hero's name.")
  name!: string;
}
