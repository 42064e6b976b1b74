import type { Type } from '@nestjs/common';
import { Is, Nullable } from '../../engine/input/fields.js';
import { Joined } from '../../engine/input/joined.js';
import { BOOLEAN, choice, INT, STRING } from '../../engine/input/kinds.js';
import type * as Events from '../../rules/battle/party/events.js';
import {
  type Author,
  DEED_RESULTS,
  type DeedCheck,
  type DeedResult,
} from '../../rules/battle/party/party.js';
import { AmendmentDto, EventDto, EventOfType, RollEventDto } from '../../engine/dto/event.dto.js';
import { DEED_CHECK, DEED_ROLL, ROLE } from '../../engine/dto/kinds.js';

class HeroEventDto extends EventDto implements Events.HeroEvent {
  // Nullable in every event, since one GraphQL selection cannot hold a field both ways.
  @Nullable(STRING, "The hero's key. It is null only in a note that no hero wrote.")
  hero!: string | null;
}

@EventOfType('hero_joined', 'A hero joined an army.')
class HeroJoinedDto extends HeroEventDto implements Events.HeroJoined {
  @Is(STRING, "The hero's name.")
  name!: string;
}

@EventOfType('hero_removed', 'A hero left the battle, with any deed of its own.')
class HeroRemovedDto extends Joined(AmendmentDto, HeroEventDto) {}

@EventOfType('note_added', 'Somebody told a part of the story.')
class NoteAddedDto extends HeroEventDto implements Events.NoteAdded {
  @Is(STRING, 'What they wrote.')
  text!: string;

  @Is(ROLE, 'Who wrote it.')
  by!: Author['role'];
}

class DeedEventDto extends HeroEventDto implements Events.DeedEvent {
  @Is(INT, "The deed's id.")
  deed!: number;

  @Is(STRING, 'What the hero does.')
  text!: string;
}

class DeedJudgedDto extends Joined(AmendmentDto, DeedEventDto) implements Events.DeedJudged {
  @Is(BOOLEAN, 'Whether the deed is now granted.')
  granted!: boolean;

  @Is(INT, 'Its worth, before any roll that follows.')
  worth!: number;

  @Nullable(DEED_CHECK, 'What it takes, if it is risky.')
  check!: DeedCheck | null;
}

@EventOfType('deed_proposed', "A deed took the place of any other of its hero's.")
class DeedProposedDto extends DeedJudgedDto {}

@EventOfType('deed_ruled', 'The game master granted a deed, or refused and so removed it.')
class DeedRuledDto extends DeedJudgedDto {}

@EventOfType('deed_withdrawn', 'A deed was withdrawn.')
class DeedWithdrawnDto extends Joined(AmendmentDto, DeedEventDto) {}

@EventOfType('deed_rolled', "A risky deed's check was rolled.")
class DeedRolledDto extends Joined(RollEventDto, DeedEventDto) implements Events.DeedRolled {
  @Is(DEED_ROLL, 'The roll.')
  roll!: object;

  @Is(choice('DeedResult', 'How a risky deed went.', DEED_RESULTS), 'A fumble is a `botch` here.')
  result!: DeedResult;

  @Is(INT, 'What the deed is now worth.')
  worth!: number;
}

export const PARTY_EVENTS: readonly Type[] = [
  HeroJoinedDto,
  HeroRemovedDto,
  NoteAddedDto,
  DeedProposedDto,
  DeedRuledDto,
  DeedWithdrawnDto,
  DeedRolledDto,
];
