import type { QueryResult } from 'kysely';
import type { Db } from './tables.js';

export type Work<Result> = (db: Db) => Promise<Result>;

/** Hears of a change made by another process. Null means that any battle may have changed. */
export type Listener = (battleId: string | null) => void;

/** What differs between SQLite and PostgreSQL. */
export interface Driver {
  /** Whether a command must lock its battle's row, a transaction not being lock enough. */
  readonly locksRows: boolean;
  use<Result>(work: Work<Result>): Promise<Result>;
  transaction<Result>(work: Work<Result>): Promise<Result>;
  /** A transaction of one statement, where that can be had for less. */
  statement?<Result>(work: Work<Result>): Promise<Result>;
  /** Runs a statement whose parameters are written `?`, for less than Kysely's builder costs. */
  execute(db: Db, text: string, parameters: unknown[]): Promise<QueryResult<unknown>>;
  /** Keeps other processes from migrating, until the transaction ends. */
  lockSchema?(db: Db): Promise<void>;
  hasTable(db: Db, name: string): Promise<boolean>;
  /** Whether an error means that the store cannot serve just now, rather than a fault of ours. */
  isOutage(error: unknown): boolean;
  /** Whether an error at start may pass by itself, rather than being a bad setting. */
  mayComeUp(error: unknown): boolean;
  /** Tells other processes that a battle changed. It is only a nudge, and may be lost. */
  announce?(battleId: string): void;
  /** `followed` gives the battles that matter just now. Returns the way to stop listening. */
  listen?(listener: Listener, followed: () => string[]): () => Promise<void>;
  close(): Promise<void>;
}

export function codeOf(error: unknown): string {
  const { code } = Object(error) as { code?: unknown };
  return typeof code === 'string' ? code : '';
}

/** PostgreSQL's, for the rest of the transaction. A host's own limit wins. */
export const LIMIT_LOCK_WAIT =
  "set_config('lock_timeout', coalesce(nullif(current_setting('lock_timeout'), '0'), '10s'), true)";
