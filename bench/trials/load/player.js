import { Chance } from '../chance.js';
import { CLIENTS, times } from '../helpers.js';
import { setupWithDoctrines } from '../setups.js';
import { anyOrder } from './orders.js';
import { createBattle, Table } from './table.js';
import { duelAgainstTheClock } from './timeouts.js';

/** How often a player acts as if an order's reply had been lost, and sends it again. */
const LOST_REPLIES = 0.05;
const WAITERS = 8;

/** A client that plays one battle after another, and repeats an order until it is acknowledged. */
class Player {
  tables = [];
  /** The order to send again, with the same idempotency key. */
  unanswered = null;

  /** With a `receiver`, it gives each of its battles a webhook. */
  constructor(chance, receiver) {
    this.chance = chance;
    this.receiver = receiver;
  }

  get table() {
    return this.tables.at(-1);
  }

  get isPlaying() {
    return this.unanswered !== null || this.table?.isOver === false;
  }

  nextSetup() {
    return setupWithDoctrines(this.chance);
  }

  /** Makes one request, and resolves to its reply. It rejects if the connection fails. */
  async move(url) {
    if (!this.isPlaying) {
      const reply = await createBattle(url, this.nextSetup());
      if (reply.status === 201) this.tables.push(new Table(reply.body));
      return reply;
    }
    if (this.receiver?.inboxes.has(this.table.path) === false) {
      return this.receiver.hook(url, this.table);
    }
    this.unanswered ??= anyOrder(this.chance, this.table.battle);
    const reply = await this.table.give(url, this.unanswered);
    if (reply.status === 200 && !this.chance.happens(LOST_REPLIES)) this.unanswered = null;
    return reply;
  }
}

/** Gives one order in each battle, and leaves the other to the turn limit. */
class Waiter extends Player {
  get isPlaying() {
    return this.unanswered !== null || this.table?.acknowledged.length === 0;
  }

  nextSetup() {
    return duelAgainstTheClock(this.chance, this.chance.between(2, 6));
  }
}

export const newPlayers = (seed, receiver) =>
  times(CLIENTS, (index) => new Player(new Chance(`${seed}/${index}`), receiver));

export const newWaiters = (seed, receiver) =>
  times(WAITERS, (index) => new Waiter(new Chance(`${seed}/waiter/${index}`), receiver));
