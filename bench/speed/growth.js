import { randomBytes } from 'node:crypto';
import { v7 as timeOrderedId } from 'uuid';
import { Battle, playAll, USUAL_ARMIES, wholeBattles } from './battle.js';
import { AT_ONCE, compare, inParallel, judgeGrowth, noteCost } from './measure.js';
import { withService } from './servers.js';

const LATE_ROUND = 150;

/** Version 13 crashes on Node 20. */
const SQLITE = parseInt(process.versions.node) >= 22 ? 'better-sqlite3-13' : 'better-sqlite3';

const BATTLE_PARTS = `select tables.name from sqlite_schema as tables, pragma_table_info(tables.name) as columns
  where tables.type = 'table' and columns.name = 'battle_id'`;

/** Armies that last: vast, with nothing to achieve, and spending all on sparing their men. */
const VAST_ARMIES = USUAL_ARMIES.map((army) => ({ ...army, strength: 1e8, objective: null }));
const spareTheMen = (phase, { max }) => (phase === 'compassion' ? { subtract: max } : {});

export async function rounds() {
  const [late, early] = await withService(async ({ pid, url }) => {
    const start = () => inParallel(() => Battle.start(url, VAST_ARMIES));
    const through = (lastRound) => (all) => playAll(all, { lastRound, choose: spareTheMen });
    const veterans = await start();
    await through(LATE_ROUND)(veterans);

    // A rewind keeps the whole log, so each turn plays that round on a longer history.
    async function rewound() {
      await Promise.all(veterans.map((battle) => battle.rewind(LATE_ROUND)));
      return veterans;
    }
    const contenders = [
      { pids: [pid], prepare: rewound, work: through(LATE_ROUND) },
      { pids: [pid], prepare: start, work: through(1) },
    ];
    return compare(contenders, { turns: 21 });
  });
  noteCost(`an order in round ${LATE_ROUND}`, late);
  noteCost('an order in round 1', early);
  judgeGrowth(late, early, 1.2);
}

/** Stores copies of a file's one battle, with ids and tokens of their own, as the service would. */
async function multiply(path, copies) {
  const { default: Sqlite } = await import(SQLITE);
  const file = new Sqlite(path);
  const parts = file.prepare(BATTLE_PARTS).pluck().all();
  const tables = ['warcouncil_battles', ...parts].flatMap((table) => {
    const rows = file.prepare(`select * from ${table}`).all();
    if (rows.length === 0) return [];
    const values = Object.keys(rows[0]).map((column) => `@${column}`);
    return [{ rows, insert: file.prepare(`insert into ${table} values (${values})`) }];
  });
  const copy = file.transaction(() => {
    for (let made = 0; made < copies; made++) {
      const id = timeOrderedId();
      for (const { rows, insert } of tables) {
        for (const row of rows) {
          const hash = row.hash && randomBytes(32).toString('hex');
          insert.run({ ...row, id, battle_id: id, hash });
        }
      }
    }
  });
  copy();
  file.pragma('wal_checkpoint(truncate)');
  file.close();
}

/** Each turn's battles are deleted before the next, so that the number stored stays the same. */
async function among(stored, service, store) {
  await Battle.start(service.url);
  await multiply(store.url.replace('sqlite:', ''), stored - AT_ONCE - 1);
  const contender = wholeBattles(service);
  let played = [];
  async function prepare() {
    await Promise.all(played.map((battle) => battle.delete()));
    played = await contender.prepare();
    return played;
  }
  return { ...contender, prepare };
}

export async function battles() {
  const [many, few] = await withService((...large) =>
    withService(async (...small) =>
      compare([await among(100_000, ...large), await among(100, ...small)]),
    ),
  );
  noteCost('an order among 100,000 stored battles', many);
  noteCost('an order among 100', few);
  judgeGrowth(many, few, 1.3);
}
