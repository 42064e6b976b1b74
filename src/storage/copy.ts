import { campaignWith } from './campaign.js';
import type { Database } from './database.js';
import { BATTLE_PARTS, type BattleRow, type Db, insertAll } from './tables.js';

const IDS_AT_ONCE = 500;

export interface CopyTally {
  copied: number;
  /** In the target already, just as in the source. */
  present: number;
  /** Ids of battles whose campaign the target holds in another state. They are left as they are. */
  differing: string[];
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

async function copyBattle(source: Db, target: Db, id: string): Promise<void> {
  const row = await rowOf(source, id);
  await insertAll(target, 'warcouncil_battles', row ? [row] : []);
  for (const table of BATTLE_PARTS) {
    const rows = await source.selectFrom(table).selectAll().where('battle_id', '=', id).execute();
    await insertAll(target, table, rows);
  }
}

/** Copies the campaign whose oldest battle this is, unless the target holds any of it. */
async function copyCampaign(
  source: Db,
  to: Database,
  oldest: string,
  tally: CopyTally,
): Promise<void> {
  const ids = (await campaignWith(source, oldest).select('id').orderBy('id').execute()).map(
    ({ id }) => id,
  );
  if (ids[0] !== oldest) return;
  const held = await to.use((db) =>
    db.selectFrom('warcouncil_battles').select('id').where('id', 'in', ids).execute(),
  );
  if (held.length === 0) {
    await to.transaction(async (target) => {
      for (const id of ids) await copyBattle(source, target, id);
    });
    tally.copied += ids.length;
    return;
  }
  for (const id of ids) {
    const [row, existing] = [await rowOf(source, id), await to.use((db) => rowOf(db, id))];
    if (existing?.record === row?.record && existing?.secrets === row?.secrets) tally.present++;
    else tally.differing.push(id);
  }
}

/** Each campaign is copied whole or not at all, so an interrupted copy can be run again. */
export async function copyBattles(from: Database, to: Database): Promise<CopyTally> {
  const tally: CopyTally = { copied: 0, present: 0, differing: [] };
  for await (const id of battleIds(from))
    await from.snapshot((db) => copyCampaign(db, to, id, tally));
  return tally;
}
