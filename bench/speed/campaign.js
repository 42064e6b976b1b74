import { report } from '../report.js';
import { Battle, playAll, USUAL_ARMIES } from './battle.js';
import { compare, judgeGrowth, median, micros, noteCost } from './measure.js';
import { ask, withService } from './servers.js';

const LENGTH = 100;
const AT_ONCE = 4;
const READS = 20;
const MAX_READ_MICROS = 20_000;

const PARTY = ['jade', 'swan', 'owl', 'fox'].map((key) => ({ key }));
const ARMIES = USUAL_ARMIES.with(0, { ...USUAL_ARMIES[0], heroes: PARTY });

const several = (make) => Promise.all(Array.from({ length: AT_ONCE }, make));

/** The last battle but one of a campaign that has room for one more. */
async function nearlyFull(url) {
  let battle = await Battle.start(url, ARMIES);
  for (let count = 2; count < LENGTH; count++) battle = await battle.sequel(ARMIES);
  return battle;
}

/** Each turn's battles are deleted before the next, which makes room in their campaigns. */
function lastBattles({ pid }, forerunners) {
  let played = [];
  async function prepare() {
    await Promise.all(played.map((battle) => battle.delete()));
    played = await Promise.all(forerunners.map((battle) => battle.sequel()));
    return played;
  }
  return { pids: [pid], prepare, work: playAll };
}

function reads({ pid, url }, { view, tokens }) {
  async function work() {
    for (let count = 0; count < READS; count++) {
      const path = `/v1/battles/${view.id}/campaign`;
      const { battles } = await ask('GET', url + path, { token: tokens.spectator });
      if (battles.length !== LENGTH) throw new Error(`The campaign has ${battles.length} battles`);
    }
    return READS;
  }
  return { pids: [pid], work };
}

export async function campaign() {
  const [last, lone, read] = await withService(async (service) => {
    const forerunners = await several(() => nearlyFull(service.url));
    return compare([
      lastBattles(service, forerunners),
      {
        pids: [service.pid],
        prepare: () => several(() => Battle.start(service.url)),
        work: playAll,
      },
      reads(service, forerunners[0]),
    ]);
  });
  const cost = median(read);
  report(
    `  reading a campaign of ${LENGTH} battles`,
    'under 20 ms',
    micros(cost),
    cost < MAX_READ_MICROS,
  );
  noteCost('an order in its last battle', last);
  noteCost('an order in a lone battle', lone);
  judgeGrowth(last, lone, 1.2);
}
