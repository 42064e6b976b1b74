import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { createClient } from '../../src/client/index.js';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { newDatabase } from '../support/database.js';
import {
  answerWith,
  cutAfter,
  loseRequest,
  neverAnswer,
  startProxy,
} from '../support/flaky-proxy.js';
import { spawnService } from '../support/process.js';
import { useService } from '../support/service.js';

const TWO_STARTS_MS = 180_000;

const service = useService();
let proxy;
beforeAll(async () => (proxy = await startProxy(service.url)));
afterAll(() => proxy.stop());

function spectate({ id, tokens }, options = {}) {
  return createClient({ baseUrl: proxy.url, retryDelayMs: 1, ...options }).battle(
    id,
    tokens.spectator,
  );
}

async function toTheEnd(events) {
  const seen = [];
  for await (const event of events) {
    seen.push(event);
    if (event.type === 'battle_finished') break;
  }
  return seen;
}

async function finishedBattle() {
  const armies = [exaltedArmy('a', { name: '龍'.repeat(100) }), exaltedArmy('b')];
  const table = await exaltedBattle(service, { armies, seed: 'followed' });
  await table.playUntil();
  return table;
}

describe('following a battle', () => {
  test('gives the log from a cursor, then each event as it happens', async () => {
    const table = await exaltedBattle(service);
    await table.playUntil(({ phase }) => phase !== 'tactics');
    const [seen] = await Promise.all([
      toTheEnd(spectate(table).follow({ after: 2 })),
      table.playUntil(),
    ]);
    expect(seen).toEqual((await table.events()).slice(2));
  });

  test('has no gap and no repeat, wherever the connection breaks', async () => {
    const table = await finishedBattle();
    const cuts = Array.from({ length: 30 }, (_, index) => cutAfter(1 + index * 47));
    proxy.plan(...cuts);
    expect(await toTheEnd(spectate(table).follow())).toEqual(await table.events());
    expect(proxy.seen.length).toBeGreaterThan(20);
  });

  test('leaves a connection that has died without closing', async () => {
    const table = await finishedBattle();
    proxy.plan(cutAfter(1500, 'fall silent'));
    const seen = await toTheEnd(spectate(table, { timeoutMs: 1000 }).follow());
    expect(seen).toEqual(await table.events());
  });

  test.concurrent.each([
    ['its answer', neverAnswer],
    ['its body', cutAfter(0, 'fall silent')],
    ['all but a full buffer', cutAfter(200, 'fall silent')],
  ])('polls through a proxy that holds back of a stream %s', async (_held, handling) => {
    const buffering = await startProxy(service.url);
    buffering.plan(handling);
    const table = await exaltedBattle(service);
    const changes = [];
    const onConnection = (connected) => changes.push(connected);
    const events = spectate(table, { baseUrl: buffering.url }).follow({ onConnection });
    const { value: first } = await events.next();
    await table.referee('PUT', '/outcome', { winner: null }).expect(200);
    const rest = await toTheEnd(events).finally(() => buffering.stop());

    expect([first, ...rest]).toEqual(await table.events());
    expect(changes).toEqual([true]);
    expect(buffering.seen.map(({ url }) => url.split('/').at(-1))).toEqual([
      'stream?after=0',
      'events?after=0',
      'events?after=1',
    ]);
  });

  test.concurrent('stays with a stream that is merely quiet', async () => {
    const clear = await startProxy(service.url);
    const table = await exaltedBattle(service);
    const following = toTheEnd(spectate(table, { baseUrl: clear.url }).follow());
    await sleep(3500);
    await table.referee('PUT', '/outcome', { winner: null }).expect(200);
    await following.finally(() => clear.stop());

    expect(clear.seen).toHaveLength(1);
  });

  test('outlasts more failures than a call would, and reports only changes', async () => {
    const table = await finishedBattle();
    proxy.plan(loseRequest, answerWith(502), cutAfter(1), answerWith(404), answerWith(429));
    const changes = [];
    const onConnection = (connected) => changes.push(connected);
    await toTheEnd(spectate(table, { retries: 0 }).follow({ onConnection }));
    expect(changes).toEqual([false, true, false, true]);
  });

  test(
    'resumes after a crash and a restart',
    async () => {
      const database = await newDatabase();
      let host = await spawnService({ DATABASE_URL: database.url });
      try {
        const table = await exaltedBattle(host, { seed: 'restarted' });
        const events = spectate(table, { baseUrl: host.url, retryDelayMs: 20 }).follow();
        const { value: first } = await events.next();
        const rest = toTheEnd(events);
        await table.playUntil(({ phase }) => phase !== 'tactics');

        await host.stop('SIGKILL');
        host = await spawnService({ DATABASE_URL: database.url, PORT: host.port });
        await table.playUntil();
        expect([first, ...(await rest)]).toEqual(await table.events());
      } finally {
        await host.stop();
        await database.drop();
      }
    },
    TWO_STARTS_MS,
  );
});

describe('watching a battle', () => {
  async function untilFinished(updates) {
    const seen = [];
    for await (const update of updates) {
      seen.push(update);
      if (update.events.at(-1)?.type === 'battle_finished') break;
    }
    return seen;
  }

  test('gives the battle at once, and again on each connection, with no gap or repeat', async () => {
    const table = await exaltedBattle(service);
    proxy.plan();
    const updates = spectate(table).watch();
    const { value: first } = await updates.next();
    expect(first).toEqual({
      battle: await spectate(table).get(),
      seat: await spectate(table).seat(),
      events: [],
    });

    proxy.seen[0].socket.destroy();
    expect((await updates.next()).value).toEqual(first);

    proxy.seen.at(-1).socket.destroy();
    await table.playUntil();
    const events = (await untilFinished(updates)).flatMap((update) => update.events);
    expect(events).toEqual((await table.events()).slice(first.battle.version));
  });

  test('polls through a proxy that holds the stream back', async () => {
    const table = await exaltedBattle(service);
    proxy.plan(neverAnswer);
    const updates = spectate(table, { timeoutMs: 1000 }).watch();
    const { value: first } = await updates.next();
    await table.referee('PUT', '/outcome', { winner: null }).expect(200);
    const [last] = await untilFinished(updates);

    expect(first).toMatchObject({ battle: { status: 'active' }, events: [] });
    expect(last).toEqual({
      battle: await spectate(table).get(),
      seat: first.seat,
      events: (await table.events()).slice(first.battle.version),
    });
  });
});

describe('the end of following', () => {
  async function following(options) {
    proxy.plan();
    const table = await exaltedBattle(service);
    const events = spectate(table).follow(options);
    await events.next();
    const { socket } = proxy.seen[0];
    return { events, hungUp: new Promise((resolve) => socket.on('close', resolve)) };
  }

  test('is quiet on an abort, and closes the connection', async () => {
    const caller = new AbortController();
    const { events, hungUp } = await following({ signal: caller.signal });
    const waiting = events.next();
    caller.abort();
    expect(await waiting).toMatchObject({ done: true });
    await hungUp;
  });

  test('closes the connection when the loop is left', async () => {
    const { events, hungUp } = await following();
    expect(await events.return()).toMatchObject({ done: true });
    await hungUp;
  });

  test.each([200, 404])('comes at once if a web page answers %d', async (status) => {
    const table = await exaltedBattle(service);
    proxy.plan(answerWith(status));
    await expect(spectate(table).follow().next()).rejects.toMatchObject({ code: 'bad_reply' });
  });
});
