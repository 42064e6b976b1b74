// Times stateless rolls against a server of our own, while forecasts and masters keep it thinking.
import { setTimeout as sleep } from 'node:timers/promises';
import { send } from '../support/http.js';
import { spawnService } from '../support/service.js';
import { STORES } from '../support/stores.js';

const ROLLS_A_SECOND = 200;
const CALLERS_EACH = 3;

const duel = (doctrine, wits) => ({
  armies: ['a', 'b'].map((key) => ({
    key,
    doctrine,
    strength: 1000,
    objective: 'Hold the pass',
    commander: { intelligence: wits, lore: wits },
  })),
});

async function withServer(work) {
  const store = STORES.sqlite();
  const service = await spawnService({ DATABASE_URL: store.url });
  try {
    return await work(async (path, body) => {
      const reply = await send('POST', service.url + path, { body });
      if (reply.status >= 400) throw new Error(`${path} was refused: ${reply.body.detail}`);
    });
  } finally {
    await service.stop();
    store.drop();
  }
}

/** Sends on a schedule, whether or not earlier rolls have answered, so that a stall shows in full. */
async function rollLatencies(post, seconds) {
  const start = performance.now();
  const latencies = await Promise.all(
    Array.from({ length: seconds * ROLLS_A_SECOND }, async (_, index) => {
      await sleep(start + (index * 1000) / ROLLS_A_SECOND - performance.now());
      const sent = performance.now();
      await post('/v1/exalted/rolls/casualty', { red: 3, black: 2, strength: 5000 });
      return performance.now() - sent;
    }),
  );
  latencies.sort((a, b) => a - b);
  const percentile = (share) => latencies[Math.ceil(share * latencies.length) - 1];
  return { p50: percentile(0.5), p99: percentile(0.99) };
}

export function rollsUnderLoad(seconds) {
  return withServer(async (post) => {
    await rollLatencies(post, 3);
    const idle = await rollLatencies(post, 3);

    let timing = true;
    async function keepAsking(path, body) {
      const callers = Array.from({ length: CALLERS_EACH }, async () => {
        let answered = 0;
        for (; timing; answered++) await post(path, body);
        return answered;
      });
      return (await Promise.all(callers)).reduce((a, b) => a + b);
    }
    const [busy, forecasts, battles] = await Promise.all([
      rollLatencies(post, seconds).finally(() => (timing = false)),
      keepAsking('/v1/exalted/forecasts', duel('balanced', 3)),
      keepAsking('/v1/exalted/battles', duel('master', 10)),
    ]);
    return { idle, busy, forecasts, battles };
  });
}
