import type { Change } from '../../rules/battle/changes.js';
import type { EventType } from '../../rules/battle/event-types.js';
import type * as Events from '../../rules/battle/events.js';
import type * as Party from '../../rules/battle/party/events.js';
import {
  type Author,
  DEED_RESULTS,
  type DeedCheck,
  type DeedResult,
} from '../../rules/battle/party/party.js';
import type { ArmyStatus, OutcomeReason } from '../../rules/battle/state.js';
import type { TimedOut, TurnLimit, TurnLimitChanged } from '../../rules/battle/turn-limit.js';
import type { DiceMode } from '../../rules/dice/dice.js';
import type { LoggedEvent } from '../battle.js';
import type { Game } from '../game.js';
import type { Dto } from '../input/dto.js';
import { Is, Nullable, Optional } from '../input/fields.js';
import { Joined } from '../input/joined.js';
import {
  BOOLEAN,
  choice,
  FIELD_VALUE,
  gamesChoice,
  INT,
  many,
  STRING,
  TIMESTAMP,
} from '../input/kinds.js';
import { Family, Member, Output, shape } from '../input/shapes.js';
import type { Role } from '../seats.js';
import type { TokenReplaced } from '../tokens.js';
import { OUTCOME_REASON } from './battle.dto.js';
import {
  ARMY_STATUS,
  DEED_CHECK,
  DEED_ROLL,
  DICE_MODE,
  DOCTRINE,
  KNOWN_PHASE,
  ROLE,
} from './kinds.js';
import { TurnLimitDto } from './turn-limit.dto.js';

/** The log is never rewritten, so a field that an event has gained is optional. */
export const SINCE_FORMAT_2 = 'An event that release 1.0.0 logged lacks it.';

type Fields<Event> = Omit<Event, 'type'>;

const COMMON_EVENTS: Dto[] = [];

const eventsOf = ({ events }: Game): Dto[] => [...COMMON_EVENTS, ...events];

const EVENT_TYPE = gamesChoice('EventType', 'What happened.', (game) =>
  eventsOf(game).map((dto) => shape(dto).tagged ?? ''),
);

@Family("One entry of a battle's log, which is public and only grows.", {
  tag: 'type',
  members: eventsOf,
})
export class EventDto implements LoggedEvent {
  @Is(INT, 'Its place in the log: 1, 2, 3 and so on.')
  seq!: number;

  @Is(EVENT_TYPE, 'What happened.')
  type!: string;

  @Is(INT, 'The round it happened in.')
  round!: number;

  @Is(KNOWN_PHASE, 'The phase it happened in.')
  phase!: string;

  @Nullable(STRING, 'The key of the army that it concerns.')
  army!: string | null;

  @Is(TIMESTAMP, 'When it happened.')
  at!: string;

  @Is(STRING, 'The event in words, on one line of under 2,000 characters.')
  summary!: string;
}

export function EventOfType(type: string, description: string): (dto: Dto) => void {
  return Member(EventDto, type, description);
}

function CommonEventOfType(type: EventType, description: string): (dto: Dto) => void {
  return (dto) => {
    EventOfType(type, description)(dto);
    COMMON_EVENTS.push(dto);
  };
}

export class RollEventDto extends EventDto {
  @Is(DICE_MODE, 'Who rolled.')
  dice!: DiceMode;
}

export class AmendmentDto extends EventDto implements Fields<Events.Amendment> {
  @Optional(many(STRING), `The armies whose sealed orders it gave back. ${SINCE_FORMAT_2}`)
  unsealed!: readonly string[];
}

@Output('An army as it took the field.')
class StartingArmyDto {
  @Is(STRING, 'Its key.')
  key!: string;

  @Is(STRING, 'Its name.')
  name!: string;

  @Is(STRING, 'Its side.')
  side!: string;

  @Is(INT, 'Its men.')
  strength!: number;
}

@CommonEventOfType('battle_started', 'The first event of every battle.')
export class BattleStartedDto extends EventDto implements Fields<Events.BattleStarted> {
  @Is(many(shape(StartingArmyDto)), 'The armies.')
  armies!: readonly StartingArmyDto[];
}

@CommonEventOfType('army_joined', 'An army joined a battle that was on.')
export class ArmyJoinedDto extends EventDto implements Fields<Events.ArmyJoined> {
  @Is(STRING, 'Its name.')
  name!: string;

  @Is(STRING, 'Its side.')
  side!: string;

  @Is(INT, 'Its men.')
  strength!: number;
}

@CommonEventOfType(
  'order_sealed',
  'An order was sealed. An army that replaces its own makes no event.',
)
export class OrderSealedDto extends EventDto implements Fields<Events.OrderSealed> {
  @Is(ROLE, 'Who sealed it: the army or the game master.')
  by!: Events.CommandingRole;
}

@CommonEventOfType('order_withdrawn', 'A sealed order was taken back, unread.')
export class OrderWithdrawnDto extends EventDto implements Fields<Events.OrderSealed> {
  @Is(ROLE, 'Who took it back: the army or the game master.')
  by!: Events.CommandingRole;
}

@CommonEventOfType('casualties_taken', 'An army lost men.')
export class CasualtiesTakenDto extends EventDto implements Fields<Events.CasualtiesTaken> {
  @Is(INT, 'How many in all.')
  menLost!: number;

  @Is(INT, 'The men it has left.')
  strength!: number;

  @Nullable(INT, 'Those who died, in a game that tells losses apart.')
  dead!: number | null;

  @Nullable(INT, 'Those injured, in such a game.')
  injured!: number | null;

  @Nullable(INT, 'Those lost in a rout, in such a game.')
  lostInRout!: number | null;
}

@CommonEventOfType('army_left', 'An army stopped fighting.')
export class ArmyLeftDto extends AmendmentDto implements Fields<Events.ArmyLeft> {
  @Is(ARMY_STATUS, 'How it left.')
  status!: ArmyStatus;

  @Nullable(ROLE, 'Who conceded for it, if it conceded.')
  concededBy!: Events.CommandingRole | null;
}

@Output('One field that a patch changed.')
class ChangeDto implements Change {
  @Is(STRING, 'Its path.', 'commander.lore')
  field!: string;

  @Nullable(FIELD_VALUE, 'Its value before.')
  from!: unknown;

  @Nullable(FIELD_VALUE, 'Its value after.')
  to!: unknown;
}

@CommonEventOfType('army_changed', 'The game master patched an army.')
export class ArmyChangedDto extends AmendmentDto implements Fields<Events.ArmyChanged> {
  @Is(many(shape(ChangeDto)), 'What changed.')
  changes!: readonly Change[];

  @Optional(INT, 'The men that it gained, if it was reinforced.')
  reinforcements!: number | null;

  @Optional(INT, 'The men that it lost, if it took losses.')
  losses!: number | null;

  @Is(INT, "The army's men after the patch.")
  strength!: number;

  @Nullable(STRING, "The game master's note.")
  note!: string | null;
}

@CommonEventOfType('token_replaced', "The game master replaced a seat's token.")
export class TokenReplacedDto extends EventDto implements Fields<TokenReplaced> {
  @Is(ROLE, "The seat's role.")
  role!: Role;

  @Optional(STRING, "The hero's key, if the seat is a hero's.")
  hero!: string | null;
}

@CommonEventOfType(
  'rewound',
  "The game master went back to the opening of this event's round and phase.",
)
export class RewoundDto extends EventDto implements Fields<Events.Rewound> {
  @Is(
    INT,
    'The `seq` of the first event undone. Those from it up to this one no longer stand, except for notes, rewinds and changes of heroes, tokens or the turn limit.',
  )
  undoesFrom!: number;

  @Optional(many(INT), `The deeds that it put back, whose own events stand. ${SINCE_FORMAT_2}`)
  deedsPutBack?: readonly number[];
}

@CommonEventOfType('battle_finished', 'The battle ended.')
export class BattleFinishedDto extends EventDto implements Fields<Events.BattleFinished> {
  @Nullable(STRING, 'The winning side, or null for a draw.')
  winner!: string | null;

  @Is(OUTCOME_REASON, 'Why it ended.')
  reason!: OutcomeReason;

  @Nullable(STRING, "The game master's note on a ruling.")
  note!: string | null;
}

class HeroEventDto extends EventDto implements Fields<Party.HeroEvent> {
  // Nullable in every event, since one GraphQL selection cannot hold a field both ways.
  @Nullable(STRING, "The hero's key. It is null only in a note that no hero wrote.")
  hero!: string | null;
}

@CommonEventOfType('hero_joined', 'A hero joined an army.')
export class HeroJoinedDto extends HeroEventDto implements Fields<Party.HeroJoined> {
  @Is(STRING, "The hero's name.")
  name!: string;
}

@CommonEventOfType('hero_removed', 'A hero left the battle, with any deed of its own.')
export class HeroRemovedDto extends Joined(AmendmentDto, HeroEventDto) {}

@CommonEventOfType('note_added', 'Somebody told a part of the story.')
export class NoteAddedDto extends HeroEventDto implements Fields<Party.NoteAdded> {
  @Is(STRING, 'What they wrote.')
  text!: string;

  @Is(ROLE, 'Who wrote it.')
  by!: Author['role'];
}

class DeedEventDto extends HeroEventDto implements Fields<Party.DeedEvent> {
  @Is(INT, "The deed's id.")
  deed!: number;

  @Is(STRING, 'What the hero does.')
  text!: string;
}

class DeedJudgedDto extends Joined(AmendmentDto, DeedEventDto) implements Fields<Party.DeedJudged> {
  @Is(BOOLEAN, 'Whether the deed is now granted.')
  granted!: boolean;

  @Is(INT, 'Its worth, before any roll that follows.')
  worth!: number;

  @Nullable(DEED_CHECK, 'What it takes, if it is risky.')
  check!: DeedCheck | null;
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
  implements Fields<Party.DeedRolled>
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

@CommonEventOfType('turn_limit_changed', 'The game master set or removed the turn limit.')
export class TurnLimitChangedDto extends EventDto implements Fields<TurnLimitChanged> {
  @Nullable(shape(TurnLimitDto), 'The new limit, or null for none.')
  turnLimit!: TurnLimit | null;
}

@CommonEventOfType('timed_out', "A deadline passed, and a doctrine gave an army's order.")
export class TimedOutDto extends EventDto implements Fields<TimedOut> {
  @Is(DOCTRINE, 'The doctrine.')
  doctrine!: string;
}
