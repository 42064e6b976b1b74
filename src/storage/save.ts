import { campaignIdOf, type PublicBattle, statusOf, type StoredBattle } from '../engine/battle.js';
import { type Changes, sequelKeyOf } from '../engine/changes.js';
import type { Creation, Loaded } from '../engine/host/store.js';
import { inPieces } from '../rules/lists.js';
import { lockCampaign, passOnWebhooks } from './campaign.js';
import { type Driver, LIMIT_LOCK_WAIT } from './driver.js';
import type { LoadedForSaving } from './load.js';
import { packed } from './packing.js';
import { type BattleRow, type Db, ROWS_AT_ONCE } from './tables.js';
import { DOZING } from './webhook-store.js';

type Value = string | number | null;

interface Statement {
  readonly text: string;
  readonly values: Value[];
}

/** Rows to add to one of a battle's tables, less their `battle_id`. */
interface Rows {
  readonly into: string;
  readonly rows: readonly (readonly Value[])[];
}

type BattleColumns = Pick<BattleRow, 'revision' | 'log_bytes' | 'record' | 'secrets' | 'deadline'>;

function battleColumns({ record, secrets, revision, logBytes }: StoredBattle): BattleColumns {
  const deadline = record.clock?.deadline;
  return {
    revision,
    log_bytes: logBytes,
    record: JSON.stringify(record),
    secrets: JSON.stringify(secrets),
    deadline: deadline ? Date.parse(deadline) : null,
  };
}

const campaignColumn = ({ id, campaignId = id }: PublicBattle): string | null =>
  campaignId === id ? null : campaignId;

function battleUpdate({ battle: before }: Loaded, { battle, events }: Changes): Statement {
  const columns: Partial<BattleRow> = battleColumns(battle);
  const status = statusOf(battle.record.state);
  // SQLite rewrites the index of a column that is set, even to the same value.
  if (status !== statusOf(before.record.state)) columns.status = status;
  // Any other command has set `updatedAt`, and so spares the index.
  if (events.length === 0) columns.used_at = Date.now();
  return {
    text: `update warcouncil_battles set ${Object.keys(columns).join(' = ?, ')} = ? where id = ? and revision = ?`,
    values: [...Object.values(columns), before.record.id, before.revision],
  };
}

function rowsOf(changes: Changes, firstCheckpoint: string | null = null): Rows[] {
  const { events, checkpoints, closings, keyHash, tokens } = changes;
  return [
    {
      into: 'warcouncil_events (battle_id, seq, body)',
      rows: events.map(({ seq, body }) => [seq, body]),
    },
    {
      into: 'warcouncil_checkpoints (battle_id, step, next_seq, state)',
      rows: packed(checkpoints, firstCheckpoint).map(({ step, nextSeq, body }) => [
        step,
        nextSeq,
        body,
      ]),
    },
    {
      into: 'warcouncil_stood_orders (battle_id, step, orders)',
      rows: closings.map(({ step, body }) => [step, body]),
    },
    {
      into: 'warcouncil_idempotency_keys (battle_id, hash)',
      rows: keyHash === null ? [] : [[keyHash]],
    },
    {
      into: 'warcouncil_tokens (battle_id, campaign_id, hash, role, army, hero, pending)',
      rows: (tokens?.issued ?? []).map(({ hash, role, army, hero, pending }) => [
        campaignColumn(changes.battle.record),
        hash,
        role,
        army,
        hero,
        Number(pending),
      ]),
    },
  ].filter(({ rows }) => rows.length > 0);
}

/** Makes the idle and dozing webhooks due. One in mid-delivery goes on when it is done. */
function webhooksDue(loaded: Loaded, { battle, events }: Changes, id: string): Statement[] {
  if (!loaded.hasWebhooks || events.length === 0) return [];
  const text = `update warcouncil_webhooks set logged_seq = ?,
    due_at = coalesce(case when sending_seq = ${DOZING} then null else due_at end, ?)
    where status = 'active' and battle_id = ${id}`;
  return [{ text, values: [battle.record.version, Date.now()] }];
}

async function insertRows(
  driver: Driver,
  db: Db,
  changes: Changes,
  firstCheckpoint?: string | null,
): Promise<void> {
  const { id } = changes.battle.record;
  for (const { into, rows } of rowsOf(changes, firstCheckpoint)) {
    for (const some of inPieces(rows, ROWS_AT_ONCE)) {
      const marks = some.map((row) => `(?${', ?'.repeat(row.length)})`).join();
      const values = some.flatMap((row) => [id, ...row]);
      await driver.execute(db, `insert into ${into} values ${marks}`, values);
    }
  }
}

/** Inside a transaction. False, and nothing is stored, if another battle has the creation's key. */
export async function insertBattle(
  driver: Driver,
  db: Db,
  changes: Changes,
  owner: string | null,
  creation?: Partial<Creation>,
): Promise<boolean> {
  const { record } = changes.battle;
  const inserted = await db
    .insertInto('warcouncil_battles')
    .values({
      id: record.id,
      campaign_id: campaignColumn(record),
      owner,
      external_ref: record.externalRef,
      creation_hash: creation?.keyHash,
      setup_hash: creation?.setupHash,
      status: statusOf(record.state),
      used_at: Date.parse(record.createdAt),
      ...battleColumns(changes.battle),
    })
    .onConflict((conflict) => conflict.column('creation_hash').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (inserted) await insertRows(driver, db, changes);
  return inserted !== undefined;
}

/** The campaign's tokens that stay with it go to another of its battles. */
async function deleteBattle(
  db: Db,
  record: PublicBattle,
  [heir]: readonly string[],
): Promise<void> {
  if (heir !== undefined) {
    await db
      .updateTable('warcouncil_tokens')
      .set({ battle_id: heir, campaign_id: campaignIdOf(record) })
      .where('battle_id', '=', record.id)
      .execute();
  }
  await db.deleteFrom('warcouncil_battles').where('id', '=', record.id).execute();
}

async function removeRows(db: Db, { battle, reopened, tokens }: Changes): Promise<void> {
  const { id } = battle.record;
  if (reopened !== null) {
    for (const table of ['warcouncil_checkpoints', 'warcouncil_stood_orders'] as const) {
      await db
        .deleteFrom(table)
        .where('battle_id', '=', id)
        .where('step', '>=', reopened)
        .execute();
    }
  }
  if (tokens?.revoked.length) {
    const hashes = tokens.revoked.map(({ hash }) => hash);
    await db.deleteFrom('warcouncil_tokens').where('hash', 'in', hashes).execute();
  }
}

/** Saves any changes, inside a transaction. False if the revision has changed. */
export async function saveInSteps(
  driver: Driver,
  db: Db,
  loaded: LoadedForSaving,
  changes: Changes,
): Promise<boolean> {
  const { id } = loaded.battle.record;
  const { siblings = [], sequel, keyHash } = changes;
  if (siblings.length > 0) await lockCampaign(driver, db, id);
  const update = battleUpdate(loaded, changes);
  const { numAffectedRows } = await driver.execute(db, update.text, update.values);
  if (!numAffectedRows) return false;
  if (siblings.length > 0) {
    await db
      .updateTable('warcouncil_battles')
      .set((battle) => ({ revision: battle('revision', '+', 1) }))
      .where('id', 'in', siblings)
      .execute();
  }
  await removeRows(db, changes);
  if (changes.deleted) {
    await deleteBattle(db, loaded.battle.record, siblings);
    return true;
  }
  if (sequel) {
    const creation = keyHash === null ? undefined : { keyHash: sequelKeyOf(id, keyHash) };
    await insertBattle(driver, db, sequel, loaded.owner, creation);
    await passOnWebhooks(db, id, sequel.battle.record);
  }
  await insertRows(driver, db, changes, loaded.firstCheckpoint);
  for (const { text, values } of webhooksDue(loaded, changes, '?')) {
    await driver.execute(db, text, [...values, id]);
  }
  return true;
}

/** Whether changes only add rows, and few enough for one statement. */
export function areOrdinary({ events, reopened, tokens, deleted }: Changes): boolean {
  return reopened === null && !tokens && !deleted && events.length <= ROWS_AT_ONCE;
}

/** Saves ordinary changes in one statement of PostgreSQL's. Every write hangs on the updated row. */
export async function saveAtOnce(
  driver: Driver,
  db: Db,
  loaded: LoadedForSaving,
  changes: Changes,
): Promise<boolean> {
  const update = battleUpdate(loaded, changes);
  const markOf = (value: Value): string => (typeof value === 'number' ? '?::integer' : '?');
  const writes = [
    ...rowsOf(changes, loaded.firstCheckpoint).map(({ into, rows }) => ({
      text: `insert into ${into} select * from saved, (values ${rows.map((row) => `(${row.map(markOf).join()})`).join()}) as added`,
      values: rows.flat(),
    })),
    ...webhooksDue(loaded, changes, '(select id from saved)'),
  ];
  const text = `with saved as (${update.text} and ${LIMIT_LOCK_WAIT} is not null returning id)
    ${writes.map((write, index) => `, write${index} as (${write.text})`).join('')} select from saved`;
  const values = [update, ...writes].flatMap((write) => write.values);
  return (await driver.execute(db, text, values)).rows.length > 0;
}
