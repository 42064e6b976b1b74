import { describe, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { exaltedBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { built } from '../support/built.js';
import { addWebhook, ALLOW_LOOPBACK, answering, newReceiver } from '../support/receiver.js';
import { Service, useService } from '../support/service.js';
import { until } from '../support/until.js';

const { Schedule } = await built('battles/schedule/schedule.js');
const { copyBattles } = await built('storage/copy.js');
const { Database } = await built('storage/database.js');

const service = useService(ALLOW_LOOPBACK);

const eventsAt = ({ requests }) => requests.flatMap(({ json }) => json.data.events);
const note = (table, text = 'Rain') => table.referee('POST', '/notes', { text }).expect(200);
const hang = () => {};

async function hooked(answer, api = service) {
  const [table, receiver] = [await exaltedBattle(api), await newReceiver(answer)];
  return { table, receiver, webhook: await addWebhook(table, { url: receiver.url }) };
}

async function withService(environment, work) {
  const other = await new Service().start(environment);
  await work(other).finally(() => other.stop());
}

describe.each(bothApis(service))('in %s', (_name, api) => {
  test('a webhook is added, listed, tested and removed, and the battle shows none of it', async () => {
    const { table, receiver, webhook } = await hooked(undefined, api);
    const { id, secret } = webhook;
    const host = `127.0.0.1:${receiver.port}`;
    expect(await table.read('/webhooks', 'gm')).toEqual({
      webhooks: [
        { id, format: 'standard', host, status: 'active', deliveredSeq: 1, lastError: null },
      ],
    });

    expect(await webhook.test()).toEqual({ delivered: true, error: null });
    const [{ body, headers }] = receiver.requests;
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({
      type: 'webhook.test',
      data: { battle: table.created, events: [] },
    });

    expect((await table.referee('DELETE', webhook.path).expect(200)).body).toEqual(table.created);
    expect(await table.read('/webhooks', 'gm')).toEqual({ webhooks: [] });
    expect(await table.referee('DELETE', webhook.path)).toMatchObject(refusal('not_found'));
  });

  test('a retry gets the same webhook and secret, and a sixth is refused', async () => {
    const [table, { url }] = [await exaltedBattle(api), await newReceiver()];
    const add = (key) => table.referee('POST', '/webhooks', { url }, { key });
    const first = await add('1').expect(201);
    for (const key of '2345') await add(key).expect(201);

    expect((await add('1').expect(201)).body).toEqual(first.body);
    expect(await add('6')).toMatchObject(refusal('invalid_input'));
  });

  test.each([
    ['url', { url: 'the-secret-path' }],
    ['url', { url: 'file:///the-secret-path' }],
    ['url', { url: 'http://unknown.test/the-secret-path' }],
    ['after', { after: 2 }],
    ['format', { url: 'https://discord.com/api/webhooks/100000000000000009/the-secret-path' }],
    ['mentions', { mentions: [{ army: 'a', userId: '1' }] }],
    ['mentions.0.army', { format: 'discord', mentions: [{ army: 'c', userId: '1' }] }],
    ['mentions.0.army', { format: 'discord', mentions: [{ userId: '1' }] }],
    ['mentions.0.hero', { format: 'discord', mentions: [{ hero: 'a', userId: '1' }] }],
    ['mentions.0.role', { format: 'discord', mentions: [{ role: 'army', userId: '1' }] }],
    ['mentions.0.role', { format: 'discord', mentions: [{ army: 'a', role: 'gm', userId: '1' }] }],
    ['mentions.0.userId', { format: 'discord', mentions: [{ army: 'a', userId: '@everyone' }] }],
  ])('%s is refused in %j', async (field, setup) => {
    const table = await exaltedBattle(api);
    const url = 'https://unknown.test/the-secret-path';
    const reply = await table.referee('POST', '/webhooks', { url, ...setup });

    expect(reply).toMatchObject(refusal('invalid_input', field));
    expect(JSON.stringify(reply.body)).not.toContain('the-secret-path');
  });

  test("another battle's webhook is not found", async () => {
    const [{ webhook }, other] = [await hooked(undefined, api), await exaltedBattle(api)];
    expect(await other.referee('POST', `${webhook.path}/test`)).toMatchObject(refusal('not_found'));
    expect(await other.referee('DELETE', webhook.path)).toMatchObject(refusal('not_found'));
  });
});

describe('deliveries', () => {
  test('carry a whole battle, each event once and in order, signed', async () => {
    const { table, receiver, webhook } = await hooked();
    const battle = await table.playUntil();
    const late = await newReceiver();
    const fromTheStart = await addWebhook(table, { url: late.url, after: 0 });
    await until(async () => (await webhook.isUpToDate()) && fromTheStart.isUpToDate());

    expect(eventsAt(receiver)).toEqual((await table.events()).slice(1));
    expect(eventsAt(late)).toEqual(await table.events());
    const letters = receiver.requests.map(({ body, headers }) =>
      new Webhook(webhook.secret).verify(body, headers),
    );
    expect(letters.at(-1)).toMatchObject({
      type: 'battle.events',
      timestamp: battle.updatedAt,
      data: { battle },
    });
    const [{ body, headers }] = receiver.requests;
    expect(() => new Webhook(fromTheStart.secret).verify(body, headers)).toThrow('signature');
  });

  test.concurrent(
    'are repeated under the same id after Retry-After, and later events wait',
    async () => {
      const { table, receiver, webhook } = await hooked(answering(503, { 'retry-after': 2 }));
      await note(table);
      expect(await until(async () => (await webhook.view()).lastError)).toContain('503');
      receiver.answer = answering(204);
      await note(table);
      await until(webhook.isUpToDate);

      const [failed, repeated, next] = receiver.requests.slice(-3);
      expect(
        eventsAt(receiver)
          .map(({ seq }) => seq)
          .slice(-3),
      ).toEqual([2, 2, 3]);
      expect(repeated.at - failed.at).toBeGreaterThanOrEqual(2000);
      expect(repeated.headers['webhook-id']).toBe(failed.headers['webhook-id']);
      expect(next.headers['webhook-id']).not.toBe(failed.headers['webhook-id']);
      expect(await webhook.view()).toMatchObject({ status: 'active', lastError: null });
    },
  );

  test('that wait for a retry go at once after a test that works', async () => {
    const { table, receiver, webhook } = await hooked(answering(500, { 'retry-after': 3600 }));
    await note(table);
    const error = await until(async () => (await webhook.view()).lastError);
    expect(await webhook.test()).toEqual({ delivered: false, error });

    receiver.answer = answering(200);
    await webhook.test();
    await until(webhook.isUpToDate);
    expect(eventsAt(receiver)).toMatchObject([{ seq: 2 }, { seq: 2 }]);
  });

  test('keep a pause that a test was asked for', async () => {
    const { table, receiver, webhook } = await hooked(answering(429, { 'retry-after': 3600 }));
    await webhook.test();
    const witness = await addWebhook(table, { url: (await newReceiver()).url });
    await note(table);
    await until(witness.isUpToDate);
    expect(receiver.requests).toHaveLength(1);
  });

  test.each([
    ['a 410', 410, null],
    ['three days of failure', 500, Date.now() - 3 * 86_400_000],
  ])('end for good after %s', async (_cause, status, since) => {
    const { table, receiver, webhook } = await hooked(answering(status));
    await service.app
      .get(Database)
      .transaction((db) =>
        db
          .updateTable('warcouncil_webhooks')
          .set({ failing_since: since })
          .where('id', '=', webhook.id)
          .execute(),
      );
    await note(table);
    await until(async () => (await webhook.view()).status === 'disabled');

    const witness = await addWebhook(table, { url: (await newReceiver()).url });
    await note(table);
    await until(witness.isUpToDate);
    expect(await webhook.test()).toEqual({
      delivered: false,
      error: expect.stringContaining(`${status}`),
    });
    expect(receiver.requests).toHaveLength(1);
  });

  test('follow no redirect', async () => {
    const elsewhere = await newReceiver();
    const { webhook } = await hooked(answering(307, { location: elsewhere.url }));
    expect((await webhook.test()).error).toContain('Redirects are not followed');
    expect(elsewhere.connections).toBe(0);
  });

  test('read only the start of an endless answer', async () => {
    const { webhook } = await hooked((response) => response.write('x'.repeat(100_000)));
    expect(await webhook.test()).toEqual({ delivered: true, error: null });
  });

  test('wait for no other receiver', async () => {
    const { table, receiver: hanging, webhook: stuck } = await hooked(hang);
    const webhook = await addWebhook(table, { url: (await newReceiver()).url });
    await note(table);
    await until(() => hanging.requests.length);
    await note(table);
    await until(webhook.isUpToDate);

    expect(await stuck.view()).toMatchObject({ deliveredSeq: 1, lastError: null });
    await table.referee('DELETE', '').expect(204);
  });

  test('leave the URL and the secret in no record, log or metric', async () => {
    const { table, webhook } = await hooked((response, { url }) =>
      response.writeHead(500, url).end(url),
    );
    await note(table);
    await until(async () => (await webhook.view()).lastError);
    const paths = [
      ...['', '/webhooks', '/export', '/report'].map((end) => table.path + end),
      '/metrics',
    ];
    const replies = await Promise.all(
      paths.map((path) => service.get(path, table.as('gm')).expect(200)),
    );
    const shown = [...replies.map(({ text }) => text), ...service.logs].join();

    expect(shown).not.toContain('the-secret-path');
    expect(shown).not.toContain(webhook.secret);
  });
});

describe('another process', () => {
  test('shares the work, and each event still goes once', () =>
    withService({ ...ALLOW_LOOPBACK, DATABASE_URL: service.databaseUrl }, async (other) => {
      const { table, receiver, webhook } = await hooked();
      for (let count = 0; count < 20; count++) {
        await Promise.all([
          note(table),
          other.post(`${table.path}/notes`, { text: 'Sun' }, table.as('a')),
        ]);
      }
      await until(webhook.isUpToDate);
      expect(eventsAt(receiver)).toEqual((await table.events()).slice(1));
    }));

  test('takes over a delivery from one that stops, and from one whose lease runs out', async () => {
    const receiver = await newReceiver(hang);
    const leased = {
      lease: 'of a dead process',
      due_at: Date.now(),
      logged_seq: 1,
      delivered_seq: 0,
    };
    await withService({ ...ALLOW_LOOPBACK, DATABASE_URL: service.databaseUrl }, async (other) => {
      const table = await exaltedBattle(other);
      await addWebhook(table, { url: receiver.url, after: 0 });
      await until(() => receiver.requests.length);
    });
    receiver.answer = answering(200);
    const { receiver: orphan, webhook } = await hooked();
    await service.app
      .get(Database)
      .transaction((db) =>
        db.updateTable('warcouncil_webhooks').set(leased).where('id', '=', webhook.id).execute(),
      );
    service.app.get(Schedule).nudge('deliveries');
    await until(async () => receiver.requests.length > 1 && webhook.isUpToDate());

    expect(eventsAt(receiver)).toMatchObject([{ seq: 1 }, { seq: 1 }]);
    expect(eventsAt(orphan)).toMatchObject([{ seq: 1 }]);
  });

  test('on a copy of the store goes on from the same cursor, with the same secret', () =>
    withService(ALLOW_LOOPBACK, (source) =>
      withService(ALLOW_LOOPBACK, async (target) => {
        const { table, receiver, webhook } = await hooked(undefined, source);
        await copyBattles(source.app.get(Database), target.app.get(Database));
        table.api = target;
        await note(table);
        const { body, headers } = await until(() => receiver.requests[0]);
        expect(new Webhook(webhook.secret).verify(body, headers).data.events).toMatchObject([
          { seq: 2 },
        ]);
      }),
    ));
});

describe('a host', () => {
  test('that allows no private address calls none, also where a name comes to lead to one', () =>
    withService({}, async (strict) => {
      const [table, receiver] = [await exaltedBattle(strict), await newReceiver()];
      const named = `https://app.test:${receiver.port}/`;
      const webhook = await addWebhook(table, { url: named });
      expect((await webhook.test()).error).toBe("The receiver's name was not found.");

      strict.names['app.test'] = '127.0.0.1';
      expect((await webhook.test()).error).toContain('must be https to a public address');
      for (const url of [named, receiver.url, receiver.url.replace('http', 'https')]) {
        expect(await table.referee('POST', '/webhooks', { url })).toMatchObject(
          refusal('invalid_input', 'url'),
        );
      }

      // As if the address had been allowed when the webhook was added.
      await strict.app
        .get(Database)
        .transaction((db) =>
          db.updateTable('warcouncil_webhooks').set({ url: receiver.url }).execute(),
        );
      expect((await webhook.test()).error).toContain('must be https to a public address');
      expect(receiver.connections).toBe(0);
    }));

  test('that allows one calls it by its name too', async () => {
    const [table, { port }] = [await exaltedBattle(service), await newReceiver()];
    service.names['app.test'] = '127.0.0.1';
    const webhook = await addWebhook(table, { url: `http://app.test:${port}/` });
    expect(await webhook.test()).toEqual({ delivered: true, error: null });
  });

  test('with WEBHOOKS=off takes none, and calls none that it has', () =>
    withService(
      { ...ALLOW_LOOPBACK, WEBHOOKS: 'off', DATABASE_URL: service.databaseUrl },
      async (off) => {
        const { table, receiver, webhook } = await hooked();
        table.api = off;
        expect(await table.referee('POST', '/webhooks', { url: receiver.url })).toMatchObject(
          refusal('invalid_input', 'url'),
        );
        expect(await webhook.test()).toMatchObject({ delivered: false });
        expect(receiver.connections).toBe(0);
      },
    ));
});
