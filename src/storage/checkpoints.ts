import type { Checkpoint } from '../rules/battle/play.js';
import type { BattleState } from '../rules/battle/state.js';
import { unpacked } from './packing.js';
import type { Db } from './tables.js';

/** The state in which each phase of one battle opened. */
export class Checkpoints {
  constructor(
    private readonly db: Db,
    private readonly battleId: string,
  ) {}

  async at(step: number): Promise<Checkpoint | null> {
    const rows = await this.db
      .selectFrom('warcouncil_checkpoints')
      .select(['step', 'next_seq', 'state'])
      .where('battle_id', '=', this.battleId)
      .where('step', 'in', [0, step])
      .execute();
    const [first, row] = [0, step].map((wanted) => rows.find((each) => each.step === wanted));
    if (!row) return null;
    const state = JSON.parse(unpacked(row.state, first?.state)) as BattleState;
    return { state, nextSeq: row.next_seq };
  }

  async forgetFrom(step: number): Promise<void> {
    await this.db
      .deleteFrom('warcouncil_checkpoints')
      .where('battle_id', '=', this.battleId)
      .where('step', '>=', step)
      .execute();
  }
}
