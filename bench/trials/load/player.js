import { Chance } from '../chance.js';
import { CLIENTS, times } from '../helpers.js';
import { setupWithDoctrines } from '../setups.js';
import { anyOrder } from './orders.js';
import { createBattle, Table } from './table.js';

/** How often a player acts as if an order's reply had been lost, and sends it again. */
const LOST_REPLIES = 0.05;

/** A client that plays one battle after another, and repeats an order until it is acknowledged. */
class Player {
  tables = [];
  /** The order to send again, with the same idempotency key. */
  unanswered = null;

  constructor(chance) {
    this.chance = chance;
  }

  get table() {
    return this.tables.at(-1);
  }

  get isPlaying() {
    return this.unanswered !== null || this.table?.isOver === false;
  }

  /** Makes one request, and resolves to its reply. It rejects if the connection fails. */
  async move(url) {
    if (!this.isPlaying) {
      const reply = await createBattle(url, setupWithDoctrines(this.chance));
      if (reply.status === 201) this.tables.push(new Table(reply.body));
      return reply;
    }
    this.unanswered ??= anyOrder(this.chance, this.table.battle);
    const reply = await this.table.give(url, this.unanswered);
    if (reply.status === 200 && !this.chance.happens(LOST_REPLIES)) this.unanswered = null;
    return reply;
  }
}

export const newPlayers = (seed) =>
  times(CLIENTS, (index) => new Player(new Chance(`${seed}/${index}`)));
