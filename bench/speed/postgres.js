import pg from 'pg';
import { note } from '../report.js';
import { STORES } from '../support/stores.js';
import { Battle } from './battle.js';
import { AT_ONCE, cpuMeter, inParallel, micros } from './measure.js';
import { withService } from './servers.js';

const WARM_UP_BATTLES = 8 * AT_ONCE;
const BATTLES = 16 * AT_ONCE;
const A_DAY = 1e6;
const SECONDS_A_DAY = 86_400;

const TOTALS = `select
  (select sum(calls) from pg_stat_statements)::float as statements,
  (select sum(pg_total_relation_size(relid)) from pg_stat_user_tables)::float as stored,
  (pg_current_wal_lsn() - '0/0')::float as wal,
  array(select pid from pg_stat_activity) as pids`;

async function query(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

async function countingCluster() {
  const cluster = await STORES.postgres();
  await query(cluster.url, 'alter system set shared_preload_libraries = pg_stat_statements');
  await cluster.stop('fast');
  await cluster.start();
  await query(cluster.url, 'create extension pg_stat_statements');
  return cluster;
}

/** Creates battles and plays them out, with an idempotency key on each order as the client does. */
async function fight(url, count) {
  let orders = 0;
  await inParallel(async () => {
    for (let fought = 0; fought < count / AT_ONCE; fought++) {
      const battle = await Battle.start(url);
      const given = await battle.play({ keys: true });
      orders += given;
    }
  });
  return orders;
}

async function costOfABattle(service, store) {
  const client = new pg.Client(store.url);
  await client.connect();
  const totals = async () => (await client.query(TOTALS)).rows[0];

  await fight(service.url, WARM_UP_BATTLES);
  const before = await totals();
  const [serviceCpu, databaseCpu] = [cpuMeter([service.pid]), cpuMeter(before.pids)];
  const orders = await fight(service.url, BATTLES);
  const after = await totals();
  const cpu = { service: serviceCpu() / BATTLES, database: databaseCpu(after.pids) / BATTLES };
  await client.end();

  const each = (total) => (after[total] - before[total]) / BATTLES;
  const [statements, stored, wal] = ['statements', 'stored', 'wal'].map(each);
  return { orders: orders / BATTLES, cpu, statements, stored, wal };
}

export async function postgres() {
  const { orders, cpu, statements, stored, wal } = await withService(
    costOfABattle,
    countingCluster,
  );
  note('  orders in a battle', orders.toFixed(1));
  note("  the service's CPU for an order", micros(cpu.service / orders));
  note("  PostgreSQL's CPU for an order", micros(cpu.database / orders));
  note('  statements for an order', (statements / orders).toFixed(1));
  note('  tables and indexes for a battle', `${(stored / 1e3).toFixed(0)} kB`);
  note('  write-ahead log for a battle', `${(wal / 1e3).toFixed(0)} kB`);

  const aSecond = A_DAY / SECONDS_A_DAY;
  console.log('  a million battles a day, spread evenly:');
  note('    orders a second', (orders * aSecond).toFixed(0));
  note('    cores for the service', ((cpu.service * aSecond) / 1e6).toFixed(2));
  note('    cores for PostgreSQL', ((cpu.database * aSecond) / 1e6).toFixed(2));
  note('    statements a second', (statements * aSecond).toFixed(0));
  note('    write-ahead log', `${((wal * aSecond) / 1e6).toFixed(1)} MB a second`);
  note('    tables and indexes', `${((stored * A_DAY) / 1e9).toFixed(0)} GB a day`);
}
