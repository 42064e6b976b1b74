import type {
  CompiledQuery,
  DatabaseConnection,
  Driver,
  QueryResult,
  RootOperationNode,
  TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { gatherWrites } from '../platform/gather-writes.js';

/** Only an insert of many rows is longer, and its text differs with their number. */
const SHORT_STATEMENT = 400;
const PREPARED_NAMES = new Map<string, string>();

/** A connection parses and plans a named statement only once. */
function nameOf(text: string, values: readonly unknown[]): string | undefined {
  if (values.length === 0 || text.length > SHORT_STATEMENT) return undefined;
  if (!PREPARED_NAMES.has(text)) PREPARED_NAMES.set(text, `statement ${PREPARED_NAMES.size}`);
  return PREPARED_NAMES.get(text);
}

/** A Query of our own, because pg makes a slow copy of any object of options that it is given. */
function ask(
  client: pg.PoolClient,
  text: string,
  values: readonly unknown[],
): Promise<pg.QueryResult> {
  return new Promise((resolve, reject) => {
    const query = new pg.Query(text, [...values], (error, result) => {
      if (error) reject(error);
      else resolve(result);
    });
    client.query(Object.assign(query, { name: nameOf(text, values) }));
  });
}

function returnsNothing(query: RootOperationNode): boolean {
  switch (query.kind) {
    case 'SelectQueryNode':
      return !query.selections;
    case 'InsertQueryNode':
    case 'UpdateQueryNode':
    case 'DeleteQueryNode':
      return !query.returning;
    default:
      return false;
  }
}

/** A failure is thrown by whichever statement next waits. */
const thrownLater = (): void => undefined;

/** One of the pool's connections, from when it is taken until it is given back. */
class Pipeline implements DatabaseConnection {
  #inTransaction = false;
  /** Waits for all that was sent. It fails with the first failure, which aborted the rest. */
  #answered: Promise<unknown> = Promise.resolve();

  constructor(private readonly client: pg.PoolClient) {}

  async executeQuery<Row>({ sql, parameters, query }: CompiledQuery): Promise<QueryResult<Row>> {
    const answer = this.#send(sql, parameters);
    // A statement's time limit runs from when it is queued, so long ones must not pile up.
    const mayRunAhead = this.#inTransaction && sql.length <= SHORT_STATEMENT;
    if (mayRunAhead && returnsNothing(query)) return { rows: [] };
    await this.#answered;
    return { rows: (await answer).rows as Row[] };
  }

  streamQuery(): never {
    throw new Error('A pipelined connection has no cursors');
  }

  /** A server may default to an isolation level at which whoever waits for a row lock fails. */
  begin({ isolationLevel = 'read committed', accessMode }: TransactionSettings): void {
    this.#inTransaction = true;
    void this.#send(`begin isolation level ${isolationLevel} ${accessMode ?? ''}`);
  }

  async commit(): Promise<void> {
    void this.#send('commit');
    await this.#answered;
    this.#inTransaction = false;
  }

  async rollback(): Promise<void> {
    // Its own failure would hide the one that called for it.
    const [{ status }] = await Promise.allSettled([this.#send('rollback')]);
    this.#inTransaction = status === 'rejected';
  }

  /** The pool drops a connection whose transaction could not be ended. */
  release(): void {
    this.client.release(this.#inTransaction);
  }

  #send(text: string, values: readonly unknown[] = []): Promise<pg.QueryResult> {
    gatherWrites(this.client.connection.stream);
    const answer = ask(this.client, text, values);
    this.#answered = this.#answered.then(() => answer);
    answer.catch(thrownLater);
    this.#answered.catch(thrownLater);
    return answer;
  }
}

/**
 * Kysely's own driver prepares nothing, and waits for each statement. In a transaction this one
 * does not wait for a short statement that returns nothing, so an order takes two round trips.
 * It gives no counts of rows.
 */
export function pipeliningDriver(pool: pg.Pool): Driver {
  return {
    init: () => Promise.resolve(),
    acquireConnection: async () => new Pipeline(await pool.connect()),
    beginTransaction(pipeline: Pipeline, settings) {
      pipeline.begin(settings);
      return Promise.resolve();
    },
    commitTransaction: (pipeline: Pipeline) => pipeline.commit(),
    rollbackTransaction: (pipeline: Pipeline) => pipeline.rollback(),
    releaseConnection(pipeline: Pipeline) {
      pipeline.release();
      return Promise.resolve();
    },
    destroy: () => pool.end(),
  };
}
