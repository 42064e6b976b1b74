import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Checkpoint } from '../rules/battle/play.js';
import type { BattleState } from '../rules/battle/state.js';
import { type Db, inserts, type Write } from './tables.js';

export interface CheckpointEntry {
  readonly step: number;
  readonly nextSeq: number;
  /** The battle's state, as JSON. */
  readonly body: string;
}

/**
 * The state in which each phase of a battle opened. The first is stored as JSON, and outlasts the rest.
 * They mostly repeat it, so they are deflated with it as their dictionary, to about a tenth.
 * Release 1.0.0 stored them all as JSON.
 */
export class Checkpoints {
  constructor(
    private readonly db: Db,
    private readonly battleId: string,
  ) {}

  async writesOf(entries: readonly CheckpointEntry[]): Promise<Write[]> {
    const [earliest] = entries;
    if (!earliest) return [];
    const first = await this.#first();
    const dictionary = first ?? Buffer.from(earliest.body);
    const rows = entries.map(({ step, nextSeq, body }) => {
      const isFirst = !first && step === earliest.step;
      const state = isFirst ? body : deflateRawSync(body, { dictionary }).toString('base64');
      return { battle_id: this.battleId, step, next_seq: nextSeq, state };
    });
    return inserts(this.db, 'warcouncil_checkpoints', rows);
  }

  async at(step: number): Promise<Checkpoint | null> {
    const row = await this.db
      .selectFrom('warcouncil_checkpoints')
      .select(['state', 'next_seq'])
      .where('battle_id', '=', this.battleId)
      .where('step', '=', step)
      .executeTakeFirst();
    if (!row) return null;
    const body = row.state.startsWith('{') ? row.state : await this.#inflated(row.state);
    return { state: JSON.parse(body) as BattleState, nextSeq: row.next_seq };
  }

  async forgetFrom(step: number): Promise<void> {
    await this.db
      .deleteFrom('warcouncil_checkpoints')
      .where('battle_id', '=', this.battleId)
      .where('step', '>=', step)
      .execute();
  }

  async #inflated(state: string): Promise<string> {
    const dictionary = await this.#first();
    return inflateRawSync(Buffer.from(state, 'base64'), { dictionary }).toString();
  }

  async #first(): Promise<Buffer | undefined> {
    const row = await this.db
      .selectFrom('warcouncil_checkpoints')
      .select('state')
      .where('battle_id', '=', this.battleId)
      .orderBy('step')
      .limit(1)
      .executeTakeFirst();
    return row && Buffer.from(row.state);
  }
}
