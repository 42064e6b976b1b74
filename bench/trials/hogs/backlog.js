import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { note } from '../../report.js';
import { bodyOf, times, until } from '../helpers.js';
import { parties } from './armies.js';

const WEBHOOKS_EACH = 5;
const LARGEST_CHECK = { dice: 100 };

/** Three bytes a character. */
const longText = (length) => '戦'.repeat(length);

/** Proposes the largest deeds until every hero has one, or the view has no more room. */
export async function largestBattle(call) {
  const { battle, tokens } = bodyOf(await call('POST', '/v1/exalted/battles', parties()));
  for (const [index, { key: hero }] of battle.armies.flatMap(({ heroes }) => heroes).entries()) {
    const deed = { hero, text: longText(500), check: LARGEST_CHECK };
    const { status } = await call('POST', `/v1/battles/${battle.id}/deeds`, deed);
    assert(status < 300 || (index > 0 && status < 500), `A deed was answered with ${status}`);
    if (status >= 300) break;
  }
  return { id: battle.id, token: tokens.spectator };
}

/** Gives each battle all the webhooks that it can have, to a receiver that never answers. */
export async function hangingWebhooks(call, battles) {
  const tried = new Set();
  const server = createServer((request) => tried.add(request.resume().url));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  for (const { id } of battles) {
    const urls = times(
      WEBHOOKS_EACH,
      (n) => `http://127.0.0.1:${server.address().port}/${id}/${n}`,
    );
    for (const url of urls) bodyOf(await call('POST', `/v1/battles/${id}/webhooks`, { url }));
  }
  const count = battles.length * WEBHOOKS_EACH;

  async function eachIsTried() {
    const start = performance.now();
    await until(() => tried.size === count, 'every webhook to be tried');
    note('until the last of them is tried', `${((performance.now() - start) / 1000).toFixed(1)} s`);
    tried.clear();
  }

  return {
    count,
    async pileUp() {
      for (const { id } of battles) {
        bodyOf(await call('POST', `/v1/battles/${id}/notes`, { text: longText(1500) }));
      }
      await eachIsTried();
    },
    eachIsTried,
    stop: () => server.close().closeAllConnections(),
  };
}
