import type { SelectQueryBuilder } from 'kysely';
import type { Checkpoint } from '../rules/battle/play.js';
import type { BattleState } from '../rules/battle/state.js';
import { type StoredCheckpoint, unpacked } from './packing.js';
import type { Db, Tables } from './tables.js';

/** The state in which each phase of one battle opened. */
export class Checkpoints {
  constructor(
    private readonly db: Db,
    private readonly battleId: string,
  ) {}

  first(): Promise<StoredCheckpoint> {
    return this.#all().orderBy('step').limit(1).executeTakeFirstOrThrow();
  }

  async at(step: number): Promise<Checkpoint | null> {
    const stored = await this.#all().where('step', '=', step).executeTakeFirst();
    if (!stored) return null;
    const state = JSON.parse(unpacked(stored, await this.first())) as BattleState;
    return { state, nextSeq: stored.nextSeq };
  }

  async forgetFrom(step: number): Promise<void> {
    await this.db
      .deleteFrom('warcouncil_checkpoints')
      .where('battle_id', '=', this.battleId)
      .where('step', '>=', step)
      .execute();
  }

  #all(): SelectQueryBuilder<Tables, 'warcouncil_checkpoints', StoredCheckpoint> {
    return this.db
      .selectFrom('warcouncil_checkpoints')
      .select(['step', 'next_seq as nextSeq', 'state as body'])
      .where('battle_id', '=', this.battleId);
  }
}
