import { CompiledQuery, type QueryResult } from 'kysely';
import type pg from 'pg';
import type { Db } from './tables.js';

/** The server keeps a plan for each name on each connection, so few are named, and no long one. */
const MAX_NAMED = 100;
const MAX_NAMED_LENGTH = 2000;

const NAMES = new Map<string, string>();

/** A pooler greets its clients with a process id that is none of the server's. */
export async function isPooled(client: pg.ClientBase): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
  return rows[0]?.pid !== (client as { processID?: number }).processID;
}

export function execute(
  db: Db,
  marked: string,
  parameters: unknown[],
): Promise<QueryResult<unknown>> {
  let count = 0;
  const text = marked.replaceAll('?', () => `$${++count}`);
  if (!NAMES.has(text) && NAMES.size < MAX_NAMED && text.length <= MAX_NAMED_LENGTH)
    NAMES.set(text, `warcouncil_${NAMES.size}`);
  return db.executeQuery(CompiledQuery.raw(text, parameters));
}

/** Planning an order's statements costs more than running them. A pooler cannot carry a name. */
export async function keepPlans(client: pg.ClientBase): Promise<void> {
  if (await isPooled(client)) return;
  const send = client.query.bind(client) as (...terms: unknown[]) => unknown;
  Object.assign(client, {
    query: (text: string, ...rest: unknown[]) => send({ text, name: NAMES.get(text) }, ...rest),
  });
}
