import {
  type Compilable,
  type CompiledQuery,
  type Insertable,
  type Kysely,
  type SelectQueryBuilder,
  sql,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import type { BattleRow, Tables } from './tables.js';

/** Keeps a statement under both stores' limits on parameters. */
const ROWS_AT_ONCE = 500;
const INSERTS_KEPT = 50;

export type BattleColumns = Pick<
  BattleRow,
  'status' | 'revision' | 'log_bytes' | 'record' | 'secrets'
>;

interface Page {
  readonly id: string;
  readonly after: number;
  readonly limit: number;
}

type Statement<Values, Row> = (db: Kysely<Tables>, values: Values) => Promise<Row[]>;

async function run<Row>(
  db: Kysely<Tables>,
  { query, queryId, sql }: CompiledQuery<Row>,
  parameters: readonly unknown[],
): Promise<Row[]> {
  return (await db.executeQuery<Row>({ query, queryId, sql, parameters })).rows;
}

/** Builds a query with each value's name in its place, which shows where the values go. */
function compiled<Values extends object, Row>(
  build: (values: Values) => Compilable<Row>,
): Statement<Values, Row> {
  const query = build(new Proxy({} as Values, { get: (_target, name) => name })).compile();
  const names = query.parameters as readonly (keyof Values)[];
  const inOrder = (values: Values): unknown[] => names.map((name) => values[name]);
  return (db, values) => run(db, query, inOrder(values));
}

/**
 * What every order runs, and its streams after it, compiled once: building a query costs more than
 * SQLite's running it.
 */
export class Statements {
  readonly #inserts = new LRUCache<string, CompiledQuery>({ max: INSERTS_KEPT });

  readonly token;
  readonly battle;
  readonly lockBattle;
  readonly battleFor;
  readonly updateBattle;
  readonly events;
  readonly news;

  constructor(db: Kysely<Tables>, locksRows: boolean) {
    const battles = db.selectFrom('battles').select(['record', 'secrets', 'revision', 'log_bytes']);

    this.token = compiled(({ hash }: { hash: string }) =>
      db
        .selectFrom('tokens')
        .select(['battle_id', 'role', 'army', 'pending'])
        .where('hash', '=', hash),
    );
    this.battle = compiled(({ id }: { id: string }) => battles.where('id', '=', id));
    this.lockBattle = locksRows
      ? compiled(({ id }: { id: string }) =>
          db.selectFrom('battles').where('id', '=', id).forUpdate(),
        )
      : null;
    // It cannot take the lock itself: its subqueries would see the moment before it began to wait.
    this.battleFor = compiled(({ id, keyHash }: { id: string; keyHash: string | null }) =>
      battles
        .select([
          db
            .selectFrom('tokens')
            .select(sql<string>`string_agg(hash, ' ')`.as('hashes'))
            .where('battle_id', '=', id)
            .as('token_hashes'),
          db
            .selectFrom('idempotency_keys')
            .select('hash')
            .where('battle_id', '=', id)
            .where('hash', '=', keyHash)
            .as('used_key'),
        ])
        .where('id', '=', id),
    );
    this.updateBattle = compiled(
      ({ id, status, revision, log_bytes, record, secrets }: BattleColumns & { id: string }) =>
        db
          .updateTable('battles')
          .set({ status, revision, log_bytes, record, secrets })
          .where('id', '=', id),
    );
    const events = ({
      id,
      after,
      limit,
    }: Page): SelectQueryBuilder<Tables, 'events', { seq: number; body: string }> =>
      db
        .selectFrom('events')
        .select(['seq', 'body'])
        .where('battle_id', '=', id)
        .where('seq', '>', after)
        .orderBy('seq')
        .limit(limit);
    this.events = compiled(events);
    // The battle's token hashes come with its events, as rows whose seq is 0.
    this.news = compiled((page: Page) =>
      db
        .selectFrom(events(page).as('page'))
        .select(['seq', 'body'])
        .unionAll(
          db
            .selectFrom('tokens')
            .select((column) => [column.lit(0).as('seq'), 'hash as body'])
            .where('battle_id', '=', page.id),
        )
        .orderBy('seq'),
    );
  }

  /** Every row must have the same columns, in the same order. */
  async insert<Table extends keyof Tables>(
    db: Kysely<Tables>,
    table: Table,
    rows: readonly Insertable<Tables[Table]>[],
  ): Promise<void> {
    for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
      const some = rows.slice(start, start + ROWS_AT_ONCE);
      const form = `${table} ${some.length} ${Object.keys(some[0] as object).join()}`;
      const query = this.#inserts.get(form) ?? db.insertInto(table).values(some).compile();
      this.#inserts.set(form, query);
      await run(db, query, some.flatMap<unknown>(Object.values));
    }
  }
}
