import type { Bonuses, Deed, Stakes } from '../../rules/battle/party/party.js';
import { type Outcome, OUTCOME_REASONS, type OutcomeReason } from '../../rules/battle/state.js';
import {
  MAX_TURN_SECONDS,
  MIN_TURN_SECONDS,
  type TurnLimit,
  type TurnLimitSetup,
} from '../../rules/battle/turn-limit.js';
import type { BattleStatus, EarlierSeed, Fairness } from '../battle.js';
import { GraphqlOnly, Is, Nullable, Optional } from '../input/fields.js';
import {
  BOOLEAN,
  choice,
  gamesChoice,
  HANDLE,
  INT,
  many,
  NAME,
  STRING,
  text,
  TIMESTAMP,
  whole,
} from '../input/kinds.js';
import { Family, Input, Output, shape } from '../input/shapes.js';
import { ArmyDto } from './army.dto.js';
import { DeedDto } from './hero.dto.js';
import {
  BATTLE_ID,
  BATTLE_STATUS,
  BONUSES_KIND,
  DOCTRINE,
  KNOWN_PHASE,
  STAKES_KIND,
} from './kinds.js';
import { BoundsDto, SeatDto } from './seat.dto.js';

const DOCTRINE_HELP = 'Gives the orders that are still awaited at the deadline.';

@Input('How long one person may keep another waiting.')
export class TurnLimitInputDto implements TurnLimitSetup {
  @Is(whole(MIN_TURN_SECONDS, MAX_TURN_SECONDS), 'The time allowed in each phase.', 86_400)
  seconds!: number;

  @Optional(DOCTRINE, `${DOCTRINE_HELP} The default is \`balanced\`.`)
  doctrine?: string;
}

@Output('How long one person may keep another waiting.')
export class TurnLimitDto implements TurnLimit {
  @Is(INT, 'The time allowed in each phase.')
  seconds!: number;

  @Is(DOCTRINE, DOCTRINE_HELP)
  doctrine!: string;
}

const RULESET = gamesChoice('Ruleset', 'The game that a battle is fought in.', ({ ruleset }) => [
  ruleset.name,
]);
const OUTCOME_REASON = choice('OutcomeReason', 'Why a battle ended.', OUTCOME_REASONS);

export class BattleInputDto {
  @Optional(NAME, "The battle's name.", 'The Pass of Sighs')
  name?: string;

  @Optional(
    HANDLE,
    'Fixes all server dice. Whoever knows it can foresee them, so leave it out in real play.',
  )
  seed?: string;

  @Optional(
    HANDLE,
    'Your own handle, such as a chat channel, by which to find the battle again. Every seat can see it.',
  )
  externalRef?: string;

  @Optional(shape(TurnLimitInputDto), 'Keeps one absent player from stopping the battle.')
  turnLimit?: TurnLimitInputDto;

  @Optional(
    BONUSES_KIND,
    'By default deeds and bonuses are `trusted`. Where they are `ruled`, a deed waits for the game master, and an army can claim no bonus in its order.',
  )
  bonuses?: Bonuses;

  @Optional(
    STAKES_KIND,
    'The default is `none`. Under `perilous` an army has one safe deed at a time, and a risky one that fails hurts its hero.',
  )
  stakes?: Stakes;

  @Optional(
    text(200, 22),
    'A random secret. Sent again with the same setup, it answers with the same battle and tokens, so guard it as you do those.',
  )
  creationKey?: string;
}

@Output('An army that has yet to seal its order, and what it may do.')
export class AwaitingDto extends BoundsDto {
  @Is(STRING, "The army's key.")
  army!: string;

  @Is(STRING, 'The path to `PUT` the order to.')
  href!: string;
}

@Output('A hero whose general waits for it to be ready.')
class AwaitingHeroDto {
  @Is(STRING, "The hero's key.")
  hero!: string;

  @Is(STRING, "Its army's key.")
  army!: string;
}

@Output('How a battle ended.')
export class OutcomeDto implements Outcome {
  @Nullable(STRING, 'The winning side, or null for a draw.')
  winner!: string | null;

  @Is(OUTCOME_REASON, 'Why it ended.')
  reason!: OutcomeReason;
}

@Output('A seed that was shown before a rewind reopened the battle.')
class EarlierSeedDto implements EarlierSeed {
  @Is(STRING, 'Its SHA-256, in hex.')
  commitment!: string;

  @Is(STRING, 'The seed.')
  seed!: string;

  @Is(INT, 'The `seq` of the last event under it.')
  untilSeq!: number;
}

@Output("What it takes to check that the server's dice were fixed before any order.")
class FairnessDto implements Fairness {
  @Is(STRING, 'The SHA-256 of the seed, in hex. Save it when the battle starts.')
  commitment!: string;

  @Nullable(STRING, 'Null until the battle finishes. Reopening it draws a new one.')
  seed!: string | null;

  @Is(BOOLEAN, 'Whether the creator chose the first seed, and so could foresee its dice.')
  seedChosen!: boolean;

  @Is(INT, 'How often the battle was rewound. After a rewind, everyone may know dice in advance.')
  rewinds!: number;

  @Is(many(shape(EarlierSeedDto)), 'The seeds before this one, oldest first.')
  earlier!: readonly EarlierSeed[];
}

@Family('A battle. It is the same for every viewer, and enough to play on from.', {
  tag: 'ruleset',
  members: ({ battle }) => [battle],
})
export class BattleDto {
  @Is(BATTLE_ID, "The battle's id.")
  id!: string;

  @Is(BATTLE_ID, "The id of its campaign, which is that of the campaign's first battle.")
  campaignId!: string;

  @Is(RULESET, 'The game.')
  ruleset!: string;

  @Nullable(STRING, "The battle's name.")
  name!: string | null;

  @Nullable(STRING, "The creator's own handle for it.")
  externalRef!: string | null;

  @Is(BATTLE_STATUS, 'Once it is finished, `round` and `phase` stay where they stopped.')
  status!: BattleStatus;

  @Is(INT, 'The `seq` of its last event.')
  version!: number;

  @Is(TIMESTAMP, 'When it was created.')
  createdAt!: string;

  @Is(TIMESTAMP, 'When its last event happened.')
  updatedAt!: string;

  @Nullable(
    TIMESTAMP,
    'The earliest that the host deletes it if no event follows, or null if it is kept for good.',
  )
  expiresAt!: string | null;

  @Is(INT, 'The round, from 1.')
  round!: number;

  @Is(KNOWN_PHASE, 'The open phase.', 'valor')
  phase!: string;

  @Is(many(shape(AwaitingDto)), 'The armies that people play and that have yet to seal.')
  awaiting!: readonly AwaitingDto[];

  @Is(many(shape(AwaitingHeroDto)), 'The heroes under a doctrine who have yet to be ready.')
  awaitingHeroes!: readonly AwaitingHeroDto[];

  @Is(BOOLEAN, "Whether only a ruling or the game master's word holds a general back.")
  awaitsGameMaster!: boolean;

  @Nullable(shape(TurnLimitDto), 'Null if it waits for as long as it takes.')
  turnLimit!: TurnLimit | null;

  @Nullable(TIMESTAMP, 'When the turn limit runs out. Null unless one person waits on another.')
  deadline!: string | null;

  @Is(many(shape(ArmyDto)), 'The armies, in the order of the setup.')
  armies!: readonly ArmyDto[];

  @Is(BONUSES_KIND, "Whether deeds wait for the game master's ruling.")
  bonuses!: Bonuses;

  @Is(STAKES_KIND, 'Whether heroes can be hurt.')
  stakes!: Stakes;

  @Is(many(shape(DeedDto)), 'The deeds that stand, oldest first.')
  deeds!: readonly Deed[];

  @Nullable(shape(OutcomeDto), 'Null until the battle is over.')
  outcome!: Outcome | null;

  @Is(shape(FairnessDto), "The commitment to the server's dice.")
  fairness!: Fairness;

  @Is(STRING, 'What comes next, or how it ended, on one line.')
  summary!: string;

  @GraphqlOnly(shape(SeatDto), 'The seat of the token that reached this battle.')
  seat?: SeatDto;
}

@Output("The caller's place at a battle, and the battle at that same moment.")
export class BattleSeatDto extends SeatDto {
  @Is(shape(BattleDto), 'The battle.')
  battle!: BattleDto;
}

@Output('A page of battles, newest first.')
export class BattleListDto {
  @Is(many(shape(BattleDto)), 'The battles.')
  battles!: readonly BattleDto[];

  @Nullable(BATTLE_ID, 'The `after` of the next page.')
  nextAfter!: string | null;

  @Is(BOOLEAN, 'Whether there are older ones.')
  hasMore!: boolean;
}

/** What the setup of a next battle holds in any game. */
export class SequelBaseDto {
  @Is(BONUSES_KIND, 'As in this battle.')
  bonuses!: Bonuses;

  @Is(STAKES_KIND, 'As in this battle.')
  stakes!: Stakes;

  @Nullable(shape(TurnLimitDto), 'As in this battle.')
  turnLimit!: TurnLimit | null;

  @Nullable(STRING, 'As in this battle.')
  externalRef!: string | null;
}
