import { Injectable } from '@nestjs/common';
import type { LoggedEvent, PublicBattle } from '../engine/battle.js';
import type { Changes } from '../engine/changes.js';
import type { LogPage } from '../engine/feed/feed.js';
import type { History, HistoryNeeded } from '../engine/history.js';
import { noSuchBattle } from '../engine/host/admit.js';
import type { BattleFilter, CommandStore, Creation, Loaded, Store } from '../engine/host/store.js';
import type { Page, PageSize } from '../engine/paging.js';
import { deleteIfUnusedSince, lockCampaign } from './campaign.js';
import { Database } from './database.js';
import { loadBattle, loadHistory, loadLogPage } from './load.js';
import { readPage } from './pages.js';
import { areOrdinary, insertBattle, saveAtOnce, saveInSteps } from './save.js';
import type { Db, Instant } from './tables.js';

@Injectable()
export class BattleStore implements Store {
  constructor(private readonly database: Database) {}

  load(...terms: Parameters<Store['load']>): Promise<Loaded | null> {
    return this.database.use((db) => loadBattle(this.database.driver, db, ...terms));
  }

  history(id: string, needed: HistoryNeeded): Promise<History> {
    return this.database.use((db) => loadHistory(this.database.driver, db, id, needed));
  }

  save(loaded: Loaded, changes: Changes): Promise<boolean> {
    const { database } = this;
    const { driver } = database;
    return driver.statement && areOrdinary(changes)
      ? database.statement((db) => saveAtOnce(driver, db, loaded, changes))
      : database.transaction((db) => saveInSteps(driver, db, loaded, changes));
  }

  /** Runs `work` in a transaction that holds the locks of a battle's campaign, so that its save cannot lose. */
  locked<Result>(
    id: string,
    work: (store: CommandStore, db: Db) => Promise<Result>,
  ): Promise<Result> {
    const { driver } = this.database;
    return this.database.transaction(async (db) => {
      await lockCampaign(driver, db, id);
      const store: CommandStore = {
        load: (...terms) => loadBattle(driver, db, ...terms),
        history: (...terms) => loadHistory(driver, db, ...terms),
        save: (...terms) => saveInSteps(driver, db, ...terms),
      };
      return work(store, db);
    });
  }

  create(changes: Changes, owner: string | null, creation?: Creation): Promise<boolean> {
    const { driver } = this.database;
    return this.database.transaction((db) => insertBattle(driver, db, changes, owner, creation));
  }

  async createdBy(keyHash: string): ReturnType<Store['createdBy']> {
    const row = await this.database.use((db) =>
      db
        .selectFrom('warcouncil_battles')
        .select(['record', 'setup_hash'])
        .where('creation_hash', '=', keyHash)
        .executeTakeFirst(),
    );
    if (!row) return null;
    return { record: JSON.parse(row.record) as PublicBattle, setupHash: row.setup_hash };
  }

  /** A campaign's battles expire together. It gives the ids of those deleted. */
  expire(id: string, unusedSince: Instant): Promise<string[]> {
    return this.locked(id, (_store, db) => deleteIfUnusedSince(db, id, unusedSince));
  }

  async record(id: string): Promise<PublicBattle> {
    const loaded = await this.load(id, null);
    if (!loaded) throw noSuchBattle();
    return loaded.battle.record;
  }

  /** Newest first: ids are made in order of time. With no owner it lists all. */
  list(
    owner: string | undefined,
    filter: BattleFilter,
    size: PageSize,
  ): Promise<Page<PublicBattle>> {
    const { externalRef, status, after } = filter;
    return this.database.use((db) => {
      let query = db.selectFrom('warcouncil_battles');
      if (owner !== undefined) query = query.where('owner', '=', owner);
      if (externalRef !== undefined) query = query.where('external_ref', '=', externalRef);
      if (status !== undefined) query = query.where('status', '=', status);
      if (after !== undefined) query = query.where('id', '<', after);
      return readPage(query.orderBy('id', 'desc'), 'record', size);
    });
  }

  events(id: string, after: number, size: PageSize): Promise<Page<LoggedEvent>> {
    return this.database.use((db) => {
      const log = db.selectFrom('warcouncil_events').where('battle_id', '=', id);
      return readPage(log.where('seq', '>', after).orderBy('seq'), 'body', size);
    });
  }

  /** Which battle a token opens, if any. */
  async token(hash: string): Promise<{ battleId: string; pending: boolean } | null> {
    const row = await this.database.use((db) =>
      db.selectFrom('warcouncil_tokens').selectAll().where('hash', '=', hash).executeTakeFirst(),
    );
    return row ? { battleId: row.battle_id, pending: row.pending === 1 } : null;
  }

  logPage(id: string, after: number, size: PageSize): Promise<LogPage> {
    return this.database.use((db) => loadLogPage(this.database.driver, db, id, after, size));
  }

  async check(): Promise<void> {
    await this.database.use((db) =>
      db.selectFrom('warcouncil_battles').select('id').limit(1).execute(),
    );
  }
}
