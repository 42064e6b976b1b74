import { Injectable } from '@nestjs/common';
import { Problem } from '../engine/problem.js';
import type { RequestBudget } from '../platform/request-budget.js';
import { readInput } from '../engine/input/read-input.js';
import { concede } from '../rules/battle/concession.js';
import { checkRetry, type OrderAddress, sealOrder, withdrawOrder } from '../rules/battle/orders.js';
import { isOpen } from '../rules/battle/round.js';
import { sequelOf } from '../rules/battle/sequel.js';
import { armyOf, type Setup } from '../rules/battle/state.js';
import { type BattleFilter, BattleStore } from '../storage/battle-store.js';
import { commandingRole, type Seat } from './access/seat.js';
import { Seats } from './access/seats.js';
import { CommandRunner } from './command-runner.js';
import type { GameDefinition } from '../engine/game.js';
import { Games, orderShapeOf } from './games/games.js';
import { stoodAt } from '../engine/history.js';
import { pageOf } from '../engine/paging.js';
import { type SeatView, seatViewOf } from '../engine/seat-view.js';
import type { BattleView } from '../engine/view.js';

export interface BattleList {
  readonly battles: readonly BattleView[];
  readonly nextAfter: string | null;
  readonly hasMore: boolean;
}

export interface Sequel {
  readonly game: GameDefinition;
  readonly setup: Setup & Pick<BattleView, 'turnLimit' | 'externalRef'>;
}

/** Finding and playing battles, of any game. */
@Injectable()
export class BattlesService {
  constructor(
    private readonly games: Games,
    private readonly store: BattleStore,
    private readonly seats: Seats,
    private readonly commands: CommandRunner,
  ) {}

  async get({ battleId }: Pick<Seat, 'battleId'>): Promise<BattleView> {
    return this.games.viewOf(await this.store.record(battleId));
  }

  /** Null if the token is not this battle's, or the battle is gone by the time that it is read. */
  async find(id: string, token: string): Promise<BattleView | null> {
    try {
      const seat = await this.seats.ofToken(token);
      return seat?.battleId === id ? await this.get(seat) : null;
    } catch (error) {
      if (error instanceof Problem && error.code === 'not_found') return null;
      throw error;
    }
  }

  /** With the battle at that same moment. */
  async seat(seat: Seat): Promise<SeatView & { battle: BattleView }> {
    const stored = await this.store.withSecrets(seat.battleId);
    const view = seatViewOf(this.games.of(stored.record).ruleset, seat, this.games.resume(stored));
    return { ...view, battle: this.games.viewOf(stored.record) };
  }

  async sequel({ battleId }: Seat, recovered = 0): Promise<Sequel> {
    const record = this.games.restored(await this.store.record(battleId));
    const game = this.games.of(record);
    const { externalRef, state, clock } = record;
    const turnLimit = clock?.turnLimit ?? null;
    return { game, setup: { ...sequelOf(game.ruleset, state, recovered), turnLimit, externalRef } };
  }

  async list(
    owner: string | null,
    query: BattleFilter & { limit?: number },
    budget: RequestBudget,
  ): Promise<BattleList> {
    if (owner === null) {
      const detail = 'Battles are listed by API key: send one of this host\'s in "X-API-Key".';
      throw new Problem('unauthenticated', detail);
    }
    await budget.takeTurn();
    const { items, hasMore } = await this.store.list(owner, query, pageOf(query.limit));
    const battles = items.map((record) => this.games.viewOf(record));
    const nextAfter = battles.at(-1)?.id ?? query.after ?? null;
    return { battles, nextAfter, hasMore };
  }

  /** `body` is read here, because only the battle says which game's order it is. */
  submit(seat: Seat, address: OrderAddress, body: unknown): Promise<BattleView> {
    return this.commands.run(seat, {
      async decide(game, play, battle) {
        const { ruleset } = game;
        const { key } = armyOf(play.state, address.army);
        const order = readInput(orderShapeOf(game, address), body);
        if (isOpen(play.state, address)) {
          return sealOrder(ruleset, play, key, order, commandingRole(seat));
        }
        checkRetry(ruleset, play.state, address, order, await stoodAt(ruleset, battle, address));
        return play;
      },
    });
  }

  withdraw(seat: Seat, address: OrderAddress): Promise<BattleView> {
    return this.commands.run(seat, {
      async decide({ ruleset }, play, battle) {
        const revealed = (await stoodAt(ruleset, battle, address)) !== null;
        return withdrawOrder(ruleset, play, address, commandingRole(seat), revealed);
      },
    });
  }

  concede(seat: Seat, army: string): Promise<BattleView> {
    return this.commands.run(seat, {
      ending: true,
      decide: ({ ruleset }, play) => concede(ruleset, play, army, commandingRole(seat)),
    });
  }
}
