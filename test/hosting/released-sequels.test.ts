import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from '@jest/globals';
import { built } from '../support/built.js';
import { newDatabase, restoreRelease } from '../support/database.js';
import { MAIN, runNode } from '../support/process.js';
import { RELEASES, releasedJson, releasedPath, releasedText } from '../support/releases.js';
import { Service } from '../support/service.js';

const { createClient, createLocalClient } = await built('local/index.js');
const { MemoryStore } = await built('local/shelf.js');

const cleanUps = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function inTheDatabase(release) {
  const database = await newDatabase();
  cleanUps.push(() => database.drop());
  await restoreRelease(release, database.url);
  const service = await new Service().start({ DATABASE_URL: database.url });
  cleanUps.push(() => service.stop());
  return [createClient({ baseUrl: service.url }), releasedJson(release, 'sequels.json')];
}

function onADevice(release) {
  const { items, ...frozen } = releasedJson(release, 'local.json');
  const store = new MemoryStore();
  for (const [key, text] of Object.entries(items)) store.setItem(key, text);
  return [createLocalClient({ store }), frozen];
}

async function inASavedFile(release) {
  const client = createLocalClient();
  await client.openCampaign(releasedText(release, 'offline-save.json'));
  return [client, releasedJson(release, 'local.json')];
}

async function verify(exported) {
  const folder = mkdtempSync(join(tmpdir(), 'warcouncil-'));
  cleanUps.push(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'export.json'), JSON.stringify(exported));
  return runNode([MAIN, 'verify', join(folder, 'export.json')]);
}

const withoutWords = (value) =>
  JSON.parse(JSON.stringify(value, (key, part) => (key === 'summary' ? undefined : part)));

const WITH_SEQUELS = RELEASES.filter((name) => existsSync(releasedPath(name, 'sequels.json')));

describe.each(WITH_SEQUELS)('the battle and sequel that %s stored', (release) => {
  test.each([
    ['in the database', inTheDatabase],
    ['on a device', onADevice],
    ['in a saved file', inASavedFile],
  ])('open whole %s, and play on under the same tokens', async (_where, open) => {
    const [client, { tokens, exports, campaign, seat }] = await open(release);
    const [first, second] = exports.map(({ battle }) => client.battle(battle.id, tokens.gm));
    const seated = (index, { token }) => client.battle(exports[index].battle.id, token);

    for (const [index, { battle, events }] of exports.entries()) {
      const exported = await [first, second][index].export();
      expect(exported).toMatchObject({ battle: withoutWords(battle), events });
    }
    expect(await second.campaign()).toMatchObject(withoutWords(campaign));
    expect(campaign.heroes).toMatchObject([
      { key: 'jade', condition: 'wounded' },
      { key: 'swan' },
      { key: 'ash', condition: 'down' },
      { key: 'reed', condition: 'fit' },
    ]);
    expect(await seated(1, tokens.armies.at(-1)).seat()).toMatchObject(seat);
    expect(await seated(0, tokens.heroes.at(-1)).seat()).toMatchObject({ role: 'spectator' });

    await seated(1, tokens.heroes[0]).markReady(1);
    expect(await second.markReady(1)).toMatchObject({ round: 2 });
    const rewound = await second.rewind({ round: 1, phase: 'attack' });
    expect(rewound).toMatchObject({ round: 1, armies: withoutWords(exports[1].battle.armies) });

    const { fairness } = await first.concede('b');
    expect(fairness.earlier).toMatchObject([{ seed: 'frozen' }]);
    expect(await verify(await first.export())).toMatchObject({ status: 0 });
  });
});
