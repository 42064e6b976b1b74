import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { newDiscord } from '../support/discord.js';
import { addWebhook, ALLOW_LOOPBACK } from '../support/receiver.js';
import { useService } from '../support/service.js';
import { until } from '../support/until.js';

const { Schedule } = await built('battles/schedule/schedule.js');
const { Database } = await built('storage/database.js');

const service = useService({ ...ALLOW_LOOPBACK, PUBLIC_URL: 'https://war.test/council/' });

const note = (table, text = 'Rain') => table.referee('POST', '/notes', { text }).expect(200);

const rowOf = ({ id }) =>
  service.app
    .get(Database)
    .use((db) =>
      db.selectFrom('warcouncil_webhooks').selectAll().where('id', '=', id).executeTakeFirst(),
    );

async function setRow({ id }, changes) {
  await service.app
    .get(Database)
    .transaction((db) =>
      db.updateTable('warcouncil_webhooks').set(changes).where('id', '=', id).execute(),
    );
  service.app.get(Schedule).nudge('deliveries');
}

/** Moves the times that a webhook keeps a minute into the past. */
async function aMinuteLater(webhook) {
  const { called, due_at } = await rowOf(webhook);
  await setRow(webhook, {
    called: called.replace(/\d{13}/g, (time) => time - 60_000),
    due_at: due_at && due_at - 60_000,
  });
}

/** Whether it has nothing to do within the next seconds. */
async function isAtRest(webhook) {
  const { lease, due_at, delivered_seq, logged_seq } = await rowOf(webhook);
  return !lease && delivered_seq === logged_seq && (due_at ?? Infinity) > Date.now() + 10_000;
}

describe('Discord', () => {
  const mentions = [
    { army: 'a', userId: '11' },
    { army: 'b', userId: '<@22>' },
  ];

  /** `after(reply)` waits for a command and its delivery, and gives the messages that it caused. */
  async function inChannel(table, { limits, ...setup } = {}) {
    const discord = await newDiscord(limits);
    const url = `${discord.url}?thread_id=7`;
    const webhook = await addWebhook(table, { url, format: 'discord', mentions, ...setup });
    let read = 0;
    async function after(command) {
      await command;
      await until(() => isAtRest(webhook));
      return discord.messages.slice(read, (read = discord.messages.length));
    }
    return { discord, webhook, after, url, first: await after() };
  }

  test('calls those who are awaited as it is added', async () => {
    const table = await exaltedBattle(service);
    await table.order('1/tactics/a');
    const { first } = await inChannel(table);
    expect(first).toEqual([{ content: expect.stringContaining('waiting for b.'), pings: ['22'] }]);
  });

  test('pings a solo player only once they have stayed away a minute', async () => {
    const armies = [exaltedArmy('a'), exaltedArmy('b', { doctrine: 'balanced' })];
    const table = await exaltedBattle(service, { seed: 'late', armies });
    const { webhook, after } = await inChannel(table);
    const round = await after(table.playUntil(({ round }) => round === 2));
    expect(round.length).toBeGreaterThan(0);
    expect(round.flatMap(({ pings }) => pings)).toEqual([]);
    expect(await after(note(table))).toMatchObject([{ pings: [] }]);

    expect(await after(aMinuteLater(webhook))).toEqual([
      { content: expect.stringMatching(/^\*\*Round 2, tactics/), pings: ['11'] },
    ]);
    expect(await after(aMinuteLater(webhook))).toEqual([]);
  });

  test('spares the player who opened a phase, whoever seals next', async () => {
    const table = await exaltedBattle(service, { seed: 'late' });
    const { webhook, after } = await inChannel(table);
    await table.order('1/tactics/a');
    await after(table.order('1/tactics/b'));
    expect(await after(table.order('1/valor/a'))).toEqual([]);
    expect(await after(aMinuteLater(webhook))).toMatchObject([{ pings: ['22'] }]);
  });

  test('takes the place of a webhook with the same URL, however it is spelt', async () => {
    const table = await exaltedBattle(service);
    const { discord, url } = await inChannel(table);
    const add = (url) => addWebhook(table, { url, format: 'discord' });
    const others = [];
    for (const thread of '1234') others.push(await add(`${discord.url}?thread_id=${thread}`));
    const again = await add(url.replace('/api/', '/api/v9/'));
    await until(() => isAtRest(again));

    expect((await table.read('/webhooks', 'gm')).webhooks).toMatchObject(
      [...others, again].map(({ id }) => ({ id, lastError: null })),
    );
  });

  test.each([
    [{ blockedWord: 'Rain' }, 'AutoMod'],
    [{ harmfulLink: 'Rain' }, 'harmful'],
    [{ locked: true }, 'locked'],
  ])('passes over a message that it refuses with %j, and says why', async (channel, why) => {
    const table = await exaltedBattle(service);
    const { discord, webhook, after } = await inChannel(table);
    Object.assign(discord, channel);
    expect(await after(note(table))).toEqual([]);
    expect((await webhook.view()).lastError).toContain(why);

    discord.locked = false;
    expect(await after(note(table, 'Sun'))).toHaveLength(1);
    expect(await webhook.view()).toMatchObject({ status: 'active', lastError: null });
    expect(discord.statuses).toHaveLength(3);
  });

  test('says that a forum needs a thread', async () => {
    const [table, discord] = [await exaltedBattle(service), await newDiscord()];
    discord.forum = true;
    const webhook = await addWebhook(table, { url: discord.url, format: 'discord' });
    expect((await webhook.test()).error).toContain('needs a thread_id');
  });

  test('still calls a player when it refuses the news', async () => {
    const table = await exaltedBattle(service, { seed: 'late' });
    const { discord, after } = await inChannel(table);
    discord.blockedWord = 'rolled';
    await table.order('1/tactics/a');
    expect(await after(table.order('1/tactics/b'))).toEqual([
      { content: expect.stringMatching(/^\*\*Round 1, valor/), pings: ['11'] },
    ]);
  });

  test('tells a copied row its battle from the start, whoever its mentions name', async () => {
    const table = await exaltedBattle(service);
    const { webhook, after } = await inChannel(table);
    const strangers = [
      { army: 'c', userId: '33' },
      { hero: 'b', userId: '44' },
    ];
    const copied = {
      mentions: JSON.stringify([mentions[0], ...strangers]),
      delivered_seq: 0,
      called: '[]',
      due_at: Date.now(),
    };
    const [{ summary }] = await table.events();
    expect(await after(setRow(webhook, copied))).toEqual([
      { content: expect.stringContaining(summary), pings: ['11'] },
    ]);
  });

  describe('under a general', () => {
    const heroes = [
      { key: 'ilsa', name: 'Ilsa' },
      { key: 'bran', name: 'Bran' },
    ];
    const party = [
      { hero: 'ilsa', userId: '1' },
      { hero: 'bran', userId: '2' },
      { role: 'gm', userId: '9' },
    ];
    const ready = (table, hero) => table.act(hero, 'PUT', '/rounds/1/ready', {}).expect(200);

    async function withParty(setup) {
      const armies = [
        exaltedArmy('a', { doctrine: 'balanced', heroes }),
        exaltedArmy('b', { doctrine: 'balanced' }),
      ];
      const table = await exaltedBattle(service, { seed: 'late', armies, ...setup });
      return { table, ...(await inChannel(table, { mentions: party })) };
    }

    test('names and calls the heroes, and the last to be ready a minute later', async () => {
      const { table, webhook, after, first } = await withParty({ turnLimit: { seconds: 86_400 } });
      const waiting = 'waiting for Ilsa and Bran. Once one is ready, the rest have at most 1 day.';
      expect(first).toEqual([{ content: expect.stringContaining(waiting), pings: ['1', '2'] }]);
      expect(await after(ready(table, 'ilsa'))).toEqual([]);

      const round = await after(ready(table, 'bran'));
      expect(round.flatMap(({ pings }) => pings)).toEqual(['1']);
      expect(await after(aMinuteLater(webhook))).toMatchObject([{ pings: ['2'] }]);
    });

    test('calls the game master once only a ruling holds the round', async () => {
      const { table, after } = await withParty({ bonuses: 'ruled' });
      const deed = table.act('ilsa', 'POST', '/deeds', { text: 'Cuts the bridge' });
      expect(await after(deed)).toMatchObject([{ pings: [] }]);
      await after(ready(table, 'ilsa'));
      expect(await after(ready(table, 'bran'))).toEqual([
        { content: expect.stringContaining('waiting for the game master.'), pings: ['9'] },
      ]);
      expect(await after(note(table))).toMatchObject([{ pings: [] }]);
    });

    test('spares for a minute a game master who has just moved the round on', async () => {
      const { table, webhook, after } = await withParty();
      const pingsAfter = async (command) => (await after(command)).flatMap(({ pings }) => pings);
      await after(table.referee('PATCH', '/heroes/ilsa', { condition: 'down' }));

      expect(await pingsAfter(table.referee('DELETE', '/heroes/bran'))).toEqual(['9']);
      expect(await pingsAfter(ready(table, 'gm'))).toEqual([]);
      expect(await pingsAfter(aMinuteLater(webhook))).toEqual(['9']);
    });

    test('tells a wound by name', async () => {
      const { table, after } = await withParty({ stakes: 'perilous' });
      const deed = { text: 'Leaps the gorge', check: { dice: 8, difficulty: 20 } };
      const [{ content }] = await after(table.act('ilsa', 'POST', '/deeds', deed));
      expect(content).toContain('Ilsa is wounded.');
    });
  });

  test('hears of each reveal and of no sealed order, and calls each player once', async () => {
    const table = await exaltedBattle(service, { seed: 'late', turnLimit: { seconds: 86_400 } });
    const { discord, webhook, after } = await inChannel(table);
    expect(webhook.secret).toBeNull();
    expect(await after(table.order('1/tactics/a'))).toEqual([]);
    expect(await after(table.act('a', 'DELETE', '/rounds/1/tactics/a'))).toEqual([]);
    expect(await after(table.order('1/tactics/a'))).toEqual([]);

    const [reveal, ...more] = await after(table.order('1/tactics/b'));
    const rolls = (await table.events()).slice(-2).map(({ summary }) => summary);
    expect([reveal.pings, more]).toEqual([['11'], []]);
    expect(reveal.content.split('\n')).toEqual([
      ...rolls,
      '**Round 1, valor:** waiting for a and b. Once one has sealed, the rest have at most 1 day.',
      'Your turn: <@11>',
      `<https://war.test/council/#/battle/${table.id}>`,
    ]);
    expect(discord.requests[0].url).toContain('?thread_id=7&wait=true');

    expect(await after(aMinuteLater(webhook))).toMatchObject([{ pings: ['22'] }]);

    const { deadline } = (await table.order('1/valor/a')).body;
    const time = `waiting for b. Time runs out <t:${Math.floor(Date.parse(deadline) / 1000)}:R>`;
    expect(await after(note(table))).toEqual([
      { content: expect.stringContaining(time), pings: [] },
    ]);
    expect(await after(table.referee('DELETE', '/rounds/1/valor/a'))).toMatchObject([
      { pings: ['11'] },
    ]);
    const rewind = table.referee('POST', '/rewinds', { round: 1, phase: 'valor' });
    expect(await after(rewind)).toMatchObject([{ pings: ['11', '22'] }]);
  });

  test.concurrent(
    'is left alone as long as a 429 asks, and then calls nobody whose turn is taken',
    async () => {
      const table = await exaltedBattle(service, { seed: 'late' });
      const { discord, after } = await inChannel(table);
      discord.crowdedFor = 2000;
      await table.playUntil(({ phase, awaiting }) => phase === 'valor' && awaiting.length === 1);

      expect(await after()).toMatchObject([{ pings: [] }]);
      expect(discord.statuses).toEqual([200, 429, 200]);
    },
  );

  test('calls a player whose plan has run out, and not one whose plan goes on', async () => {
    const table = await exaltedBattle(service, { seed: 'late' });
    const { after } = await inChannel(table);
    const plan = { rounds: [{ round: 1, tactics: {}, valor: { successes: 0 } }] };
    expect(await after(table.act('a', 'PUT', '/armies/a/plan', plan).expect(200))).toEqual([]);
    expect(await after(table.order('1/tactics/b'))).toMatchObject([{ pings: [] }]);
    expect(await after(table.order('1/valor/b'))).toMatchObject([{ pings: ['11'] }]);
  });

  test.concurrent('hears of deeds and timeouts', async () => {
    const armies = [exaltedArmy('a', { heroes: [{ key: 'jade' }] }), exaltedArmy('b')];
    const table = await exaltedBattle(service, { armies, turnLimit: { seconds: 2 } });
    const { discord, after } = await inChannel(table);
    const deed = table.act('jade', 'POST', '/deeds', { text: 'Cuts the bridge' });
    expect(await after(deed)).toEqual([
      { content: expect.stringContaining('Cuts the bridge'), pings: [] },
    ]);

    await table.order('1/tactics/a').expect(200);
    expect((await until(() => discord.messages[2])).content).toMatch(/^b ran out of time/);
  });

  test('gets a long story whole and within its limits, with no 429', async () => {
    const armies = Array.from({ length: 32 }, (_, index) =>
      openQuestArmy(`k${index}`, { name: `${index} `.padEnd(100, '*'), side: `s${index % 2}` }),
    );
    const table = await openQuestBattle(service, { armies });
    const texts = ['x', 'y', 'z'].map((letter) => letter.repeat(600));
    for (const text of [...texts, '*'.repeat(1500)]) await note(table, text);
    const everyone = armies.map(({ key }, index) => ({
      army: key,
      userId: `${10 + index}`.padStart(20, '1'),
    }));
    const { discord, first: messages } = await inChannel(table, {
      after: 0,
      mentions: everyone,
      limits: { limit: 2 },
    });

    expect(new Set(discord.statuses)).toEqual(new Set([200]));
    expect(messages.map(({ content }) => content).join()).toMatch(RegExp(texts.join('.*'), 's'));
    expect(messages.flatMap(({ pings }) => pings)).toEqual(messages.at(-1).pings);
    expect(messages.at(-1).pings).toHaveLength(32);
  });

  test("shows players' words as text", async () => {
    const armies = [exaltedArmy('a', { name: '# **A** <@22>' }), exaltedArmy('b')];
    const table = await exaltedBattle(service, { armies });
    const { after } = await inChannel(table);
    const text = '@everyone\n[a](https://war.test) ||b||';
    const [{ content, pings }] = await after(table.act('a', 'POST', '/notes', { text }));

    expect(pings).toEqual([]);
    expect(content.split('\n').slice(0, 2)).toEqual([
      String.raw`\# \*\*A\*\* \<\@22\>: \@everyone \[a\](https\://war.test) \|\|b\|\|`,
      String.raw`**Round 1, tactics:** waiting for \# \*\*A\*\* \<\@22\> and b.`,
    ]);
  });

  test('is greeted with no ping, and never called again after a 404', async () => {
    const table = await exaltedBattle(service, { name: 'Thorns' });
    const { discord, webhook } = await inChannel(table);
    await webhook.test();
    expect(discord.messages.slice(1)).toEqual([
      { content: expect.stringContaining('Thorns'), pings: [] },
    ]);

    discord.deleted = true;
    await note(table);
    await until(async () => (await webhook.view()).status === 'disabled');
    expect(await webhook.test()).toEqual({
      delivered: false,
      error: 'The receiver answered 404 Not Found.',
    });
    expect(discord.statuses).toEqual([200, 200, 404]);
  });
});
