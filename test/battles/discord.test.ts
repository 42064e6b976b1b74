import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { newDiscord } from '../support/discord.js';
import { addWebhook, ALLOW_LOOPBACK } from '../support/receiver.js';
import { useService } from '../support/service.js';
import { until } from '../support/until.js';

const service = useService({ ...ALLOW_LOOPBACK, PUBLIC_URL: 'https://war.test/council/' });

const note = (table, text = 'Rain') => table.referee('POST', '/notes', { text }).expect(200);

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
      await until(webhook.isUpToDate);
      return discord.messages.slice(read, (read = discord.messages.length));
    }
    return { discord, webhook, after };
  }

  test('hears of each reveal and of no sealed order, and calls each player once', async () => {
    const table = await exaltedBattle(service, { seed: 'late', turnLimit: { seconds: 86_400 } });
    const { discord, webhook, after } = await inChannel(table);
    expect(webhook.secret).toBeNull();
    expect(await after(table.order('1/tactics/a'))).toEqual([]);
    expect(await after(table.act('a', 'DELETE', '/rounds/1/tactics/a'))).toEqual([]);
    expect(await after(table.order('1/tactics/a'))).toEqual([]);

    const [reveal, ...more] = await after(table.order('1/tactics/b'));
    const rolls = (await table.events()).slice(-2).map(({ summary }) => summary);
    expect([reveal.pings, more]).toEqual([['11', '22'], []]);
    expect(reveal.content.split('\n')).toEqual([
      ...rolls,
      '**Round 1, valor:** waiting for a and b. Once one has sealed, the rest have at most 1 day.',
      'Your turn: <@11> <@22>',
      `<https://war.test/council/#/battle/${table.id}>`,
    ]);
    expect(discord.requests[0].url).toContain('?thread_id=7&wait=true');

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

      expect(await after()).toMatchObject([{ pings: ['22'] }]);
      expect(discord.statuses).toEqual([429, 200]);
    },
  );

  test('calls a player whose plan has run out, and not one whose plan goes on', async () => {
    const table = await exaltedBattle(service, { seed: 'late' });
    const { after } = await inChannel(table);
    const plan = { rounds: [{ round: 1, tactics: {}, valor: { successes: 0 } }] };
    expect(await after(table.act('a', 'PUT', '/armies/a/plan', plan).expect(200))).toEqual([]);
    expect(await after(table.order('1/tactics/b'))).toMatchObject([{ pings: ['22'] }]);
    expect(await after(table.order('1/valor/b'))).toMatchObject([{ pings: ['11', '22'] }]);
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
    expect((await until(() => discord.messages[1])).content).toMatch(/^b ran out of time/);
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
    const { discord, after } = await inChannel(table, {
      after: 0,
      mentions: everyone,
      limits: { limit: 2 },
    });
    const messages = await after();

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
    expect(discord.messages).toEqual([{ content: expect.stringContaining('Thorns'), pings: [] }]);

    discord.deleted = true;
    await note(table);
    await until(async () => (await webhook.view()).status === 'disabled');
    expect(await webhook.test()).toEqual({
      delivered: false,
      error: 'The receiver answered 404 Not Found.',
    });
    expect(discord.statuses).toEqual([200, 404]);
  });
});
