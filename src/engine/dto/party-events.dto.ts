import type * as Party from '../../rules/battle/party/events.js';
import {
  type Author,
  type Condition,
  DEED_RESULTS,
  type DeedCheck,
  type DeedPurpose,
  type DeedResult,
} from '../../rules/battle/party/party.js';
import { Is, Nullable, Optional } from '../input/fields.js';
import { Joined } from '../input/derived.js';
import { BOOLEAN, choice, INT, STRING } from '../input/kinds.js';
import {
  AmendmentDto,
  CommonEventOfType,
  EventDto,
  type EventFields,
  RollEventDto,
} from './event.dto.js';
import { CONDITION, DEED_CHECK, DEED_PURPOSE, DEED_ROLL, ROLE } from './kinds.js';

class HeroEventDto extends EventDto implements EventFields<Party.HeroEvent> {
  // Nullable in every event, since one GraphQL selection cannot hold a field both ways.
  @Nullable(STRING, "The hero's key. It is null where no hero is concerned.")
  hero!: string | null;
}

@CommonEventOfType('hero_joined', 'A hero joined an army.')
export class HeroJoinedDto extends HeroEventDto implements EventFields<Party.HeroJoined> {
  @Is(STRING, "The hero's name.")
  name!: string;
}

@CommonEventOfType('hero_removed', 'A hero left the battle, with any deed of its own.')
export class HeroRemovedDto extends Joined(AmendmentDto, HeroEventDto) {}

@CommonEventOfType('hero_changed', 'The game master changed a hero.')
export class HeroChangedDto
  extends Joined(AmendmentDto, HeroJoinedDto)
  implements EventFields<Party.HeroChanged>
{
  @Is(CONDITION, 'How the hero now fares.')
  condition!: Condition;

  @Nullable(STRING, "The game master's note.")
  note!: string | null;
}

@CommonEventOfType(
  'hero_ready',
  'A hero is ready, or with none the game master moved the round on.',
)
export class HeroReadyDto extends HeroEventDto {}

@CommonEventOfType('hero_hurt', 'A risky deed wounded its hero, or put it down.')
export class HeroHurtDto extends HeroEventDto implements EventFields<Party.HeroHurt> {
  @Is(CONDITION, 'How the hero now fares.')
  condition!: Condition;

  @Is(INT, "The deed's id.")
  deed!: number;
}

@CommonEventOfType('note_added', 'Somebody told a part of the story.')
export class NoteAddedDto extends HeroEventDto implements EventFields<Party.NoteAdded> {
  @Is(STRING, 'What they wrote.')
  text!: string;

  @Is(ROLE, 'Who wrote it.')
  by!: Author['role'];
}

class DeedEventDto extends HeroEventDto implements EventFields<Party.DeedEvent> {
  @Is(INT, "The deed's id.")
  deed!: number;

  @Is(STRING, 'What the hero does.')
  text!: string;
}

class DeedJudgedDto
  extends Joined(AmendmentDto, DeedEventDto)
  implements EventFields<Party.DeedJudged>
{
  @Is(BOOLEAN, 'Whether the deed is now granted.')
  granted!: boolean;

  @Is(INT, 'Its worth, before any roll that follows.')
  worth!: number;

  @Nullable(DEED_CHECK, 'What it takes, if it is risky.')
  check!: DeedCheck | null;

  @Optional(DEED_PURPOSE, 'Which roll spends it. It is `battle` if absent.')
  for?: DeedPurpose;
}

@CommonEventOfType('deed_proposed', "A deed took the place of any other of its hero's.")
export class DeedProposedDto extends DeedJudgedDto {}

@CommonEventOfType('deed_ruled', 'The game master granted a deed, or refused and so removed it.')
export class DeedRuledDto extends DeedJudgedDto {}

@CommonEventOfType('deed_withdrawn', 'A deed was withdrawn.')
export class DeedWithdrawnDto extends Joined(AmendmentDto, DeedEventDto) {}

@CommonEventOfType('deed_rolled', "A risky deed's check was rolled.")
export class DeedRolledDto
  extends Joined(RollEventDto, DeedEventDto)
  implements EventFields<Party.DeedRolled>
{
  @Optional(INT, "Which of its hero's rolled deeds in this phase it is. It is 1 if absent.")
  attempt?: number;

  @Is(DEED_ROLL, 'The roll.')
  roll!: object;

  @Is(choice('DeedResult', 'How a risky deed went.', DEED_RESULTS), 'A fumble is a `botch` here.')
  result!: DeedResult;

  @Is(INT, 'What the deed is now worth.')
  worth!: number;
}
