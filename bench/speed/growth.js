import { randomBytes } from 'node:crypto';
import { v7 as timeOrderedId } from 'uuid';
import { sqlitePathIn } from '../../dist/storage/database.js';
import { openSqlite } from '../../dist/storage/sqlite-library.js';
import { BATTLE_PARTS } from '../../dist/storage/tables.js';
import { Battle, playAll, USUAL_ARMIES, wholeBattles } from './battle.js';
import { AT_ONCE, compare, inParallel, judge } from './measure.js';
import { withService } from './servers.js';

const LATE_ROUND = 150;

/** Armies that last: vast, with nothing to achieve, and spending all on sparing their men. */
const VAST_ARMIES = USUAL_ARMIES.map((army) => ({ ...army, strength: 1e8, objective: null }));
const spareTheMen = (phase, { max }) => (phase === 'compassion' ? { subtract: max } : {});

export async function rounds() {
  const result = await withService(async ({ pid, url }) => {
    const start = () => inParallel(() => Battle.start(url, VAST_ARMIES));
    const through = (lastRound) => (all) => playAll(all, { lastRound, choose: spareTheMen });
    const veterans = await start();
    await through(LATE_ROUND)(veterans);

    // A rewind keeps the whole log, so each turn plays that round on a longer history.
    async function rewound() {
      await Promise.all(veterans.map((battle) => battle.rewind(LATE_ROUND)));
      return veterans;
    }
    return compare(
      { pid, prepare: rewound, work: through(LATE_ROUND) },
      { pid, prepare: start, work: through(1) },
      { turns: 41 },
    );
  });
  judge([`an order in round ${LATE_ROUND}`, 'an order in round 1'], result, { must: 1.2 });
}

/** Stores copies of a file's one battle, with ids and tokens of their own, as the service would. */
function multiply(path, copies) {
  const file = openSqlite(path);
  const tables = ['warcouncil_battles', ...BATTLE_PARTS].flatMap((table) => {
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
  multiply(sqlitePathIn(store.url), stored - AT_ONCE - 1);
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
  const result = await withService((...large) =>
    withService(async (...small) =>
      compare(await among(100_000, ...large), await among(100, ...small)),
    ),
  );
  judge(['an order among 100,000 stored battles', 'an order among 100'], result, { must: 1.3 });
}
