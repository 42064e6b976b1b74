import { afterEach, describe, expect, test } from '@jest/globals';
import { exaltedBattle, openQuestBattle } from '../support/battles.js';
import { metric } from '../support/metrics.js';
import { range } from '../support/rules.js';
import { useService } from '../support/service.js';
import { closeStreams, followByStream, openSocket, TRANSPORTS } from '../support/streams.js';
import { until } from '../support/until.js';

const service = useService();

const openStreams = () => metric(service, 'warcouncil_open_streams');

afterEach(async () => {
  closeStreams();
  await until(async () => (await openStreams()) === 0);
});

describe.each(TRANSPORTS)('over %s', (_transport, followBy) => {
  const follow = (table, seat, after) => followBy(service, table.id, table.as(seat, { after }));

  test.each([
    ['Exalted', exaltedBattle],
    ['OpenQuest', openQuestBattle],
  ])('an %s battle arrives as its log has it', async (_game, create) => {
    const table = await create(service, { seed: 'watched' });
    const reader = await follow(table, 'spectator');
    const { version } = await table.playUntil();

    expect(await table.events()).toMatchObject(await reader.reach(version));
  });

  test('resuming from every cursor while orders flow leaves no gap and no repeat', async () => {
    const table = await exaltedBattle(service, { seed: 'resumed' });
    const opening = [];
    const { version } = await table.playUntil((battle) => {
      while (opening.length <= battle.version) opening.push(follow(table, 'a', opening.length));
      return battle.version > 60;
    });
    const readers = await Promise.all(opening);
    await table.referee('PUT', '/outcome', { winner: 'a' }).expect(200);

    expect(readers.length).toBeGreaterThan(60);
    for (const [after, reader] of readers.entries()) {
      await reader.reach(version + 1);
      expect(reader.seqs).toEqual(range(after + 1, version + 1));
    }
  });

  test('two streams on one token both work, and closing one leaves the other', async () => {
    const table = await exaltedBattle(service);
    const [phone, laptop] = [await follow(table, 'a'), await follow(table, 'a')];
    await table.order('1/tactics/a').expect(200);
    expect(await phone.reach(2)).toEqual(await laptop.reach(2));

    phone.close();
    await until(async () => (await openStreams()) === 1);
    const { body } = await table.order('1/tactics/b').expect(200);
    await laptop.reach(body.version);
  });

  test('it stays open after the battle ends, and carries a rewind', async () => {
    const table = await exaltedBattle(service);
    const reader = await follow(table, 'spectator');
    await table.referee('PUT', '/outcome', { winner: 'a' }).expect(200);
    await reader.reach(2);
    await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' }).expect(200);

    expect(await table.events()).toMatchObject(await reader.reach(3));
  });

  test.each([
    ['spectator', { role: 'spectator' }],
    ['a', { role: 'army', army: 'a' }],
  ])('replacing the token of %s ends its streams and no others', async (seat, request) => {
    const table = await exaltedBattle(service);
    const [revoked, other] = [await follow(table, seat), await follow(table, 'b')];
    await revoked.reach(1);
    await table.referee('POST', '/tokens', request).expect(200);
    await table.order('1/tactics/b').expect(200);

    expect((await revoked.end()).seqs).toEqual([1]);
    await other.reach(3);
    const again = await follow(table, seat);
    expect((await again.end()).refusal.code).toBe('unauthenticated');
  });

  test("the game master's old stream lasts until the new token is first used", async () => {
    const table = await exaltedBattle(service);
    const old = await follow(table, 'gm');
    const { body } = await table.referee('POST', '/tokens', { role: 'gm' }).expect(200);
    await old.reach(2);

    const fresh = await followBy(service, table.id, { token: body.token });
    await fresh.reach(2);
    expect((await old.end()).seqs).toEqual([1, 2]);
  });

  test('deleting the battle ends it', async () => {
    const table = await exaltedBattle(service);
    const reader = await follow(table, 'gm');
    await reader.reach(1);
    await table.referee('DELETE', '').expect(204);

    expect(await reader.end()).toMatchObject({ seqs: [1], refusal: null });
    const again = await follow(table, 'gm');
    expect((await again.end()).refusal.code).toBe('not_found');
  });

  test.each([
    ['no token', () => ({}), 'unauthenticated'],
    ['a made-up token', () => ({ token: 'guess' }), 'unauthenticated'],
    ["another battle's token", (_table, other) => other.as('gm'), 'unauthenticated'],
    ['a negative cursor', (table) => table.as('a', { after: -1 }), 'invalid_input'],
    ['a fractional cursor', (table) => table.as('a', { after: 1.5 }), 'invalid_input'],
    ['a huge cursor', (table) => table.as('a', { after: 2 ** 31 }), 'invalid_input'],
  ])('%s is refused', async (_case, caller, code) => {
    const [table, other] = [await exaltedBattle(service), await exaltedBattle(service)];
    const reader = await followBy(service, table.id, caller(table, other));

    expect(await reader.end()).toMatchObject({ events: [], refusal: { code } });
  });

  test('a battle takes 200 streams of both kinds together, and another once one closes', async () => {
    const [table, other] = [await exaltedBattle(service), await exaltedBattle(service)];
    const socket = await openSocket(service);
    const subscriptions = range(1, 190).map(() =>
      socket.subscribe({ id: table.id, ...table.as('a') }),
    );
    const streams = await Promise.all(
      range(1, 10).map(() => followByStream(service, table.id, table.as('b'))),
    );
    for (const reader of [...subscriptions, ...streams]) await reader.reach(1);

    const refused = await follow(table, 'gm');
    expect((await refused.end()).refusal.code).toBe('rate_limited');
    expect(Number(refused.headers?.['retry-after'] ?? refused.refusal.retryAfter)).toBe(10);

    subscriptions[0].close();
    await until(async () => (await openStreams()) === 199);
    const admitted = [await follow(table, 'gm'), await follow(other, 'gm')];
    for (const reader of admitted) await reader.reach(1);
  });

  test('readers that leave at once give their places back', async () => {
    const table = await exaltedBattle(service);
    await Promise.all(range(1, 20).map(async () => (await follow(table, 'a')).close()));
    const last = await follow(table, 'a');
    await last.reach(1);

    await expect(until(async () => (await openStreams()) === 1)).resolves.toBe(true);
  });
});
