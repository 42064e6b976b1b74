import type { Checkpoint, StoodOrder } from '../rules/battle/play.js';
import type { BattleState } from '../rules/battle/state.js';
import { type LoggedEvent, statusOf, type StoredBattle, type StoredToken } from './stored.js';
import { type BattleRow, type Db, insertAll } from './tables.js';

/** What one command leaves behind. A step numbers a phase within its battle. */
export interface Entry {
  readonly battle: StoredBattle;
  readonly events: readonly { readonly event: LoggedEvent; readonly body: string }[];
  readonly checkpoints: readonly (Checkpoint & { readonly step: number })[];
  readonly closings: readonly { readonly step: number; readonly orders: readonly StoodOrder[] }[];
}

type BattleColumns = Pick<BattleRow, 'status' | 'revision' | 'log_bytes' | 'record' | 'secrets'>;

export function battleColumns(battle: StoredBattle): BattleColumns {
  return {
    status: statusOf(battle.record.state),
    revision: battle.revision,
    log_bytes: battle.logBytes,
    record: JSON.stringify(battle.record),
    secrets: JSON.stringify(battle.secrets),
  };
}

/** One battle, inside the transaction that holds its lock. */
export class LockedBattle {
  readonly #id: string;

  constructor(
    /** The transaction, for stores of the battle's other parts. */
    readonly db: Db,
    readonly stored: StoredBattle,
  ) {
    this.#id = stored.record.id;
  }

  async save(entry: Entry): Promise<void> {
    await this.db
      .updateTable('warcouncil_battles')
      .set(battleColumns(entry.battle))
      .where('id', '=', this.#id)
      .execute();
    await this.addHistory(entry);
  }

  async addHistory({ events, checkpoints, closings }: Entry): Promise<void> {
    const battle_id = this.#id;
    await insertAll(
      this.db,
      'warcouncil_events',
      events.map(({ event, body }) => ({ battle_id, seq: event.seq, body })),
    );
    await insertAll(
      this.db,
      'warcouncil_checkpoints',
      checkpoints.map(({ step, nextSeq, state }) => ({
        battle_id,
        step,
        next_seq: nextSeq,
        state: JSON.stringify(state),
      })),
    );
    await insertAll(
      this.db,
      'warcouncil_stood_orders',
      closings.map(({ step, orders }) => ({ battle_id, step, orders: JSON.stringify(orders) })),
    );
  }

  async checkpoint(step: number): Promise<Checkpoint | null> {
    const row = await this.db
      .selectFrom('warcouncil_checkpoints')
      .select(['state', 'next_seq'])
      .where('battle_id', '=', this.#id)
      .where('step', '=', step)
      .executeTakeFirst();
    return row ? { state: JSON.parse(row.state) as BattleState, nextSeq: row.next_seq } : null;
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
    const id = this.#id;
    await this.db
      .deleteFrom('warcouncil_checkpoints')
      .where('battle_id', '=', id)
      .where('step', '>=', step)
      .execute();
    await this.db
      .deleteFrom('warcouncil_stood_orders')
      .where('battle_id', '=', id)
      .where('step', '>=', step)
      .execute();
  }

  addKey(hash: string): Promise<void> {
    return insertAll(this.db, 'warcouncil_idempotency_keys', [{ battle_id: this.#id, hash }]);
  }

  addTokens(tokens: readonly StoredToken[]): Promise<void> {
    const rows = tokens.map(({ hash, role, army, pending }) => ({
      battle_id: this.#id,
      hash,
      role,
      army,
      pending: Number(pending),
    }));
    return insertAll(this.db, 'warcouncil_tokens', rows);
  }

  /** A pending token displaces only another pending one, and leaves the one in use alone. */
  async replaceToken(token: StoredToken): Promise<void> {
    await this.db
      .deleteFrom('warcouncil_tokens')
      .where('battle_id', '=', this.#id)
      .where('role', '=', token.role)
      .where('army', token.army === null ? 'is' : '=', token.army)
      .$if(token.pending, (query) => query.where('pending', '=', 1))
      .execute();
    await this.addTokens([token]);
  }

  /** Retires the game master's old token for this one. A repeat spares a newer pending token. */
  async confirmToken(hash: string): Promise<void> {
    await this.db
      .deleteFrom('warcouncil_tokens')
      .where('battle_id', '=', this.#id)
      .where('role', '=', 'gm')
      .where('pending', '=', 0)
      .where('hash', '!=', hash)
      .execute();
    await this.db
      .updateTable('warcouncil_tokens')
      .set({ pending: 0 })
      .where('hash', '=', hash)
      .execute();
  }

  async delete(): Promise<void> {
    await this.db.deleteFrom('warcouncil_battles').where('id', '=', this.#id).execute();
  }
}
