import { Injectable } from '@nestjs/common';
import { Metrics } from '../platform/metrics.js';
import { Problem } from '../platform/problem.js';
import { urgently } from '../platform/turns.js';
import { awaitedDoctrines } from '../rules/battle/doctrines.js';
import type { Play } from '../rules/battle/play.js';
import { BattleStore, type News } from '../storage/battle-store.js';
import { type Entry, entryOf, type Occasion } from '../storage/entry.js';
import type { LockedBattle } from '../storage/locked-battle.js';
import type { LoggedEvent, PublicBattle, Standing, StoredToken } from '../storage/stored.js';
import { callerOf, noSeat, type Seat } from './access/seat.js';
import { checkStillHeld } from './access/tokens.js';
import { battleFull, checkRoomForTalk, passesCap } from './cap.js';
import { Doctrines } from './doctrines.js';
import { Feed } from './feed/feed.js';
import type { GameDefinition } from './games/definition.js';
import { Games } from './games/games.js';
import { PIECE } from './paging.js';
import { Schedule } from './schedule/schedule.js';
import type { BattleView } from './view.js';

const MAX_ATTEMPTS = 16;

export interface Command {
  /** Works out the command's effect. It may be run again, so it writes nothing. */
  decide(game: GameDefinition, play: Play, battle: LockedBattle): Play | Promise<Play>;
  /** What the command stores besides its play. */
  write?(game: GameDefinition, battle: LockedBattle, play: Play): Promise<void>;
  /** The tokens that `write` stores, and that its caller will be given. */
  readonly issued?: readonly StoredToken[];
  /** Whether it is only a player's words, which must leave room for the battle itself. */
  readonly talk?: boolean;
  /** Whether a full battle takes it, provided that it ends the battle by itself. */
  readonly ending?: boolean;
  /** Whether a full battle takes its `write`, and leaves its play out. */
  readonly unloggedWhenFull?: boolean;
}

/** A command's own play, which doctrines may have yet to answer. */
interface Draft {
  readonly game: GameDefinition;
  readonly play: Play;
  readonly occasion: Occasion;
  /** Of the play, and of their answer once they have given it. */
  readonly entry: Entry;
  readonly awaitsDoctrines: boolean;
}

interface Done {
  readonly record: PublicBattle;
  readonly eventsAdded: number;
  readonly news?: News;
  /** When its webhooks are due. */
  readonly deliveries?: readonly number[];
}

async function draftOf(
  game: GameDefinition,
  play: Play,
  battle: LockedBattle,
  seat: Seat,
): Promise<Draft> {
  const awaitsDoctrines = awaitedDoctrines(game.ruleset, play).length > 0;
  const opensPhases = awaitsDoctrines || play.openings.length > 0;
  const occasion = {
    before: battle.stored,
    at: new Date().toISOString(),
    keyHash: callerOf(seat).keyHash,
    firstCheckpoint: opensPhases ? await battle.checkpoints.first() : null,
  };
  return { game, play, occasion, entry: entryOf(game.ruleset, play, occasion), awaitsDoctrines };
}

/** What a read of the log would find, if it is no more than one read's worth. */
function newsOf({ events }: Entry, { tokenHashes }: Standing): News | undefined {
  if (events.length > PIECE.count) return undefined;
  return { events: events.map(({ body }) => JSON.parse(body) as LoggedEvent), tokenHashes };
}

function checkGame({ ruleset }: GameDefinition, { meantFor = ruleset }: Seat): void {
  if (meantFor === ruleset) return;
  const detail = `This is for ${meantFor.title} battles, and this battle is ${ruleset.title}.`;
  throw new Problem('not_found', detail);
}

/**
 * Carries out each command in one transaction. If doctrines must answer it, they think between
 * two attempts, outside any lock, and their orders are stored with the command. So a stored battle
 * never waits for a doctrine, and a crash in mid-thought loses only an unanswered request.
 */
@Injectable()
export class CommandRunner {
  constructor(
    private readonly games: Games,
    private readonly store: BattleStore,
    private readonly doctrines: Doctrines,
    private readonly feed: Feed,
    private readonly schedule: Schedule,
    private readonly metrics: Metrics,
  ) {}

  async run(seat: Seat, command: Command): Promise<BattleView> {
    const caller = callerOf(seat);
    let answered: Draft | undefined;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const result = await urgently(
        this.store.locked(seat.battleId, caller, (battle, standing) =>
          this.#attempt(battle, standing, seat, command, answered),
        ),
      );
      if ('record' in result) {
        this.metrics.events.inc(result.eventsAdded);
        if (result.eventsAdded > 0 || command.write) this.feed.publish(seat.battleId, result.news);
        this.#setAlarms(result);
        return this.games.viewOf(result.record);
      }
      const { game, play, occasion } = result;
      const entry = await this.doctrines.playOn(game, play, occasion, seat.budget);
      answered = { ...result, entry, awaitsDoctrines: false };
    }
    const detail = 'The battle kept changing while its doctrines were thinking. Retry.';
    throw new Problem('unavailable', detail, { retryAfter: 1 });
  }

  #setAlarms({ record: { clock }, deliveries = [] }: Done): void {
    for (const time of deliveries) this.schedule.nudge('deliveries', time);
    if (clock?.deadline) this.schedule.nudge('timeouts', Date.parse(clock.deadline));
  }

  async #attempt(
    battle: LockedBattle,
    standing: Standing,
    seat: Seat,
    command: Command,
    answered: Draft | undefined,
  ): Promise<Done | Draft> {
    if (standing.tokenRevoked) throw noSeat();
    const { record, revision } = battle.stored;
    const game = this.games.of(record);
    checkGame(game, seat);
    const unchanged = { record, eventsAdded: 0 };
    if (standing.keyUsed) {
      checkStillHeld(command.issued ?? [], standing.tokenHashes);
      return unchanged;
    }

    const before = this.games.resume(battle.stored);
    const draft =
      answered?.occasion.before.revision === revision
        ? answered
        : await draftOf(game, await command.decide(game, before, battle), battle, seat);
    const { play, occasion } = draft;
    // Even a command that does nothing uses up its key, or a late retry of it might do something.
    if (play === before && occasion.keyHash === null) return unchanged;

    let { entry } = draft;
    if (command.talk) checkRoomForTalk(entry);
    if (passesCap(entry)) {
      if (play === before) return unchanged;
      if (command.unloggedWhenFull) {
        entry = entryOf(game.ruleset, before, { ...occasion, keyHash: null });
      } else if (!(command.ending && play.state.outcome)) {
        throw battleFull('End it by a ruling, or delete it.');
      }
    }
    if (draft.awaitsDoctrines) return draft;

    if (play !== before) await command.write?.(game, battle, play);
    await battle.save(entry);
    const [saved, eventsAdded] = [entry.battle.record, entry.events.length];
    const toDeliver = standing.hasWebhooks && eventsAdded > 0;
    const deliveries = toDeliver ? await battle.webhooks.logGrew(saved.version) : [];
    // A command's own writes may have changed the tokens.
    const news = command.write ? undefined : newsOf(entry, standing);
    return { record: saved, eventsAdded, news, deliveries };
  }
}
