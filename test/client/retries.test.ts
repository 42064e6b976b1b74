import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { createClient } from '../../src/client/index.js';
import { exaltedArmy, exaltedBattle, openQuestArmy } from '../support/battles.js';
import {
  answerWith,
  cutAfter,
  loseAnswer,
  loseRequest,
  neverAnswer,
  startProxy,
} from '../support/flaky-proxy.js';
import { useService } from '../support/service.js';

const apiKey = 'a-long-enough-secret';
const service = useService({ API_KEYS: apiKey });
let proxy;
beforeAll(async () => (proxy = await startProxy(service.url)));
afterAll(() => proxy.stop());

const connect = (options = {}) =>
  createClient({ baseUrl: proxy.url, apiKey, retryDelayMs: 1, ...options });

async function newBattle() {
  const table = await exaltedBattle(service, {}, { apiKey });
  return { table, gm: connect().battle(table.id, table.tokens.gm) };
}

describe('a read', () => {
  test.each([
    ['a lost request', loseRequest],
    ['a lost answer', loseAnswer],
    ['half an answer', cutAfter(20)],
    ["a proxy's 502", answerWith(502)],
    ["a proxy's 429", answerWith(429)],
    ['a Retry-After date', answerWith(503, { 'retry-after': new Date(0).toUTCString() })],
  ])('outlasts %s', async (_fault, handling) => {
    proxy.plan(handling, handling);
    expect(await connect().rollPool({ dice: 1, faces: [7] })).toMatchObject({ successes: 1 });
    expect(proxy.seen).toHaveLength(3);
  });

  test.each([
    ['before its answer', neverAnswer],
    ['in mid-answer', cutAfter(20, 'fall silent')],
  ])('gives up on a service that falls silent %s', async (_when, handling) => {
    proxy.plan(handling);
    await expect(connect({ timeoutMs: 500, retries: 0 }).rollCasualty()).rejects.toMatchObject({
      code: 'unreachable',
      message: expect.stringContaining('silent for 0.5 seconds'),
    });
  });

  test('stops after its retries', async () => {
    proxy.plan(...Array(9).fill(loseRequest));
    const roll = connect({ retries: 2 }).rollCasualty();
    await expect(roll).rejects.toMatchObject({ code: 'unreachable', status: 0 });
    expect(proxy.seen).toHaveLength(3);
  });

  test('is not repeated once the service has refused it', async () => {
    proxy.plan();
    await expect(connect().rollPool({})).rejects.toMatchObject({ code: 'invalid_input' });
    expect(proxy.seen).toHaveLength(1);
  });

  test.each([200, 404])('blames the address when a web page answers %d', async (status) => {
    proxy.plan(answerWith(status));
    await expect(connect().rollCasualty()).rejects.toMatchObject({ code: 'bad_reply', status });
  });
});

describe('Retry-After', () => {
  test('is waited out', async () => {
    proxy.plan(answerWith(503, { 'retry-after': '1' }));
    const start = performance.now();
    await connect().rollCasualty();
    expect(performance.now() - start).toBeGreaterThan(950);
  });

  test('goes to the caller when it is too long to wait', async () => {
    proxy.plan(answerWith(429, { 'retry-after': '31' }));
    const roll = connect().rollCasualty();
    await expect(roll).rejects.toMatchObject({ code: 'rate_limited', retryAfter: 31 });
  });
});

describe('a signal', () => {
  const reason = new Error('The player left');

  test('that has aborted sends nothing', async () => {
    proxy.plan();
    await expect(connect().rollCasualty({}, { signal: AbortSignal.abort(reason) })).rejects.toBe(
      reason,
    );
    expect(proxy.seen).toEqual([]);
  });

  test('ends a request', async () => {
    const caller = new AbortController();
    proxy.plan(() => caller.abort(reason));
    await expect(connect({ timeoutMs: 600_000 }).rollCasualty({}, caller)).rejects.toBe(reason);
  });

  test('ends a pause', async () => {
    proxy.plan(answerWith(503, { 'retry-after': '600' }));
    const signal = AbortSignal.timeout(300);
    const roll = connect({ maxRetryAfterMs: Infinity }).rollCasualty({}, { signal });
    await expect(roll).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});

describe('a write whose answer is lost', () => {
  const TACTICS = { round: 1, phase: 'tactics', army: 'a' };
  const WRITES = [
    ['order_sealed', (gm, options) => gm.submit(TACTICS, {}, options)],
    ['army_left', (gm, options) => gm.concede('a', options)],
    ['army_changed', (gm, options) => gm.patchArmy('a', { strength: 900 }, options)],
    ['battle_finished', (gm, options) => gm.end({ winner: 'a' }, options)],
    ['rewound', (gm, options) => gm.rewind(TACTICS, options)],
  ];

  test.each(WRITES)('logs one %s, though a rewind comes before its retry', async (type, write) => {
    const { table, gm } = await newBattle();
    let rewound;
    proxy.plan(async (response, forward) => {
      await forward();
      rewound = await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' });
      response.destroy();
    });
    expect(await write(gm)).toEqual(rewound.body);
    const before = (await table.events()).slice(0, -1);
    expect(before.filter((event) => event.type === type)).toHaveLength(1);
  });

  test("two calls count twice, unless they share the caller's key", async () => {
    const { gm } = await newBattle();
    proxy.plan();
    const rewinds = async (options) => (await gm.rewind(TACTICS, options)).fairness.rewinds;
    const shared = { idempotencyKey: 'message-17' };
    const counts = [await rewinds(), await rewinds(), await rewinds(shared), await rewinds(shared)];
    expect(counts).toEqual([1, 2, 3, 3]);
  });

  test.each(['gm', 'spectator'])('still gives a %s token that works', async (role) => {
    const { table, gm } = await newBattle();
    proxy.plan(loseAnswer);
    const { token } = await gm.replaceToken({ role });
    expect(await connect().battle(table.id, token).seat()).toMatchObject({ role });
  });

  test('still deletes, and only deleting again is refused', async () => {
    const { gm } = await newBattle();
    proxy.plan(loseAnswer);
    await gm.delete();
    await expect(gm.delete()).rejects.toMatchObject({ code: 'not_found' });
  });
});

describe.each([
  ['createExaltedBattle', [exaltedArmy('a'), exaltedArmy('b')]],
  ['createOpenQuestBattle', [openQuestArmy('a'), openQuestArmy('b')]],
])('%s', (create, armies) => {
  test.each([
    ['request', loseRequest],
    ['answer', loseAnswer],
  ])('makes one battle through a lost %s, and its tokens work', async (lost, fault) => {
    proxy.plan(fault);
    const [client, externalRef] = [connect(), `${create} ${lost}`];
    const { battle, tokens } = await client[create]({ armies, externalRef });
    expect((await client.listBattles({ externalRef })).battles).toEqual([battle]);
    expect(await client.battle(battle.id, tokens.spectator).get()).toEqual(battle);
  });

  test("keeps its caller's own creation key", async () => {
    const setup = { armies, creationKey: `${create}, at most once` };
    expect(await connect()[create](setup)).toEqual(await connect()[create](setup));
  });
});
