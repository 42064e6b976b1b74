import { Problem } from '../engine/problem.js';
import { awaitedDoctrines } from '../rules/battle/doctrines.js';
import type { Play } from '../rules/battle/play.js';
import type { News } from '../storage/battle-store.js';
import { type Entry, entryOf, type Occasion } from '../engine/changes.js';
import type { LockedBattle } from '../storage/locked-battle.js';
import type { PublicBattle, Standing } from '../engine/battle.js';
import { noSeat, type Seat } from './access/seat.js';
import { checkStillHeld } from '../engine/tokens.js';
import { battleFull, checkRoomForTalk, passesCap } from '../engine/room.js';
import type { Command } from './command.js';
import type { GameDefinition } from '../engine/game.js';
import type { Games } from './games/games.js';
import { PIECE } from '../engine/paging.js';

export interface Attempt {
  readonly seat: Seat;
  readonly keyHash: string | null;
  readonly command: Command;
  /** The last attempt's draft. It is used if the battle has not changed since. */
  readonly answered?: Draft;
}

/** A command's own play, which doctrines may have yet to answer. */
export interface Draft {
  readonly game: GameDefinition;
  readonly play: Play;
  readonly occasion: Occasion;
  /** Of the play, and of their answer once they have given it. */
  readonly entry: Entry;
  readonly awaitsDoctrines: boolean;
}

export interface Done {
  readonly record: PublicBattle;
  readonly eventsAdded: number;
  readonly news?: News;
  /** Whether webhooks have news to be sent. */
  readonly toDeliver?: boolean;
}

function draftOf(game: GameDefinition, play: Play, occasion: Occasion): Draft {
  const awaitsDoctrines = awaitedDoctrines(game.ruleset, play).length > 0;
  return { game, play, occasion, entry: entryOf(game.ruleset, play, occasion), awaitsDoctrines };
}

/** What a read of the log would find, if it is no more than one read's worth. */
function newsOf({ events }: Entry, { tokenHashes }: Standing): News | undefined {
  return events.length > PIECE.count ? undefined : { events, tokenHashes };
}

function checkGame({ ruleset }: GameDefinition, { meantFor = ruleset }: Seat): void {
  if (meantFor === ruleset) return;
  const detail = `This is for ${meantFor.title} battles, and this battle is ${ruleset.title}.`;
  throw new Problem('not_found', detail);
}

/** Stores a command, unless doctrines must answer it first. */
export async function attempt(
  games: Games,
  battle: LockedBattle,
  standing: Standing,
  { seat, keyHash, command, answered }: Attempt,
): Promise<Done | Draft> {
  if (standing.tokenRevoked) throw noSeat();
  const { record, revision } = battle.stored;
  const game = games.of(record);
  checkGame(game, seat);
  const unchanged = { record, eventsAdded: 0 };
  if (standing.keyUsed) {
    checkStillHeld(command.issued ?? [], standing.tokenHashes);
    return unchanged;
  }

  const before = games.resume(battle.stored);
  const stands = answered?.occasion.before.revision === revision;
  const play = stands ? answered.play : ((await command.decide?.(game, before, battle)) ?? before);
  const occasion = {
    before: battle.stored,
    at: new Date().toISOString(),
    keyHash,
    firstCheckpoint: standing.firstCheckpoint,
  };
  const idle = command.decide !== undefined && play === before;
  // Even a command that does nothing uses up its key, or a late retry of it might do something.
  if (idle && keyHash === null) return unchanged;

  const draft = stands ? answered : draftOf(game, play, occasion);
  let { entry } = draft;
  if (command.talk) checkRoomForTalk(entry);
  if (passesCap(entry)) {
    if (idle) return unchanged;
    if (command.unloggedWhenFull) {
      entry = entryOf(game.ruleset, before, { ...occasion, keyHash: null });
    } else if (!(command.ending && play.state.outcome)) {
      throw battleFull('End it by a ruling, or delete it.');
    }
  }
  if (draft.awaitsDoctrines) return draft;

  if (!idle) await command.write?.(game, battle, play);
  await battle.tokens.add(command.issued ?? []);
  const [saved, eventsAdded] = [entry.battle.record, entry.events.length];
  const toDeliver = standing.hasWebhooks && eventsAdded > 0;
  await battle.save(entry, toDeliver ? [battle.webhooks.logGrew(saved.version)] : []);
  // A command's own writes may have changed the tokens.
  const news = (command.write ?? command.issued) ? undefined : newsOf(entry, standing);
  return { record: saved, eventsAdded, news, toDeliver };
}
