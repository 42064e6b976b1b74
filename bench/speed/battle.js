import { randomInt, randomUUID } from 'node:crypto';
import { inParallel } from './measure.js';
import { ask } from './servers.js';

const commander = { intelligence: 4, lore: 3 };

export const USUAL_ARMIES = [
  { key: 'legion', name: 'The Vermilion Legion', strength: 5000, objective: 'Hold the pass' },
  { key: 'horde', name: 'The Icewalker Horde', strength: 4200, objective: 'Break through' },
].map((army) => ({ ...army, commander }));

function anyLegalOrder(phase, { min, max }) {
  if (max === null) return {};
  return { [phase === 'compassion' ? 'black' : 'successes']: randomInt(min, max + 1) };
}

/** An Exalted battle over REST. Each order has its army's token and, as from the client, a key. */
export class Battle {
  static async start(url, armies = USUAL_ARMIES) {
    return new Battle(url, await ask('POST', `${url}/v1/exalted/battles`, { body: { armies } }));
  }

  constructor(url, { battle, tokens }) {
    this.url = url;
    this.view = battle;
    this.tokens = tokens;
  }

  /** Plays to the end of the battle or of `lastRound`, and resolves to the number of orders. */
  async play({ lastRound = Infinity, choose = anyLegalOrder } = {}) {
    let orders = 0;
    for (; this.view.status === 'active' && this.view.round <= lastRound; orders++) {
      const [awaited] = this.view.awaiting;
      this.view = await ask('PUT', this.url + awaited.href, {
        body: choose(this.view.phase, awaited),
        token: this.tokens.armies.find(({ army }) => army === awaited.army).token,
        key: randomUUID(),
      });
    }
    return orders;
  }

  async rewind(round) {
    this.view = await this.#asGameMaster('POST', '/rewinds', { round, phase: 'tactics' });
  }

  /** Armies keep their keys, and so their tokens. */
  async sequel(armies = USUAL_ARMIES) {
    const { battle } = await this.#asGameMaster('POST', '/sequel', { armies });
    return new Battle(this.url, { battle, tokens: this.tokens });
  }

  delete() {
    return this.#asGameMaster('DELETE', '');
  }

  #asGameMaster(method, path, body) {
    const url = `${this.url}/v1/battles/${this.view.id}${path}`;
    return ask(method, url, { body, token: this.tokens.gm });
  }
}

export async function playAll(battles, options) {
  const counts = await Promise.all(battles.map((battle) => battle.play(options)));
  return counts.reduce((sum, count) => sum + count);
}

/** Every order of whole battles, those that resolve a phase and roll its dice included. */
export function wholeBattles({ pid, url }) {
  return {
    pids: [pid],
    prepare: () => inParallel(() => Battle.start(url)),
    work: playAll,
  };
}
