import type { Change } from '../../rules/battle/changes.js';
import type { EventType } from '../../rules/battle/event-types.js';
import type * as Events from '../../rules/battle/events.js';
import type { SequelBegun } from '../../rules/battle/sequel.js';
import type { ArmyStatus } from '../../rules/battle/state.js';
import type { TimedOut, TurnLimit, TurnLimitChanged } from '../../rules/battle/turn-limit.js';
import type { DiceMode } from '../../rules/dice/dice.js';
import type { LoggedEvent } from '../battle.js';
import type { Game } from '../game.js';
import { Joined, PickedFrom } from '../input/derived.js';
import type { Dto } from '../input/dto.js';
import { Is, Nullable, Optional } from '../input/fields.js';
import { FIELD_VALUE, gamesChoice, INT, many, STRING, TIMESTAMP } from '../input/kinds.js';
import { Family, Member, Output, shape } from '../input/shapes.js';
import type { Role } from '../seats.js';
import type { TokenReplaced } from '../tokens.js';
import { OutcomeDto, TurnLimitDto } from './battle.dto.js';
import { ARMY_STATUS, BATTLE_ID, DICE_MODE, DOCTRINE, KNOWN_PHASE, ROLE } from './kinds.js';

/** The log is never rewritten, so a field that an event has gained is optional. */
export const SINCE_FORMAT_2 = 'An event that release 1.0.0 logged lacks it.';

export type EventFields<Event> = Omit<Event, 'type'>;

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

export function CommonEventOfType(type: EventType, description: string): (dto: Dto) => void {
  return (dto) => {
    EventOfType(type, description)(dto);
    COMMON_EVENTS.push(dto);
  };
}

export class RollEventDto extends EventDto {
  @Is(DICE_MODE, 'Who rolled.')
  dice!: DiceMode;
}

export class AmendmentDto extends EventDto implements EventFields<Events.Amendment> {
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
export class BattleStartedDto extends EventDto implements EventFields<Events.BattleStarted> {
  @Is(many(shape(StartingArmyDto)), 'The armies.')
  armies!: readonly StartingArmyDto[];
}

@CommonEventOfType('army_joined', 'An army joined a battle that was on.')
export class ArmyJoinedDto
  extends Joined(EventDto, PickedFrom(StartingArmyDto, ['name', 'side', 'strength']))
  implements EventFields<Events.ArmyJoined> {}

@CommonEventOfType(
  'order_sealed',
  'An order was sealed. An army that replaces its own makes no event.',
)
export class OrderSealedDto extends EventDto implements EventFields<Events.OrderSealed> {
  @Is(ROLE, 'Who sealed it: the army or the game master.')
  by!: Events.CommandingRole;
}

@CommonEventOfType('order_withdrawn', 'A sealed order was taken back, unread.')
export class OrderWithdrawnDto extends EventDto implements EventFields<Events.OrderSealed> {
  @Is(ROLE, 'Who took it back: the army or the game master.')
  by!: Events.CommandingRole;
}

@CommonEventOfType('casualties_taken', 'An army lost men.')
export class CasualtiesTakenDto extends EventDto implements EventFields<Events.CasualtiesTaken> {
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
export class ArmyLeftDto extends AmendmentDto implements EventFields<Events.ArmyLeft> {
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
export class ArmyChangedDto extends AmendmentDto implements EventFields<Events.ArmyChanged> {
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
export class TokenReplacedDto extends EventDto implements EventFields<TokenReplaced> {
  @Is(ROLE, "The seat's role.")
  role!: Role;

  @Optional(STRING, "The hero's key, if the seat is a hero's.")
  hero!: string | null;
}

@CommonEventOfType(
  'rewound',
  "The game master went back to the opening of this event's round and phase.",
)
export class RewoundDto extends EventDto implements EventFields<Events.Rewound> {
  @Is(
    INT,
    'The `seq` of the first event undone. Those from it up to this one no longer stand, except for notes, rewinds, sequels and changes of heroes, tokens or the turn limit.',
  )
  undoesFrom!: number;

  @Optional(many(INT), `The deeds that it put back, whose own events stand. ${SINCE_FORMAT_2}`)
  deedsPutBack?: readonly number[];
}

@CommonEventOfType('battle_finished', 'The battle ended.')
export class BattleFinishedDto
  extends Joined(EventDto, OutcomeDto)
  implements EventFields<Events.BattleFinished>
{
  @Nullable(STRING, "The game master's note on a ruling.")
  note!: string | null;
}

@CommonEventOfType('turn_limit_changed', 'The game master set or removed the turn limit.')
export class TurnLimitChangedDto extends EventDto implements EventFields<TurnLimitChanged> {
  @Nullable(shape(TurnLimitDto), 'The new limit, or null for none.')
  turnLimit!: TurnLimit | null;
}

@CommonEventOfType(
  'timed_out',
  "A deadline passed. A doctrine gave an army's order, a hero passed, or with neither a ruling was given up on.",
)
export class TimedOutDto extends EventDto implements EventFields<TimedOut> {
  @Is(DOCTRINE, "The turn limit's doctrine.")
  doctrine!: string;

  @Optional(STRING, "The hero's key, if a hero was late.")
  hero!: string | null;
}

@CommonEventOfType('sequel_begun', "The game master began the campaign's next battle.")
export class SequelBegunDto extends EventDto implements EventFields<SequelBegun> {
  @Is(BATTLE_ID, "That battle's id.")
  sequel!: string;
}
