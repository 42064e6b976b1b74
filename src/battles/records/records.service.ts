import { Injectable } from '@nestjs/common';
import { BattleStore, noSuchBattle } from '../../storage/battle-store.js';
import type { LoggedEvent } from '../../storage/stored.js';
import { FORMAT_VERSION } from '../../storage/tables.js';
import type { Seat } from '../access/seat.js';
import { Games } from '../games/games.js';
import { DEFAULT_PAGE_SIZE } from '../paging.js';
import type { BattleView } from '../view.js';
import { reportOf } from './report.js';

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

@Injectable()
export class RecordsService {
  constructor(
    private readonly games: Games,
    private readonly store: BattleStore,
  ) {}

  async events({ battleId }: Seat, after = 0, limit = DEFAULT_PAGE_SIZE): Promise<EventPage> {
    const found = await this.store.events(battleId, after, limit + 1);
    const events = found.slice(0, limit);
    return { events, nextAfter: events.at(-1)?.seq ?? after, hasMore: found.length > limit };
  }

  /** The log only grows, so its first `version` events match the battle whatever comes after. */
  async export({ battleId }: Seat): Promise<BattleExport> {
    const record = await this.store.record(battleId);
    const events = await this.store.events(battleId, 0, record.version);
    if (events.length < record.version) throw noSuchBattle();
    return { formatVersion: FORMAT_VERSION, battle: this.games.viewOf(record), events };
  }

  async report(seat: Seat): Promise<string> {
    const { battle, events } = await this.export(seat);
    return reportOf(this.games.of(battle).ruleset, battle, events);
  }
}
