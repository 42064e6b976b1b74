import type { Kysely } from 'kysely';
import type { StoodOrder } from '../rules/battle/play.js';
import type { Checkpoint } from '../rules/battle/referee.js';
import type { BattleState } from '../rules/battle/state.js';
import { type LoggedEvent, statusOf, type StoredBattle, type StoredToken } from './stored.js';
import type { BattleColumns, Statements } from './statements.js';
import type { Tables } from './tables.js';

/** What one command leaves behind. A step numbers a phase within its battle. */
export interface Entry {
  readonly battle: StoredBattle;
  readonly events: readonly { readonly event: LoggedEvent; readonly body: string }[];
  readonly checkpoints: readonly (Checkpoint & { readonly step: number })[];
  readonly closings: readonly { readonly step: number; readonly orders: readonly StoodOrder[] }[];
}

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
    private readonly db: Kysely<Tables>,
    private readonly statements: Statements,
    readonly stored: StoredBattle,
  ) {
    this.#id = stored.record.id;
  }

  async save(entry: Entry): Promise<void> {
    await this.statements.updateBattle(this.db, { id: this.#id, ...battleColumns(entry.battle) });
    await this.addHistory(entry);
  }

  async addHistory({ events, checkpoints, closings }: Entry): Promise<void> {
    const battle_id = this.#id;
    await this.statements.insert(
      this.db,
      'events',
      events.map(({ event, body }) => ({ battle_id, seq: event.seq, body })),
    );
    await this.statements.insert(
      this.db,
      'checkpoints',
      checkpoints.map(({ step, nextSeq, state }) => ({
        battle_id,
        step,
        next_seq: nextSeq,
        state: JSON.stringify(state),
      })),
    );
    await this.statements.insert(
      this.db,
      'stood_orders',
      closings.map(({ step, orders }) => ({ battle_id, step, orders: JSON.stringify(orders) })),
    );
  }

  async checkpoint(step: number): Promise<Checkpoint | null> {
    const row = await this.db
      .selectFrom('checkpoints')
      .select(['state', 'next_seq'])
      .where('battle_id', '=', this.#id)
      .where('step', '=', step)
      .executeTakeFirst();
    return row ? { state: JSON.parse(row.state) as BattleState, nextSeq: row.next_seq } : null;
  }

  async stoodOrders(step: number): Promise<StoodOrder[] | null> {
    const row = await this.db
      .selectFrom('stood_orders')
      .select('orders')
      .where('battle_id', '=', this.#id)
      .where('step', '=', step)
      .executeTakeFirst();
    return row ? (JSON.parse(row.orders) as StoodOrder[]) : null;
  }

  /** Forgets the phases after this one, and that this one was ever revealed. */
  async reopen(step: number): Promise<void> {
    const id = this.#id;
    await this.db
      .deleteFrom('checkpoints')
      .where('battle_id', '=', id)
      .where('step', '>', step)
      .execute();
    await this.db
      .deleteFrom('stood_orders')
      .where('battle_id', '=', id)
      .where('step', '>=', step)
      .execute();
  }

  addKey(hash: string): Promise<void> {
    return this.statements.insert(this.db, 'idempotency_keys', [{ battle_id: this.#id, hash }]);
  }

  addTokens(tokens: readonly StoredToken[]): Promise<void> {
    const rows = tokens.map(({ hash, role, army, pending }) => ({
      battle_id: this.#id,
      hash,
      role,
      army,
      pending: Number(pending),
    }));
    return this.statements.insert(this.db, 'tokens', rows);
  }

  /** A pending token displaces only another pending one, and leaves the one in use alone. */
  async replaceToken(token: StoredToken): Promise<void> {
    await this.db
      .deleteFrom('tokens')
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
      .deleteFrom('tokens')
      .where('battle_id', '=', this.#id)
      .where('role', '=', 'gm')
      .where('pending', '=', 0)
      .where('hash', '!=', hash)
      .execute();
    await this.db.updateTable('tokens').set({ pending: 0 }).where('hash', '=', hash).execute();
  }

  async delete(): Promise<void> {
    await this.db.deleteFrom('battles').where('id', '=', this.#id).execute();
  }
}
