import { Injectable } from '@nestjs/common';
import type { AdvisedOrder } from '../../rules/battle/commander.js';
import { armyWithPart } from '../../rules/battle/orders.js';
import type { Moment } from '../../rules/battle/state.js';
import { BattleStore } from '../../storage/battle-store.js';
import { Advisers } from '../../workers/advisers.js';
import type { Seat } from '../access/seat.js';
import { Games } from '../games/games.js';

export interface Advice extends Moment {
  readonly ruleset: string;
  readonly orders: readonly AdvisedOrder[];
}

@Injectable()
export class AdviceService {
  constructor(
    private readonly games: Games,
    private readonly store: BattleStore,
    private readonly advisers: Advisers,
  ) {}

  /** It reads the battle's public record, and never its sealed orders or its seed. */
  async advise({ battleId, budget }: Seat, army: string): Promise<Advice> {
    const record = this.games.restored(await this.store.record(battleId));
    const game = this.games.of(record);
    const { ruleset, state } = record;
    const { key } = armyWithPart(game.ruleset, state, army);
    const orders = await this.advisers.run(game, 'advise', { state, army: key }, budget);
    return {
      ruleset,
      round: state.round,
      phase: state.phase,
      orders: orders.toSorted((first, second) => second.probability - first.probability),
    };
  }
}
