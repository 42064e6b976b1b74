import type { GameRules } from '../../rules/battle/strategist.js';
import type { Play } from '../../rules/battle/play.js';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import type { BattleState } from '../../rules/battle/state.js';
import type { Steps } from '../../rules/steps.js';
import type { PublicBattle } from '../battle.js';
import type { History, HistoryNeeded } from '../history.js';
import type { Seat, SeatRule } from '../seats.js';
import type { TokenChanges, TokenSource } from '../tokens.js';

/** What comes with a command from outside the battle, so that applying it is pure. */
export interface CommandContext {
  /** In milliseconds since 1970. */
  readonly now: number;
  /** What `historyNeeded` asked for. */
  readonly history: History;
  /** The hash of its idempotency key, if it has one. */
  readonly keyHash: string | null;
  readonly tokenSource: TokenSource;
  /** A random seed, for a battle whose own has been shown. */
  readonly freshSeed: string;
}

/** All that a handler decides on. */
export interface Situation extends GameRules, CommandContext {
  readonly record: PublicBattle;
  readonly play: Play;
  readonly actor: Seat;
}

/** How the engine carries out one type of command. */
export interface Handler<Fields> {
  readonly access: SeatRule;
  /** What it needs of the past. */
  needs?(command: Fields, ruleset: Ruleset, state: BattleState): HistoryNeeded;
  /** The play that follows. A command with nothing to do gives back the one that it was given. */
  decide?(command: Fields, situation: Situation): Play | Steps<Play>;
  /** The tokens that come and go with it, given the campaign's. Here `play` is the one that it decided on. */
  tokens?(command: Fields, situation: Situation): TokenChanges;
  /** Whether the battle cannot go on without it, so that no share or allowance refuses it. */
  essential?(command: Fields, situation: Situation): boolean;
  /** The state whose view must not be too large. It depends on no die, or a refusal would show one. */
  grown?(decided: BattleState, before: BattleState): BattleState;
  /** A full battle takes an `ending` if it ends the battle, and an `unlogged` one without its events or key. */
  readonly whenFull?: 'ending' | 'unlogged';
}

/** `Fields` are those of the command, besides its `type`. */
export const handler = <Fields = object>(definition: Handler<Fields>): Handler<Fields> =>
  definition;

export const always = (): boolean => true;

export const asDecided = (decided: BattleState): BattleState => decided;
