import type { Type } from '@nestjs/common';
import { Is, Nullable, Optional } from '../input/fields.js';
import { choice, FIELD_VALUE, INT, many, STRING, TIMESTAMP } from '../input/kinds.js';
import { Family, Member, Output, shape } from '../input/shapes.js';
import type { Change } from '../../rules/battle/changes.js';
import type * as Events from '../../rules/battle/events.js';
import type { ArmyStatus, OutcomeReason } from '../../rules/battle/state.js';
import type { DiceMode } from '../../rules/dice/dice.js';
import type { LoggedEvent, Role } from '../battle.js';
import type { TokenReplaced } from '../tokens.js';
import { OUTCOME_REASON } from './battle.dto.js';
import { ARMY_STATUS, DICE_MODE, KNOWN_PHASE, ROLE } from './kinds.js';

/** The log is never rewritten, so a field that an event has gained is optional. */
export const SINCE_FORMAT_2 = 'An event that release 1.0.0 logged lacks it.';

const EVENT_TYPE = choice('EventType', 'What happened.');

@Family("One entry of a battle's log, which is public and only grows.", 'type', EVENT_TYPE)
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

export function EventOfType(type: string, description: string): (dto: Type) => void {
  return Member(EventDto, type, description);
}

export class RollEventDto extends EventDto {
  @Is(DICE_MODE, 'Who rolled.')
  dice!: DiceMode;
}

export class AmendmentDto extends EventDto implements Events.Amendment {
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

@EventOfType('battle_started', 'The first event of every battle.')
export class BattleStartedDto extends EventDto implements Events.BattleStarted {
  @Is(many(shape(StartingArmyDto)), 'The armies.')
  armies!: readonly StartingArmyDto[];
}

@EventOfType('army_joined', 'An army joined a battle that was on.')
class ArmyJoinedDto extends EventDto implements Events.ArmyJoined {
  @Is(STRING, 'Its name.')
  name!: string;

  @Is(STRING, 'Its side.')
  side!: string;

  @Is(INT, 'Its men.')
  strength!: number;
}

@EventOfType('order_sealed', 'An order was sealed. An army that replaces its own makes no event.')
export class OrderSealedDto extends EventDto implements Events.OrderSealed {
  @Is(ROLE, 'Who sealed it: the army or the game master.')
  by!: Events.CommandingRole;
}

@EventOfType('order_withdrawn', 'A sealed order was taken back, unread.')
class OrderWithdrawnDto extends EventDto implements Events.OrderSealed {
  @Is(ROLE, 'Who took it back: the army or the game master.')
  by!: Events.CommandingRole;
}

@EventOfType('casualties_taken', 'An army lost men.')
export class CasualtiesTakenDto extends EventDto implements Events.CasualtiesTaken {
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

@EventOfType('army_left', 'An army stopped fighting.')
export class ArmyLeftDto extends AmendmentDto implements Events.ArmyLeft {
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

@EventOfType('army_changed', 'The game master patched an army.')
export class ArmyChangedDto extends AmendmentDto implements Events.ArmyChanged {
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

@EventOfType('token_replaced', "The game master replaced a seat's token.")
export class TokenReplacedDto extends EventDto implements TokenReplaced {
  @Is(ROLE, "The seat's role.")
  role!: Role;

  @Optional(STRING, "The hero's key, if the seat is a hero's.")
  hero!: string | null;
}

@EventOfType('rewound', "The game master went back to the opening of this event's round and phase.")
export class RewoundDto extends EventDto implements Events.Rewound {
  @Is(
    INT,
    'The `seq` of the first event undone. Those from it up to this one no longer stand, except for notes, rewinds and changes of heroes, tokens or the turn limit.',
  )
  undoesFrom!: number;

  @Optional(many(INT), `The deeds that it put back, whose own events stand. ${SINCE_FORMAT_2}`)
  deedsPutBack?: readonly number[];
}

@EventOfType('battle_finished', 'The battle ended.')
export class BattleFinishedDto extends EventDto implements Events.BattleFinished {
  @Nullable(STRING, 'The winning side, or null for a draw.')
  winner!: string | null;

  @Is(OUTCOME_REASON, 'Why it ended.')
  reason!: OutcomeReason;

  @Nullable(STRING, "The game master's note on a ruling.")
  note!: string | null;
}

/** The events of any game's battles. */
export const COMMON_EVENTS: readonly Type[] = [
  BattleStartedDto,
  ArmyJoinedDto,
  OrderSealedDto,
  OrderWithdrawnDto,
  CasualtiesTakenDto,
  ArmyLeftDto,
  ArmyChangedDto,
  TokenReplacedDto,
  RewoundDto,
  BattleFinishedDto,
];
