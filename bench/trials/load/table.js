import { send } from '../../support/http.js';
import { bodyOf } from '../helpers.js';

export function createBattle(url, { ruleset, ...setup }) {
  return send('POST', `${url}/v1/${ruleset}/battles`, { body: setup });
}

/** One battle as its clients know it. Each call names the process that it goes to. */
export class Table {
  /** Each order that the service has answered 200. */
  acknowledged = [];

  constructor({ battle, tokens }) {
    this.path = `/v1/battles/${battle.id}`;
    /** The latest that the service has answered with. */
    this.battle = battle;
    /** By seat: `gm`, `spectator`, or an army's or a hero's key. */
    this.tokens = { gm: tokens.gm, spectator: tokens.spectator };
    for (const { army, token } of tokens.armies) this.tokens[army] = token;
    for (const { hero, token } of tokens.heroes) this.tokens[hero] = token;
  }

  get isOver() {
    return this.battle.status === 'finished';
  }

  async read(url, suffix, seat = 'spectator') {
    return bodyOf(await send('GET', url + this.path + suffix, { token: this.tokens[seat] }));
  }

  /** The battle and its log. An export would hide any events past the version. */
  async record(url, after = 0) {
    const battle = await this.read(url, '');
    const events = [];
    for (
      let page = { hasMore: true, nextAfter: after };
      page.hasMore;
      events.push(...page.events)
    ) {
      page = await this.read(url, `/events?limit=1000&after=${page.nextAfter}`);
    }
    return { battle, events };
  }

  async give(url, order) {
    const { href, body, seat, key } = order;
    const reply = await send('PUT', url + href, { body, key, token: this.tokens[seat] });
    if (reply.status === 200) {
      if (!this.acknowledged.includes(order)) this.acknowledged.push(order);
      if (reply.body.version > this.battle.version) this.battle = reply.body;
    }
    return reply;
  }
}
