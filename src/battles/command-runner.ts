import { Injectable } from '@nestjs/common';
import { Metrics } from '../platform/metrics.js';
import { Problem } from '../platform/problem.js';
import type { RequestBudget } from '../platform/request-budget.js';
import { awaitedDoctrines, isUnmanned } from '../rules/battle/doctrines.js';
import { type Play, resume } from '../rules/battle/play.js';
import { restored } from '../rules/battle/start.js';
import { BattleStore, type News } from '../storage/battle-store.js';
import type { LockedBattle } from '../storage/locked-battle.js';
import type { PublicBattle, Standing, StoredToken } from '../storage/stored.js';
import { Finishers, Thinkers } from '../workers/thinkers.js';
import { callerOf, noSeat, type Seat } from './access/seat.js';
import { checkStillHeld } from './access/tokens.js';
import { battleFull, checkRoomForTalk, passesCap } from './cap.js';
import { entryOf } from './entry.js';
import { Feed } from './feed/feed.js';
import type { GameDefinition } from './games/definition.js';
import { Games } from './games/games.js';
import { Schedule } from './schedule/schedule.js';
import type { BattleView } from './view.js';

const MAX_ATTEMPTS = 16;

/** What doctrines may add in one command. Storing it is one step, which other requests wait for. */
const MAX_PLAY_BYTES = 8 * 2 ** 20;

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

/** A play, and the revision of the battle that it follows from. */
interface Draft {
  readonly game: GameDefinition;
  readonly revision: number;
  readonly play: Play;
}

interface Done {
  readonly record: PublicBattle;
  readonly eventsAdded: number;
  readonly news?: News;
  /** When its webhooks are due. */
  readonly deliveries?: readonly number[];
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
    private readonly thinkers: Thinkers,
    private readonly finishers: Finishers,
    private readonly feed: Feed,
    private readonly schedule: Schedule,
    private readonly metrics: Metrics,
  ) {}

  async run(seat: Seat, command: Command): Promise<BattleView> {
    const caller = callerOf(seat);
    let draft: Draft | undefined;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const result = await this.store.locked(seat.battleId, caller, (battle, standing) =>
        this.#attempt(battle, standing, seat, command, draft),
      );
      if ('record' in result) {
        this.metrics.events.inc(result.eventsAdded);
        if (result.eventsAdded > 0 || command.write) this.feed.publish(seat.battleId, result.news);
        this.#setAlarms(result);
        return this.games.viewOf(result.record);
      }
      draft = { ...result, play: await this.withDoctrines(result.game, result.play, seat.budget) };
    }
    const detail = 'The battle kept changing while its doctrines were thinking. Retry.';
    throw new Problem('unavailable', detail, { retryAfter: 1 });
  }

  async withDoctrines(game: GameDefinition, play: Play, budget: RequestBudget): Promise<Play> {
    if (awaitedDoctrines(game.ruleset, play).length === 0) return play;
    const pool = isUnmanned(play.state) ? this.finishers : this.thinkers;
    const played = await pool.run(game, 'playOn', { play, room: MAX_PLAY_BYTES }, budget);
    if (played) return played;
    const detail = `Left to doctrines, this battle would store over ${MAX_PLAY_BYTES / 2 ** 20} MiB at once. Keep a person in command of an army, or ask for a forecast.`;
    throw new Problem('battle_full', detail);
  }

  #setAlarms({ record: { clock }, deliveries = [] }: Done): void {
    for (const time of deliveries) this.schedule.nudge('deliveries', time);
    if (clock?.deadline) this.schedule.nudge('timeouts', Date.parse(clock.deadline));
  }

  async #attempt(
    battle: LockedBattle,
    { tokenHashes, tokenRevoked, keyUsed, hasWebhooks }: Standing,
    seat: Seat,
    command: Command,
    draft: Draft | undefined,
  ): Promise<Done | Draft> {
    if (tokenRevoked) throw noSeat();
    const { record, secrets, revision } = battle.stored;
    const game = this.games.of(record);
    const { ruleset } = game;
    const { meantFor = ruleset } = seat;
    if (meantFor !== ruleset) {
      throw new Problem(
        'not_found',
        `This is for ${meantFor.title} battles, and this battle is ${ruleset.title}.`,
      );
    }
    const unchanged = { record, eventsAdded: 0 };
    if (keyUsed) {
      checkStillHeld(command.issued ?? [], tokenHashes);
      return unchanged;
    }

    const before = resume(restored(ruleset, record.state), secrets, record.version);
    const play =
      draft?.revision === revision ? draft.play : await command.decide(game, before, battle);
    const { keyHash } = callerOf(seat);
    // Even a command that does nothing uses up its key, or a late retry of it might do something.
    if (play === before && keyHash === null) return unchanged;

    const now = new Date().toISOString();
    let entry = entryOf(ruleset, battle.stored, play, now, keyHash);
    const endsIt = command.ending && play.state.outcome && play !== draft?.play;
    if (command.talk) checkRoomForTalk(entry);
    if (passesCap(entry)) {
      if (play === before) return unchanged;
      if (command.unloggedWhenFull) entry = entryOf(ruleset, battle.stored, before, now);
      else if (!endsIt) throw battleFull('End it by a ruling, or delete it.');
    }
    if (awaitedDoctrines(ruleset, play).length > 0) return { game, revision, play };

    if (play !== before) await command.write?.(game, battle, play);
    await battle.save(entry);
    const events = entry.events.map(({ event }) => event);
    const toDeliver = hasWebhooks && events.length > 0;
    const deliveries = toDeliver ? await battle.webhooks.logGrew(entry.battle.record.version) : [];
    // A command's own writes may have changed the tokens.
    const news = command.write ? undefined : { events, tokenHashes };
    return { record: entry.battle.record, eventsAdded: events.length, news, deliveries };
  }
}
