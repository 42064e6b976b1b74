import type { Play } from '../rules/battle/play.js';
import type { LockedBattle } from '../storage/locked-battle.js';
import type { StoredToken } from '../engine/battle.js';
import type { GameDefinition } from '../engine/game.js';

export interface Command {
  /** Works out its play, if it has one. It may be run again, so it writes nothing. */
  decide?(game: GameDefinition, play: Play, battle: LockedBattle): Play | Promise<Play>;
  /** What it stores besides. This is left out if `decide` finds nothing to do. */
  write?(game: GameDefinition, battle: LockedBattle, play: Play): Promise<void>;
  /** The tokens of the seats that it adds, which its caller will be given. */
  readonly issued?: readonly StoredToken[];
  /** Whether it is only a player's words, which must leave room for the battle itself. */
  readonly talk?: boolean;
  /** Whether a full battle takes it, provided that it ends the battle by itself. */
  readonly ending?: boolean;
  /** Whether a full battle takes its `write`, and leaves its play out. */
  readonly unloggedWhenFull?: boolean;
}
