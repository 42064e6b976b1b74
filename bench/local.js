// npm run bench:local: the engine's bundled size, and what it costs in Chromium on localStorage.
import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { bundle } from '../scripts/packages/bundle.js';
import { note, report } from './report.js';

const MAX_GZIPPED = 150_000;

/** Runs in the page. */
async function measure() {
  const { createLocalClient } = await import('/engine.js');
  const client = createLocalClient({ store: localStorage });
  const armies = (doctrine) =>
    ['a', 'b'].map((key) => ({
      key,
      doctrine,
      strength: 5000,
      commander: { intelligence: 3, lore: 3 },
    }));
  const timed = async (work) => {
    const began = performance.now();
    return [await work(), performance.now() - began];
  };

  const orders = [];
  const battles = 20;
  for (let seed = 0; seed < battles; seed++) {
    let { battle, tokens } = await client.createExaltedBattle({
      armies: armies(),
      seed: `${seed}`,
    });
    const gm = client.battle(battle.id, tokens.gm);
    while (!battle.outcome) {
      const [{ army, min, max }] = battle.awaiting;
      const half = Math.max(min, Math.ceil(max / 2));
      const bids = { valor: 'successes', conviction: 'successes', compassion: 'black' };
      const order = battle.phase in bids ? { [bids[battle.phase]]: half } : {};
      const [next, ms] = await timed(() => gm.submit({ ...battle, army }, order));
      battle = next;
      orders.push(ms);
    }
  }
  const stored = Object.entries(localStorage).flat().join('').length / battles;

  const forecasts = {};
  for (const doctrine of ['balanced', 'master']) {
    let [last, longestWait] = [performance.now(), 0];
    const tick = () => {
      longestWait = Math.max(longestWait, performance.now() - last);
      last = performance.now();
    };
    const ticking = setInterval(tick);
    const setup = { armies: armies(doctrine), seed: 'timed' };
    const [{ trials }, ms] = await timed(() => client.exaltedForecast(setup));
    clearInterval(ticking);
    tick();
    forecasts[doctrine] = { trials, ms, longestWait };
  }
  return { orders: orders.sort((a, b) => a - b), battles, stored, forecasts };
}

const code = await bundle('src/local/index.ts', {
  write: false,
  rolldownOptions: { output: { minify: true } },
});
const { length } = gzipSync(code);
report(
  'The engine, minified and gzipped',
  `${MAX_GZIPPED / 1000} kB`,
  `${Math.round(length / 1000)} kB`,
  length < MAX_GZIPPED,
);

const executablePath =
  process.env.CHROMIUM ?? execFileSync('which', ['chromium-headless-shell']).toString().trim();
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage();
  await page.route('**', (route) =>
    route.request().url().endsWith('.js')
      ? route.fulfill({ contentType: 'text/javascript', body: code })
      : route.fulfill({ contentType: 'text/html', body: '' }),
  );
  await page.goto('http://localhost/');
  const { orders, battles, stored, forecasts } = await page.evaluate(measure);
  const at = (share) => `${orders[Math.floor(orders.length * share)].toFixed(1)} ms`;
  note(`An order, in Chromium ${browser.version()}: median and p99`, `${at(0.5)}, ${at(0.99)}`);
  note(
    `Characters stored by a battle of ${Math.round(orders.length / battles)} orders`,
    Math.round(stored),
  );
  for (const [doctrine, { trials, ms, longestWait }] of Object.entries(forecasts)) {
    const times = `${Math.round(ms)} ms, ${Math.round(longestWait)} ms`;
    note(`A forecast of ${trials} ${doctrine} battles, and the page's longest wait`, times);
  }
} finally {
  await browser.close();
}
