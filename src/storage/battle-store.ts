import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'kysely';
import { Problem } from '../engine/problem.js';
import type { Readiness } from '../platform/readiness.js';
import type { Secrets } from '../rules/battle/play.js';
import { Database } from './database.js';
import type { Entry } from '../engine/changes.js';
import { lockedRow, standingOf } from './lock.js';
import { battleColumns, LockedBattle } from './locked-battle.js';
import { type Page, type PageSize, readPage, rowsThatFit } from './pages.js';
import {
  type BattleStatus,
  type Caller,
  type Creation,
  type EventRow,
  type LoggedEvent,
  type PublicBattle,
  type Role,
  type Standing,
  statusOf,
  type StoredBattle,
  type StoredToken,
} from '../engine/battle.js';
import type { BattleRow, Db, Tables } from './tables.js';

export interface BattleFilter {
  readonly externalRef?: string;
  readonly status?: BattleStatus;
  readonly after?: string;
}

/** A page of a battle's log, and who may read it. */
export interface News {
  readonly events: readonly EventRow[];
  readonly hasMore?: boolean;
  /** None once the battle is deleted. */
  readonly tokenHashes: readonly string[];
}

export function noSuchBattle(): Problem {
  return new Problem('not_found', 'No battle has this id. It may have been deleted.');
}

function found<Row>(row: Row | undefined): Row {
  if (row === undefined) throw noSuchBattle();
  return row;
}

const STORED = ['record', 'secrets', 'revision', 'log_bytes'] as const;

function parsed(row: Pick<BattleRow, (typeof STORED)[number]>): StoredBattle {
  return {
    record: JSON.parse(row.record) as PublicBattle,
    secrets: JSON.parse(row.secrets) as Secrets,
    revision: row.revision,
    logBytes: row.log_bytes,
  };
}

function logAfter(
  db: Db,
  id: string,
  after: number,
): SelectQueryBuilder<Tables, 'warcouncil_events', object> {
  return db
    .selectFrom('warcouncil_events')
    .where('battle_id', '=', id)
    .where('seq', '>', after)
    .orderBy('seq');
}

@Injectable()
export class BattleStore implements Readiness {
  constructor(private readonly database: Database) {}

  /** False, and nothing is stored, if another battle has the creation's key. */
  create(
    entry: Entry,
    owner: string | null,
    tokens: readonly StoredToken[],
    creation?: Creation,
  ): Promise<boolean> {
    const { id, externalRef, createdAt, state } = entry.battle.record;
    const { engine } = this.database;
    const identity = { id, owner, external_ref: externalRef };
    const hashes = { creation_hash: creation?.keyHash, setup_hash: creation?.setupHash };
    return this.database.transaction(async (db) => {
      const inserted = await db
        .insertInto('warcouncil_battles')
        .values({
          ...identity,
          ...hashes,
          ...battleColumns(entry.battle),
          status: statusOf(state),
          used_at: Date.parse(createdAt),
        })
        .onConflict((conflict) => conflict.column('creation_hash').doNothing())
        .returning('id')
        .executeTakeFirst();
      if (!inserted) return false;
      const battle = new LockedBattle(engine, db, entry.battle);
      await engine.writeAll(db, battle.historyOf(entry));
      await battle.tokens.add(tokens);
      return true;
    });
  }

  async createdBy({
    keyHash,
  }: Creation): Promise<{ record: PublicBattle; setupHash: string | null } | null> {
    const row = await this.database.use((db) =>
      db
        .selectFrom('warcouncil_battles')
        .select(['record', 'setup_hash'])
        .where('creation_hash', '=', keyHash)
        .executeTakeFirst(),
    );
    return row
      ? { record: JSON.parse(row.record) as PublicBattle, setupHash: row.setup_hash }
      : null;
  }

  /** Runs one command in one transaction. The database serialises those on the same battle. */
  locked<Result>(
    id: string,
    caller: Caller,
    work: (battle: LockedBattle, standing: Standing) => Promise<Result>,
  ): Promise<Result> {
    const { engine } = this.database;
    return this.database.transaction(async (db) => {
      const row = found(await lockedRow(engine, db, id, caller));
      return work(new LockedBattle(engine, db, parsed(row)), standingOf(row, caller));
    });
  }

  async withSecrets(id: string): Promise<StoredBattle> {
    const row = await this.database.use((db) =>
      db.selectFrom('warcouncil_battles').select(STORED).where('id', '=', id).executeTakeFirst(),
    );
    return parsed(found(row));
  }

  async record(id: string): Promise<PublicBattle> {
    const row = await this.database.use((db) =>
      db.selectFrom('warcouncil_battles').select('record').where('id', '=', id).executeTakeFirst(),
    );
    return JSON.parse(found(row).record) as PublicBattle;
  }

  async owner(id: string): Promise<string | null> {
    const row = await this.database.use((db) =>
      db.selectFrom('warcouncil_battles').select('owner').where('id', '=', id).executeTakeFirst(),
    );
    return found(row).owner;
  }

  /** Newest first: ids are made in order of time. */
  list(owner: string, filter: BattleFilter, size: PageSize): Promise<Page<PublicBattle>> {
    const { externalRef, status, after } = filter;
    return this.database.use((db) => {
      let query = db.selectFrom('warcouncil_battles').where('owner', '=', owner);
      if (externalRef !== undefined) query = query.where('external_ref', '=', externalRef);
      if (status !== undefined) query = query.where('status', '=', status);
      if (after !== undefined) query = query.where('id', '<', after);
      return readPage(query.orderBy('id', 'desc'), 'record', size);
    });
  }

  events(id: string, after: number, size: PageSize): Promise<Page<LoggedEvent>> {
    return this.database.use((db) => readPage(logAfter(db, id, after), 'body', size));
  }

  async token(hash: string): Promise<{ battleId: string; token: StoredToken } | null> {
    const row = await this.database.use((db) =>
      db.selectFrom('warcouncil_tokens').selectAll().where('hash', '=', hash).executeTakeFirst(),
    );
    if (!row) return null;
    const { army, hero } = row;
    const token = { hash, role: row.role as Role, army, hero, pending: row.pending === 1 };
    return { battleId: row.battle_id, token };
  }

  /** One statement reads both, so a revoked token is never shown what came after its revocation. */
  async news(id: string, after: number, size: PageSize): Promise<News> {
    const rows = await this.database.use((db) => {
      // The token hashes come as rows whose seq is 0.
      const hashes = db
        .selectFrom('warcouncil_tokens')
        .select((column) => [column.lit(0).as('seq'), 'hash as body'])
        .where('battle_id', '=', id);
      const page = logAfter(db, id, after)
        .select(['seq', 'body'])
        .limit(size.count + 1)
        .as('page');
      return db.selectFrom(page).select(['seq', 'body']).unionAll(hashes).orderBy('seq').execute();
    });
    const events = rows.filter(({ seq }) => seq > 0);
    const count = rowsThatFit(
      events.map(({ body }) => body.length),
      size,
    );
    return {
      events: events.slice(0, count),
      hasMore: events.length > count,
      tokenHashes: rows.filter(({ seq }) => seq === 0).map(({ body }) => body),
    };
  }

  async check(): Promise<void> {
    await this.database.use((db) =>
      db.selectFrom('warcouncil_battles').select('id').limit(1).execute(),
    );
  }
}
