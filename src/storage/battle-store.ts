import { Injectable } from '@nestjs/common';
import { Problem } from '../platform/problem.js';
import type { Readiness } from '../platform/readiness.js';
import { Database } from './database.js';
import { battleColumns, type Entry, LockedBattle } from './locked-battle.js';
import type {
  PublicBattle,
  BattleStatus,
  Caller,
  LoggedEvent,
  Role,
  Secrets,
  Standing,
  StoredBattle,
  StoredToken,
} from './stored.js';
import type { BattleColumns, Statements } from './statements.js';
import { FORMAT_VERSION } from './tables.js';

export interface BattleFilter {
  readonly externalRef?: string;
  readonly status?: BattleStatus;
  readonly after?: string;
}

/** A page of a battle's log, and who may read it. */
export interface News {
  readonly events: readonly LoggedEvent[];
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

function parsed(row: Omit<BattleColumns, 'status'>): StoredBattle {
  return {
    record: JSON.parse(row.record) as PublicBattle,
    secrets: JSON.parse(row.secrets) as Secrets,
    revision: row.revision,
    logBytes: row.log_bytes,
  };
}

@Injectable()
export class BattleStore implements Readiness {
  readonly #statements: Statements;

  constructor(private readonly database: Database) {
    this.#statements = database.statements;
  }

  create(entry: Entry, owner: string | null, tokens: readonly StoredToken[]): Promise<void> {
    const { id, externalRef } = entry.battle.record;
    const identity = { id, format: FORMAT_VERSION, owner, external_ref: externalRef };
    const row = { ...identity, ...battleColumns(entry.battle) };
    return this.database.transaction(async (db) => {
      await this.#statements.insert(db, 'battles', [row]);
      const battle = new LockedBattle(db, this.#statements, entry.battle);
      await battle.addHistory(entry);
      await battle.addTokens(tokens);
    });
  }

  /** Runs one command in one transaction. The database serialises those on the same battle. */
  locked<Result>(
    id: string,
    { tokenHash, keyHash }: Caller,
    work: (battle: LockedBattle, standing: Standing) => Promise<Result>,
  ): Promise<Result> {
    return this.database.transaction(async (db) => {
      await this.#statements.lockBattle?.(db, { id });
      const rows = await this.#statements.battleFor(db, { id, keyHash });
      const row = found(rows[0]);
      const tokenHashes = row.token_hashes?.split(' ') ?? [];
      return work(new LockedBattle(db, this.#statements, parsed(row)), {
        tokenHashes,
        tokenRevoked: tokenHash !== null && !tokenHashes.includes(tokenHash),
        keyUsed: row.used_key !== null,
      });
    });
  }

  async withSecrets(id: string): Promise<StoredBattle> {
    const [row] = await this.database.use((db) => this.#statements.battle(db, { id }));
    return parsed(found(row));
  }

  async record(id: string): Promise<PublicBattle> {
    const row = await this.database.use((db) =>
      db.selectFrom('battles').select('record').where('id', '=', id).executeTakeFirst(),
    );
    return JSON.parse(found(row).record) as PublicBattle;
  }

  async owner(id: string): Promise<string | null> {
    const row = await this.database.use((db) =>
      db.selectFrom('battles').select('owner').where('id', '=', id).executeTakeFirst(),
    );
    return found(row).owner;
  }

  /** Newest first: ids are made in order of time. */
  async list(owner: string, filter: BattleFilter, limit: number): Promise<PublicBattle[]> {
    const { externalRef, status, after } = filter;
    const rows = await this.database.use((db) => {
      let query = db.selectFrom('battles').select('record').where('owner', '=', owner);
      if (externalRef !== undefined) query = query.where('external_ref', '=', externalRef);
      if (status !== undefined) query = query.where('status', '=', status);
      if (after !== undefined) query = query.where('id', '<', after);
      return query.orderBy('id', 'desc').limit(limit).execute();
    });
    return rows.map((row) => JSON.parse(row.record) as PublicBattle);
  }

  async events(id: string, after: number, limit: number): Promise<LoggedEvent[]> {
    const rows = await this.database.use((db) => this.#statements.events(db, { id, after, limit }));
    return rows.map((row) => JSON.parse(row.body) as LoggedEvent);
  }

  async token(hash: string): Promise<{ battleId: string; token: StoredToken } | null> {
    const [row] = await this.database.use((db) => this.#statements.token(db, { hash }));
    if (!row) return null;
    const token = { hash, role: row.role as Role, army: row.army, pending: row.pending === 1 };
    return { battleId: row.battle_id, token };
  }

  /** One statement reads both, so a revoked token is never shown what came after its revocation. */
  async news(id: string, after: number, limit: number): Promise<News> {
    const rows = await this.database.use((db) => this.#statements.news(db, { id, after, limit }));
    return {
      events: rows.filter(({ seq }) => seq > 0).map(({ body }) => JSON.parse(body) as LoggedEvent),
      tokenHashes: rows.filter(({ seq }) => seq === 0).map(({ body }) => body),
    };
  }

  async check(): Promise<void> {
    await this.database.use((db) => db.selectFrom('battles').select('id').limit(1).execute());
  }
}
