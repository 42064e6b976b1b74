import { afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { exaltedBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { range } from '../support/rules.js';
import { useService } from '../support/service.js';
import { closeStreams, openSocket, TRANSPORTS, UPDATE_TRANSPORTS } from '../support/streams.js';
import { until } from '../support/until.js';

const { BattleStore } = await built('storage/battle-store.js');
const { Database } = await built('storage/database.js');

/** Together 32 MB, which is far more than the system's own socket buffers take. */
const EVENTS = 1000;
const PADDING = 'x'.repeat(32_000);
const MOST_QUEUED = 512 * 1024;

const service = useService();
const connections = [];
let table;

const queuedBytes = () =>
  connections.reduce((sum, socket) => sum + (socket.destroyed ? 0 : socket.writableLength), 0);

beforeAll(async () => {
  service.app.getHttpServer().on('connection', (socket) => connections.push(socket));
  table = await exaltedBattle(service);
  const [event] = await table.events();
  const rows = range(2, EVENTS).map((seq) => ({
    battle_id: table.id,
    seq,
    body: JSON.stringify({ ...event, seq, summary: PADDING }),
  }));
  await service.app
    .get(Database)
    .use((db) => db.insertInto('warcouncil_events').values(rows).execute());
});

afterEach(() => {
  closeStreams();
  jest.restoreAllMocks();
});

test.each(TRANSPORTS)(
  'over %s, the log is read no faster than its reader reads',
  async (_transport, follow) => {
    const reads = jest.spyOn(service.app.get(BattleStore), 'logPage');
    const stalled = await follow(service, table.id, table.as('a'));
    stalled.pause();
    await until(() => queuedBytes() > 0);

    await (await follow(service, table.id, table.as('b'))).reach(EVENTS);
    expect(queuedBytes()).toBeLessThan(MOST_QUEUED);
    const pages = await Promise.all(reads.mock.results.map(({ value }) => value));
    const eventsRead = pages.flatMap(({ events }) => events).length;
    expect(eventsRead).toBeGreaterThanOrEqual(EVENTS);
    expect(eventsRead).toBeLessThan(EVENTS * 1.75);
    expect(Math.max(...pages.map(({ events }) => JSON.stringify(events).length))).toBeLessThan(
      128 * 1024,
    );

    stalled.resume();
    await stalled.reach(EVENTS);
    expect(stalled.seqs).toEqual(range(1, EVENTS));
  },
);

test.each(UPDATE_TRANSPORTS)('over %s, so is a backlog of updates', async (_transport, watch) => {
  const store = service.app.get(BattleStore);
  const load = store.load.bind(store);
  // The padding was put in the log behind the battle's back.
  jest.spyOn(store, 'load').mockImplementation(async (...terms) => {
    const loaded = await load(...terms);
    loaded.battle.record.version = EVENTS;
    return loaded;
  });
  const query = `subscription ($id: ID!, $after: Int, $token: String) {
    battleUpdates(id: $id, after: $after, token: $token) { events { seq summary } }
  }`;
  const isLast = ({ events }) => events.at(-1).seq === EVENTS;
  const stalled = await watch(service, table.id, table.as('a', { after: 0, query }));
  stalled.pause();
  await until(() => queuedBytes() > 0);

  await (await watch(service, table.id, table.as('b', { after: 0, query }))).find(isLast);
  expect(queuedBytes()).toBeLessThan(MOST_QUEUED);

  stalled.resume();
  await stalled.find(isLast);
  expect(stalled.logged()).toEqual(range(1, EVENTS));
});

test('a socket that asks for answers without reading them is made to wait', async () => {
  const { socket, send } = await openSocket(service);
  const wire = connections.at(-1);
  let pongs = 0;
  socket.on('message', () => pongs++).pause();
  for (let ping = 0; ping < EVENTS; ping++) send({ type: 'ping', payload: { PADDING } });

  await until(() => wire.isPaused() || wire.bytesRead > EVENTS * PADDING.length);
  expect(queuedBytes()).toBeLessThan(4 * 1024 * 1024);
  socket.resume();
  await until(() => pongs === EVENTS);
});
