import { Injectable } from '@nestjs/common';
import { BattleStore, noSuchBattle } from '../../storage/battle-store.js';
import type { LoggedEvent } from '../../engine/battle.js';
import type { Seat } from '../access/seat.js';
import { Games } from '../games/games.js';
import { pageOf, PIECE } from '../../engine/paging.js';
import type { BattleView } from '../../engine/view.js';
import { type Log, reportOf } from '../../engine/report/report.js';

export interface EventPage {
  readonly events: readonly LoggedEvent[];
  readonly nextAfter: number;
  readonly hasMore: boolean;
}

export interface BattleExport {
  readonly formatVersion: number;
  readonly battle: BattleView;
  readonly events: readonly LoggedEvent[];
}

/** Dice that a reader of format 1 would take for false ones. */
function needsFormat2(event: LoggedEvent): boolean {
  return event.type === 'deed_rolled' || ('firstRoll' in event && event.firstRoll !== null);
}

/** It names the earliest format that holds it, so that older programs read all that they can. */
async function* exportOf(battle: BattleView, log: Log): AsyncGenerator<string> {
  yield `{"battle":${JSON.stringify(battle)},"events":[`;
  let [separator, formatVersion] = ['', 1];
  for await (const events of log()) {
    yield separator + JSON.stringify(events).slice(1, -1);
    separator = ',';
    if (events.some(needsFormat2)) formatVersion = 2;
  }
  yield `],"formatVersion":${formatVersion}}`;
}

@Injectable()
export class RecordsService {
  constructor(
    private readonly games: Games,
    private readonly store: BattleStore,
  ) {}

  async events({ battleId, budget }: Seat, after = 0, limit?: number): Promise<EventPage> {
    await budget.takeTurn();
    const { items: events, hasMore } = await this.store.events(battleId, after, pageOf(limit));
    return { events, nextAfter: events.at(-1)?.seq ?? after, hasMore };
  }

  /** The text of a `BattleExport`, in pieces. */
  async export(seat: Seat): Promise<AsyncIterable<string>> {
    const battle = await this.#battle(seat);
    return exportOf(battle, () => this.#log(seat, battle));
  }

  async report(seat: Seat): Promise<AsyncIterable<string>> {
    const battle = await this.#battle(seat);
    return reportOf(this.games.of(battle).ruleset, battle, () => this.#log(seat, battle));
  }

  #battle({ battleId, budget }: Seat): Promise<BattleView> {
    return budget.inTurn(async () => this.games.viewOf(await this.store.record(battleId)));
  }

  /** The log only grows, so its first `version` events match the battle whatever comes after. */
  async *#log({ budget }: Seat, { id, version }: BattleView): ReturnType<Log> {
    for (let after = 0; after < version;) {
      budget.visit.departure.throwIfAborted();
      const size = { ...PIECE, count: Math.min(PIECE.count, version - after) };
      const { items } = await budget.inTurn(() => this.store.events(id, after, size));
      if (items.length === 0) throw noSuchBattle();
      yield items;
      after += items.length;
    }
  }
}
