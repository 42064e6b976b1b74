import pg from 'pg';
import { note } from '../report.js';
import { startPgBouncer } from '../support/pgbouncer.js';
import { newFolder, STORES } from '../support/stores.js';
import { wholeBattles } from './battle.js';
import { cpuMeter } from './cpu.js';
import { AT_ONCE, compare, judgeLead, micros, noteCost } from './measure.js';
import { wholeMatches } from './peers/boardgame-players.js';
import { withPeer, withService } from './servers.js';

const LEAD = { limit: 2, aim: 3 };

/** Enough that a table's growth by whole pages evens out. */
const COUNTED_TURNS = 4;

const TOTALS = `select
  (select sum(calls) from pg_stat_statements where query not like '%pg_stat_%')::float as statements,
  (select sum(pg_total_relation_size(relid)) from pg_stat_user_tables)::float as stored,
  (pg_current_wal_lsn() - '0/0')::float as wal`;

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query(sql).finally(() => client.end());
  return rows[0];
}

async function countingCluster() {
  const cluster = await STORES.postgres();
  await query(cluster.url, 'alter system set shared_preload_libraries = pg_stat_statements');
  await cluster.stop('fast');
  await cluster.start();
  await query(cluster.url, 'create extension pg_stat_statements');
  return cluster;
}

/** A battle's creation is in what it stores, but not in its orders' statements or CPU. */
async function noteDatabaseWork({ prepare, work }, cluster) {
  const totals = () => query(cluster.url, TOTALS);
  const sum = { orders: 0, statements: 0, cpu: 0 };
  const first = await totals();
  for (let turn = 0; turn < COUNTED_TURNS; turn++) {
    const battles = await prepare();
    const before = await totals();
    const spent = cpuMeter(cluster.pid());
    sum.orders += await work(battles);
    sum.cpu += spent();
    sum.statements += (await totals()).statements - before.statements;
  }
  const last = await totals();

  const fought = COUNTED_TURNS * AT_ONCE;
  const kilobytes = (total) => `${((last[total] - first[total]) / fought / 1e3).toFixed(0)} kB`;
  note("  PostgreSQL's CPU for an order", micros(sum.cpu / sum.orders));
  note('  statements for an order', (sum.statements / sum.orders).toFixed(1));
  note('  orders in a battle', (sum.orders / fought).toFixed(0));
  note('  tables and indexes for a battle', kilobytes('stored'));
  note('  write-ahead log for a battle', kilobytes('wal'));
}

const withDatabase = (contender, cluster, ...more) => ({
  ...contender,
  pids: [...contender.pids, cluster.pid(), ...more],
});

export async function postgres() {
  const peerCluster = await countingCluster();
  async function contest(service, cluster, peer) {
    const orders = withDatabase(wholeBattles(service), cluster);
    const moves = withDatabase(wholeMatches(peer), peerCluster);
    const [ours, peers] = await compare([orders, moves], { turns: 5 }).finally(moves.leave);
    noteCost('an order, with its database', ours);
    noteCost('a boardgame.io move, with its database', peers);
    judgeLead(ours, peers, LEAD);
    await noteDatabaseWork(orders, cluster);
  }
  await withPeer(['boardgame', 'postgres', peerCluster.url], (peer) =>
    withService((service, cluster) => contest(service, cluster, peer), countingCluster),
  );
  peerCluster.drop();
}

/** What the same orders cost through PgBouncer, which carries no named statement. */
export async function pooled() {
  const cluster = await countingCluster();
  const pooler = await startPgBouncer(cluster.url, { pool_mode: 'transaction' });
  async function measure(service) {
    const orders = withDatabase(wholeBattles(service), cluster, pooler.pid);
    const [ours] = await compare([orders], { turns: 5 });
    noteCost('an order, with PgBouncer and its database', ours);
    await noteDatabaseWork(orders, cluster);
  }
  await withService(measure, () => ({ url: pooler.url, drop: cluster.drop })).finally(pooler.stop);
}

export async function sqlite() {
  const folder = newFolder('flatfile');
  async function contest(service, ...peers) {
    const moves = peers.map(wholeMatches);
    const [ours, onDisk, inMemory] = await compare([wholeBattles(service), ...moves], {
      warmUps: 12,
    });
    for (const { leave } of moves) leave();
    noteCost('an order on SQLite', ours);
    noteCost('a boardgame.io move on FlatFile', onDisk);
    judgeLead(ours, onDisk, LEAD);
    noteCost('floor: a boardgame.io move in memory', inMemory);
  }
  await withPeer(['boardgame', 'flatfile', folder.path], (onDisk) =>
    withPeer(['boardgame', 'memory'], (inMemory) =>
      withService((service) => contest(service, onDisk, inMemory)),
    ),
  );
  folder.drop();
}
