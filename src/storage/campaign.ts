import { type SelectQueryBuilder, sql } from 'kysely';
import { v7 as timeOrderedId } from 'uuid';
import type { PublicBattle } from '../engine/battle.js';
import type { Driver } from './driver.js';
import type { Db, Instant, Tables } from './tables.js';
import { BattleWebhooks } from './webhook-store.js';

/** The battles of a battle's campaign, or none if it is gone. */
export function campaignWith(
  db: Db,
  id: string,
): SelectQueryBuilder<Tables, 'warcouncil_battles', object> {
  const first = sql<string>`(select coalesce(campaign_id, id) from warcouncil_battles where id = ${id})`;
  return db
    .selectFrom('warcouncil_battles')
    .where((row) => row.or([row('id', '=', first), row('campaign_id', '=', first)]));
}

/** In the order of their ids, so that two transactions never wait for each other. */
export async function lockCampaign({ locksRows }: Driver, db: Db, id: string): Promise<void> {
  if (locksRows) await campaignWith(db, id).select('id').orderBy('id').forUpdate().execute();
}

/** Gives a sequel the active webhooks of its forerunner, to be told from its first event. */
export async function passOnWebhooks(
  db: Db,
  from: string,
  { id, version }: PublicBattle,
): Promise<void> {
  const webhooks = new BattleWebhooks(db, id);
  for (const webhook of await new BattleWebhooks(db, from).all()) {
    if (webhook.status !== 'active') continue;
    await webhooks.add(
      { ...webhook, id: timeOrderedId(), battleId: id, keyHash: null, deliveredSeq: 0 },
      version,
    );
  }
}

/** Deletes a campaign whose battles have all had no command since, and gives their ids. */
export async function deleteIfUnusedSince(db: Db, id: string, time: Instant): Promise<string[]> {
  const rows = await campaignWith(db, id).select(['id', 'used_at', 'record']).execute();
  const ids = rows.map((row) => row.id);
  if (ids.length === 0) return [];
  const usedAt = Math.max(
    ...rows.flatMap((row) => [
      row.used_at,
      Date.parse((JSON.parse(row.record) as PublicBattle).updatedAt),
    ]),
  );
  if (usedAt <= time) {
    await db.deleteFrom('warcouncil_battles').where('id', 'in', ids).execute();
    return ids;
  }
  await db
    .updateTable('warcouncil_battles')
    .set({ used_at: usedAt })
    .where('id', 'in', ids)
    .execute();
  return [];
}
