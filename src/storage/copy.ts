import type { Database } from './database.js';
import { BATTLE_PARTS, type BattleRow, type Db, insertAll, type Tables } from './tables.js';

const IDS_AT_ONCE = 500;

export interface CopyTally {
  copied: number;
  /** In the target already, just as in the source. */
  present: number;
  /** Ids of battles that the target holds in another state. They are left as they are. */
  differing: string[];
}

interface Part {
  readonly table: keyof Tables;
  readonly rows: readonly Tables[keyof Tables][];
}

async function* battleIds(database: Database): AsyncGenerator<string> {
  let after: string | undefined = '';
  while (after !== undefined) {
    const cursor: string = after;
    const rows = await database.use((db) =>
      db
        .selectFrom('warcouncil_battles')
        .select('id')
        .where('id', '>', cursor)
        .orderBy('id')
        .limit(IDS_AT_ONCE)
        .execute(),
    );
    yield* rows.map((row) => row.id);
    after = rows.at(-1)?.id;
  }
}

function rowOf(db: Db, id: string): Promise<BattleRow | undefined> {
  return db.selectFrom('warcouncil_battles').selectAll().where('id', '=', id).executeTakeFirst();
}

async function partsOf(db: Db, id: string): Promise<Part[]> {
  const parts: Part[] = [];
  for (const table of BATTLE_PARTS) {
    const rows = await db.selectFrom(table).selectAll().where('battle_id', '=', id).execute();
    parts.push({ table, rows });
  }
  return parts;
}

async function copyBattle(
  from: Database,
  to: Database,
  id: string,
  tally: CopyTally,
): Promise<void> {
  const existing = await to.use((db) => rowOf(db, id));
  const { row, parts } = await from.snapshot(async (db) => ({
    row: await rowOf(db, id),
    parts: existing ? [] : await partsOf(db, id),
  }));
  if (!row) return;
  if (existing) {
    if (existing.record === row.record && existing.secrets === row.secrets) tally.present++;
    else tally.differing.push(id);
    return;
  }
  const all: Part[] = [{ table: 'warcouncil_battles', rows: [row] }, ...parts];
  await to.transaction(async (db) => {
    for (const { table, rows } of all) await insertAll(db, table, rows);
  });
  tally.copied++;
}

/** Each battle is copied whole or not at all, so an interrupted copy can be run again. */
export async function copyBattles(from: Database, to: Database): Promise<CopyTally> {
  const tally: CopyTally = { copied: 0, present: 0, differing: [] };
  for await (const id of battleIds(from)) await copyBattle(from, to, id, tally);
  return tally;
}
