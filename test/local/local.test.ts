import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, openQuestArmy } from '../support/battles.js';
import { built } from '../support/built.js';
import { until } from '../support/until.js';

const { createLocalClient } = await built('local/index.js');
const { FORMAT_VERSION } = await built('engine/battle.js');

const SETUP = { armies: [exaltedArmy('a'), exaltedArmy('b')], seed: 'kept' };
const TACTICS = { round: 1, phase: 'tactics' };

/** As AsyncStorage is. `beforeWrite` may throw. */
class Texts {
  beforeWrite = () => {};

  constructor(items = []) {
    this.items = new Map(items);
  }

  async getItem(key) {
    await new Promise(setImmediate);
    return this.items.get(key) ?? null;
  }

  async setItem(key, value) {
    this.beforeWrite(key, value);
    this.items.set(key, value);
  }

  async removeItem(key) {
    this.beforeWrite(key);
    this.items.delete(key);
  }
}

async function begun(store = new Texts()) {
  const client = createLocalClient({ store });
  const { battle, tokens } = await client.createExaltedBattle(SETUP);
  const gmOn = (other) => createLocalClient({ store: other }).battle(battle.id, tokens.gm);
  return { store, client, id: battle.id, tokens, gm: gmOn(store), gmOn };
}

async function writeNotes(gm, count) {
  for (let note = 0; note < count; note++) await gm.addNote(`${note} ${'Rain. '.repeat(80)}`);
}

describe('a change to the store', () => {
  const CHANGES = {
    'an order': ({ gm }) => gm.submit({ ...TACTICS, army: 'a' }),
    'a battle left to doctrines': async ({ gm }) => gm.patchArmy('a', { doctrine: 'balanced' }),
    'a sequel': ({ gm }) => gm.beginSequel(SETUP),
    'a deletion': ({ gm }) => gm.delete(),
    'a replacement by a file': ({ client }, file) => client.openCampaign(file, { replace: true }),
  };

  async function prepared() {
    const table = await begun();
    const file = await table.client.saveCampaign(table.id);
    await table.gm.patchArmy('b', { doctrine: 'balanced' });
    const saved = (store) =>
      createLocalClient({ store })
        .saveCampaign(table.id)
        .catch(({ code }) => code);
    return { table, file, saved, before: await saved(table.store) };
  }

  test.each(Object.keys(CHANGES))('is whole or absent after a crash in %s', async (change) => {
    const { table, file, saved, before } = await prepared();
    const crashes = [];
    table.store.beforeWrite = () => crashes.push(new Texts(table.store.items));
    await CHANGES[change](table, file);
    const after = await saved(table.store);

    expect(new Set(await Promise.all(crashes.map(saved)))).toEqual(new Set([before, after]));
    for (const store of crashes) {
      if ((await saved(store)) === 'not_found') continue;
      await table.gmOn(store).addNote('On we go');
      expect((await table.gmOn(store).export()).events.at(-1).summary).toContain('On we go');
    }
  });

  test.each(Object.keys(CHANGES))('changes nothing if the store fills up in %s', async (change) => {
    const { table, file, saved, before } = await prepared();
    const items = new Map(table.store.items);
    for (let room = 0; ; room++) {
      let left = room;
      table.store.beforeWrite = (_key, value) => {
        if (value !== undefined && left-- <= 0) throw new Error('Quota exceeded');
      };
      const error = await CHANGES[change](table, file).then(
        () => null,
        (thrown) => thrown,
      );
      if (!error) break;
      expect(error).toMatchObject({
        code: 'unavailable',
        message: expect.stringContaining('Quota'),
      });
      expect(table.store.items).toEqual(items);
    }
    expect(await saved(table.store)).not.toBe(before);
  });

  test('stands if the store fails only after writing it', async () => {
    const { store, gm } = await begun();
    store.beforeWrite = (key, value) => {
      if (!key.includes('campaign')) return;
      store.items.set(key, value);
      throw new Error('Timed out');
    };
    expect(await gm.addNote('Rain')).toEqual(await gm.get());
  });

  test('leaves no half-written item to take up room', async () => {
    const { store, gm } = await begun();
    const items = new Map(store.items);
    store.beforeWrite = (key, value) => {
      if (value === undefined) return;
      store.items.set(key, value.slice(0, 10));
      throw new Error('No space left');
    };
    await expect(gm.addNote('Rain')).rejects.toMatchObject({ code: 'unavailable' });
    expect(store.items).toEqual(items);
  });

  test('keeps no caller that aborts waiting for a slow store', async () => {
    const { store, gm } = await begun();
    const caller = new AbortController();
    let release;
    store.setItem = async (key, value) => {
      caller.abort('Enough');
      if (!release) await new Promise((resolve) => (release = resolve));
      store.items.set(key, value);
    };
    const outcome = gm.addNote('Rain', { signal: caller.signal }).catch((reason) => reason);
    await until(() => release);
    await new Promise(setImmediate);
    release();
    expect(await outcome).toBe('Enough');
    expect((await gm.events()).events.at(-1).text).toBe('Rain');
  });

  test('is taken in turn with those of another client', async () => {
    const { store, gm, gmOn } = await begun();
    const other = gmOn(Object.create(store));
    const notes = Array.from({ length: 20 }, (_, index) => `Note ${index}`);
    await Promise.all(notes.map((note, index) => (index % 2 ? gm : other).addNote(note)));
    const { events } = await gm.events({ after: 1 });
    expect(events.map(({ text }) => text).sort()).toEqual(notes.toSorted());
  });

  test('is heard by a stream on another handle of the store, as in another tab', async () => {
    const { store, gm, gmOn } = await begun();
    const updates = gmOn(Object.create(store)).watch();
    await updates.next();
    const battle = await gm.addNote('Rain');
    expect((await updates.next()).value.battle).toEqual(battle);
    await updates.return();
  });
});

describe('what is stored', () => {
  test('has a long log in pages, which an order neither reads nor rewrites', async () => {
    const { store, gm } = await begun();
    await gm.submit({ ...TACTICS, army: 'a' });
    await gm.submit({ ...TACTICS, army: 'b' });
    await writeNotes(gm, 100);
    expect(store.items.size).toBeGreaterThan(6);
    const { events, battle } = await gm.export();
    expect(events.map(({ seq }) => seq)).toEqual(
      Array.from({ length: battle.version }, (_, index) => index + 1),
    );
    expect(await gm.rewind(TACTICS)).toMatchObject(TACTICS);

    const read = new Set();
    store.getItem = (key) => read.add(key) && store.items.get(key);
    await gm.submit({ ...TACTICS, army: 'a' });
    // The name, the head, and the journal before and after.
    expect(read.size).toBe(4);
  });

  test('is all gone once a campaign is deleted', async () => {
    const { store, client, gm, tokens } = await begun();
    await writeNotes(gm, 40);
    const sequel = client.battle((await gm.beginSequel(SETUP)).battle.id, tokens.gm);
    await gm.delete();
    expect((await sequel.campaign()).battles).toHaveLength(1);
    await sequel.delete();
    expect([...store.items.keys()]).toEqual([]);
  });

  test('is refused by name, and left alone, if a later release wrote it', async () => {
    const { store, id, gm } = await begun();
    const key = `warcouncil/campaign/${id}`;
    store.items.set(key, JSON.stringify({ formatVersion: FORMAT_VERSION + 1 }));
    const items = new Map(store.items);
    await expect(gm.addNote('Rain')).rejects.toThrow(`in format ${FORMAT_VERSION + 1}`);
    expect(store.items).toEqual(items);
  });

  test('is named as damaged if an item is lost', async () => {
    const { store, id, gm } = await begun();
    store.items.delete(`warcouncil/${id}/0`);
    await expect(gm.get()).rejects.toThrow('is damaged');
  });

  test('is one battle for one creation key', async () => {
    const client = createLocalClient();
    const create = () => client.createExaltedBattle({ ...SETUP, creationKey: 'k'.repeat(32) });
    const [first, second] = await Promise.all([create(), create()]);
    expect(second).toEqual(first);
  });
});

describe('a saved campaign', () => {
  test('plays on in another store, with its tokens, sealed orders, keys and past', async () => {
    const { client, id, tokens, gm, gmOn } = await begun();
    await writeNotes(gm, 40);
    await gm.submit({ ...TACTICS, army: 'a' }, { bonusDice: 2 }, { idempotencyKey: 'once' });
    const { battle: sequel } = await gm.beginSequel(SETUP);
    const text = await client.saveCampaign(sequel.id, { tokens });

    const store = new Texts();
    const edited = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`;
    expect(await createLocalClient({ store }).openCampaign(edited)).toEqual({
      battleIds: [id, sequel.id],
      extra: { tokens },
    });
    expect(await gmOn(store).campaignReport()).toBe(await gm.campaignReport());
    async function playOn(seat) {
      await seat.submit({ ...TACTICS, army: 'a' }, {}, { idempotencyKey: 'once' });
      const { summary, armies } = await seat.submit({ ...TACTICS, army: 'b' });
      return [summary, armies, (await seat.rewind(TACTICS)).version];
    }
    expect(await playOn(gmOn(store))).toEqual(await playOn(gm));
  });

  test('overwrites later play only when told to', async () => {
    const { client, id, gm } = await begun();
    const [text, saved] = [await client.saveCampaign(id), await gm.get()];
    await client.openCampaign(text);
    const later = await gm.addNote('Rain');
    await expect(client.openCampaign(text)).rejects.toMatchObject({
      errors: [{ field: 'replace' }],
    });
    expect(await gm.get()).toEqual(later);
    await client.openCampaign(text, { replace: true });
    expect(await gm.get()).toEqual(saved);
  });

  test.each([
    ['journal', (id) => `warcouncil/${id}/0`],
    ['head', (id) => `warcouncil/campaign/${id}`],
  ])('restores a campaign whose %s is damaged', async (_part, keyOf) => {
    const { store, client, id, gm } = await begun();
    const [text, saved] = [await client.saveCampaign(id), await gm.get()];
    store.items.set(keyOf(id), store.items.get(keyOf(id)).slice(0, 40));
    await expect(gm.get()).rejects.toThrow('is damaged');
    await expect(client.openCampaign(text)).rejects.toMatchObject({
      errors: [{ field: 'replace' }],
    });
    await client.openCampaign(text, { replace: true });
    expect(await gm.get()).toEqual(saved);
  });

  test.each([
    ['damaged', (text) => text.slice(0, -40)],
    ['damaged', (text) => text.replace('"strength":1000', '"strength":9000')],
    ['not a saved Warcouncil campaign', () => ''],
    ['not a saved Warcouncil campaign', () => 'null'],
    ['not a saved Warcouncil campaign', () => '{"formatVersion":2,"battle":{},"events":[]}'],
    ['later release', (text) => text.replace(/"formatVersion":\d+/, '"formatVersion":99')],
  ])('is refused as "%s", and stores nothing', async (cause, spoil) => {
    const { client, id } = await begun();
    const store = new Texts();
    await expect(
      createLocalClient({ store }).openCampaign(spoil(await client.saveCampaign(id))),
    ).rejects.toMatchObject({
      name: 'WarcouncilError',
      code: 'invalid_input',
      message: expect.stringContaining(cause),
    });
    expect(store.items.size).toBe(0);
  });
});

test('webhooks and turn limits are refused', async () => {
  const { client, gm } = await begun();
  const timed = { ...SETUP, turnLimit: { seconds: 60 } };
  const calls = [
    client.createExaltedBattle(timed),
    gm.beginSequel(timed),
    gm.setTurnLimit(timed.turnLimit),
    gm.addWebhook({ url: 'https://hooks.test/' }),
    gm.webhooks(),
    gm.testWebhook('x'),
    gm.removeWebhook('x'),
  ];
  const errors = await Promise.all(calls.map((call) => call.catch((error) => error)));
  for (const { code, message } of errors)
    expect(`${code} ${message}`).toMatch(/^invalid_input .*server/);
});

test('a forecast lets timers run, and stops when its caller aborts', async () => {
  const armies = ['a', 'b'].map((key) => openQuestArmy(key, { doctrine: 'master' }));
  const caller = new AbortController();
  const forecast = createLocalClient().openQuestForecast({ armies, trials: 10_000 }, caller);
  let turns = 0;
  const ticking = setInterval(() => ++turns === 3 && caller.abort('Enough'));
  await expect(forecast.finally(() => clearInterval(ticking))).rejects.toBe('Enough');
});
