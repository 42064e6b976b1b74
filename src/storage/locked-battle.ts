import type { StoodOrder } from '../rules/battle/play.js';
import { BattleTokens } from './battle-tokens.js';
import { Checkpoints } from './checkpoints.js';
import type { Engine } from './driver.js';
import type { Entry } from '../engine/changes.js';
import { statusOf, type StoredBattle } from '../engine/battle.js';
import {
  type BattleRow,
  type Db,
  FORMAT_VERSION,
  inserts,
  type Instant,
  type Write,
} from './tables.js';
import { BattleWebhooks } from './webhook-store.js';

type BattleColumns = Pick<
  BattleRow,
  'format' | 'revision' | 'log_bytes' | 'record' | 'secrets' | 'deadline'
>;

export function battleColumns(battle: StoredBattle): BattleColumns {
  const deadline = battle.record.clock?.deadline;
  return {
    format: FORMAT_VERSION,
    revision: battle.revision,
    log_bytes: battle.logBytes,
    record: JSON.stringify(battle.record),
    secrets: JSON.stringify(battle.secrets),
    deadline: deadline ? Date.parse(deadline) : null,
  };
}

/** One battle, inside the transaction that holds its lock. */
export class LockedBattle {
  readonly tokens: BattleTokens;
  readonly webhooks: BattleWebhooks;
  readonly checkpoints: Checkpoints;
  readonly #id: string;

  constructor(
    private readonly engine: Engine,
    private readonly db: Db,
    readonly stored: StoredBattle,
  ) {
    this.#id = stored.record.id;
    this.tokens = new BattleTokens(db, this.#id);
    this.webhooks = new BattleWebhooks(db, this.#id);
    this.checkpoints = new Checkpoints(db, this.#id);
  }

  async save(entry: Entry, besides: readonly Write[]): Promise<void> {
    const status = statusOf(entry.battle.record.state);
    const update = this.db
      .updateTable('warcouncil_battles')
      .set(battleColumns(entry.battle))
      // SQLite rewrites the index of a column that is set, even to the same value.
      .$if(status !== statusOf(this.stored.record.state), (query) => query.set({ status }))
      // Any other command has set `updatedAt`, and so spares the index.
      .$if(entry.events.length === 0, (query) => query.set({ used_at: Date.now() }))
      .where('id', '=', this.#id);
    await this.engine.writeAll(this.db, [update, ...this.historyOf(entry), ...besides]);
  }

  historyOf({ events, checkpoints, closings, keyHash }: Entry): Write[] {
    const battle_id = this.#id;
    const log = events.map(({ seq, body }) => ({ battle_id, seq, body }));
    const opened = checkpoints.map(({ step, nextSeq, body }) => ({
      battle_id,
      step,
      next_seq: nextSeq,
      state: body,
    }));
    const stood = closings.map(({ step, body }) => ({ battle_id, step, orders: body }));
    const keys = keyHash === null ? [] : [{ battle_id, hash: keyHash }];
    return [
      ...inserts(this.db, 'warcouncil_events', log),
      ...inserts(this.db, 'warcouncil_checkpoints', opened),
      ...inserts(this.db, 'warcouncil_stood_orders', stood),
      ...inserts(this.db, 'warcouncil_idempotency_keys', keys),
    ];
  }

  async stoodOrders(step: number): Promise<StoodOrder[] | null> {
    const row = await this.db
      .selectFrom('warcouncil_stood_orders')
      .select('orders')
      .where('battle_id', '=', this.#id)
      .where('step', '=', step)
      .executeTakeFirst();
    return row ? (JSON.parse(row.orders) as StoodOrder[]) : null;
  }

  /** Forgets this phase and those after it, so that it can be opened afresh. */
  async reopen(step: number): Promise<void> {
    await this.checkpoints.forgetFrom(step);
    await this.db
      .deleteFrom('warcouncil_stood_orders')
      .where('battle_id', '=', this.#id)
      .where('step', '>=', step)
      .execute();
  }

  /** False if it has had a command since, which `used_at` then shows. */
  async deleteIfUnusedSince(time: Instant): Promise<boolean> {
    const updatedAt = Date.parse(this.stored.record.updatedAt);
    await this.db
      .updateTable('warcouncil_battles')
      .set({ used_at: updatedAt })
      .where('id', '=', this.#id)
      .where('used_at', '<', updatedAt)
      .execute();
    const { numDeletedRows } = await this.db
      .deleteFrom('warcouncil_battles')
      .where('id', '=', this.#id)
      .where('used_at', '<=', time)
      .executeTakeFirst();
    return numDeletedRows > 0;
  }

  async delete(): Promise<void> {
    await this.db.deleteFrom('warcouncil_battles').where('id', '=', this.#id).execute();
  }
}
