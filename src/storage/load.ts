import type { SqlBool } from 'kysely';
import type { EventRow, PublicBattle } from '../engine/battle.js';
import type { FeedStore, LogPage } from '../engine/feed/feed.js';
import { type History, type HistoryNeeded, NO_HISTORY } from '../engine/history.js';
import type { CommandStore, Loaded } from '../engine/host/store.js';
import { rowsThatFit } from '../engine/paging.js';
import type { Role } from '../engine/seats.js';
import type { StoredToken } from '../engine/tokens.js';
import type { Checkpoint, Secrets, StoodOrder } from '../rules/battle/play.js';
import type { BattleState } from '../rules/battle/state.js';
import { campaignWith } from './campaign.js';
import type { Driver } from './driver.js';
import { unpacked } from './packing.js';
import type { BattleRow, Db } from './tables.js';

interface LoadedRow extends Pick<
  BattleRow,
  'record' | 'secrets' | 'revision' | 'log_bytes' | 'owner'
> {
  readonly role: Role | null;
  readonly army: string | null;
  readonly hero: string | null;
  readonly pending: number | null;
  readonly has_webhooks?: SqlBool;
  readonly first_checkpoint?: string | null;
  readonly used_keys?: string | null;
}

type TokenRow = Omit<StoredToken, 'pending'> & { readonly pending: number };

export interface LoadedForSaving extends Loaded {
  /** Later checkpoints are packed with it. */
  readonly firstCheckpoint?: string | null;
}

const FOR_SAVING = `,
  exists(select 1 from warcouncil_webhooks where battle_id = battle.id) as has_webhooks,
  (select state from warcouncil_checkpoints where battle_id = battle.id and step = 0) as first_checkpoint`;

const usedKeysAmong = (hashes: readonly string[]): string => `,
  (select string_agg(hash, ' ') from warcouncil_idempotency_keys
    where battle_id = battle.id and hash in (${hashes.map(() => '?').join()})) as used_keys`;

/** Reads a battle, a token and some idempotency keys, in one statement. */
export async function loadBattle(
  driver: Driver,
  db: Db,
  ...[id, tokenHash, keyHashes]: Parameters<CommandStore['load']>
): Promise<LoadedForSaving | null> {
  const text = `select record, secrets, revision, log_bytes, owner, role, army, hero, pending
    ${keyHashes ? FOR_SAVING : ''} ${keyHashes?.length ? usedKeysAmong(keyHashes) : ''}
    from warcouncil_battles as battle
    left join warcouncil_tokens as token on token.hash = ? and coalesce(token.campaign_id, token.battle_id) = coalesce(battle.campaign_id, battle.id)
    where battle.id = ?`;
  const { rows } = await driver.execute(db, text, [...(keyHashes ?? []), tokenHash, id]);
  const [row] = rows as LoadedRow[];
  if (!row) return null;
  const { role, army, hero, revision } = row;
  return {
    battle: {
      record: JSON.parse(row.record) as PublicBattle,
      secrets: JSON.parse(row.secrets) as Secrets,
      revision,
      logBytes: row.log_bytes,
    },
    owner: row.owner,
    token: role && { hash: tokenHash ?? '', role, army, hero, pending: row.pending === 1 },
    usedKeys: row.used_keys?.split(' ') ?? [],
    hasWebhooks: Boolean(row.has_webhooks),
    firstCheckpoint: row.first_checkpoint,
  };
}

async function stoodOrders(
  db: Db,
  id: string,
  steps: readonly number[],
): Promise<History['stood']> {
  const rows = await db
    .selectFrom('warcouncil_stood_orders')
    .select(['step', 'orders'])
    .where('battle_id', '=', id)
    .where('step', 'in', steps)
    .execute();
  return new Map(rows.map(({ step, orders }) => [step, JSON.parse(orders) as StoodOrder[]]));
}

async function checkpointAt(db: Db, id: string, step: number): Promise<Checkpoint | null> {
  const rows = await db
    .selectFrom('warcouncil_checkpoints')
    .select(['step', 'next_seq', 'state'])
    .where('battle_id', '=', id)
    .where('step', 'in', [0, step])
    .execute();
  const [first, row] = [0, step].map((wanted) => rows.find((each) => each.step === wanted));
  if (!row) return null;
  const state = JSON.parse(unpacked(row.state, first?.state)) as BattleState;
  return { state, nextSeq: row.next_seq };
}

/** The tokens of every battle in one battle's campaign. */
const TOKENS_OPENING = `from warcouncil_battles as own
  join warcouncil_battles as member
    on member.id = coalesce(own.campaign_id, own.id) or member.campaign_id = coalesce(own.campaign_id, own.id)
  join warcouncil_tokens on battle_id = member.id
  where own.id = ?`;

async function tokensOf(driver: Driver, db: Db, id: string): Promise<StoredToken[]> {
  const text = `select hash, role, army, hero, pending ${TOKENS_OPENING}`;
  const { rows } = await driver.execute(db, text, [id]);
  return (rows as TokenRow[]).map((row) => ({ ...row, pending: row.pending === 1 }));
}

/** One statement reads both, so a revoked token is never shown what came after its revocation. */
export async function loadLogPage(
  driver: Driver,
  db: Db,
  ...[id, after, size]: Parameters<FeedStore['logPage']>
): Promise<LogPage> {
  // The token hashes come as rows whose seq is 0.
  const text = `select seq, body from (select seq, body from warcouncil_events
      where battle_id = ? and seq > ? order by seq limit ${size.count + 1}) as page
    union all select 0, hash ${TOKENS_OPENING} order by seq`;
  const rows = (await driver.execute(db, text, [id, after, id])).rows as EventRow[];
  const events = rows.filter(({ seq }) => seq > 0);
  const sizes = events.map(({ body }) => body.length);
  const count = rowsThatFit(sizes, size);
  return {
    events: events.slice(0, count),
    hasMore: events.length > count,
    tokenHashes: rows.filter(({ seq }) => seq === 0).map(({ body }) => body),
  };
}

async function battlesOf(db: Db, id: string): Promise<PublicBattle[]> {
  const rows = await campaignWith(db, id).select('record').orderBy('id').execute();
  return rows.map(({ record }) => JSON.parse(record) as PublicBattle);
}

/** It may be later than the battle that was loaded, but then that battle can no longer be saved. */
export async function loadHistory(
  driver: Driver,
  db: Db,
  id: string,
  needed: HistoryNeeded,
): Promise<History> {
  const { stood, checkpoint, campaign } = needed;
  return {
    stood: stood?.length ? await stoodOrders(db, id, stood) : NO_HISTORY.stood,
    checkpoint: checkpoint === undefined ? null : await checkpointAt(db, id, checkpoint),
    battles: campaign ? await battlesOf(db, id) : [],
    tokens: campaign ? await tokensOf(driver, db, id) : [],
  };
}
