// Writes test/released/VERSION: what this release publishes and stores, for every later one to be
// tested against. It takes the URL of an empty PostgreSQL database, and needs pg_dump.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { createApp } from '../dist/app.module.js';
import { createClient, createLocalClient } from '../dist/local/index.js';
import { Config } from '../dist/platform/config.js';
import { createLogger } from '../dist/platform/logger.js';
import { VERSION } from '../dist/platform/package.js';
import { battlesInEveryPhase } from './freeze-release/battles.js';
import { campaign } from './freeze-release/campaign.js';
import { diceOfSomeSeeds } from './freeze-release/dice.js';
import { sequels } from './freeze-release/sequels.js';

const [postgresUrl] = process.argv.slice(2);
if (!postgresUrl) throw new Error('Give the URL of an empty PostgreSQL database.');

const folder = `test/released/${VERSION}`;
const sqliteUrl = `sqlite:${folder}/battles.sqlite`;
const apiKey = 'not-a-secret';
const campaignKey = 'nor-is-this';
const apiKeys = `fixtures:${apiKey},campaign:${campaignKey}`;
const freeze = (file, value) => writeFileSync(`${folder}/${file}`, `${JSON.stringify(value)}\n`);

// This fails if the folder exists: what a release froze is never written again.
mkdirSync(folder);
const config = new Config({
  DATABASE_URL: sqliteUrl,
  API_KEYS: apiKeys,
  WEBHOOK_ALLOW: '127.0.0.1',
});
const app = await createApp(config, createLogger('warn'));
await app.listen(0, '127.0.0.1');
const url = await app.getUrl();

async function call(method, path, body, headers) {
  const response = await fetch(url + path, {
    method,
    headers: { 'content-type': 'application/json', 'x-api-key': apiKey, ...headers },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

const battles = await battlesInEveryPhase(call);
freeze('battles.json', { apiKeys, apiKey, battles });
for (const { battle } of battles.filter(({ battle }) => battle.outcome)) {
  freeze(`export-${battle.ruleset}.json`, await call('GET', `/v1/battles/${battle.id}/export`));
}
freeze('dice.json', await diceOfSomeSeeds(call));
freeze('sequels.json', await sequels(createClient({ baseUrl: url, apiKey: campaignKey })));
const callCampaign = (method, path, body, headers) =>
  call(method, path, body, { 'x-api-key': campaignKey, ...headers });
freeze('campaign.json', { apiKey: campaignKey, ...(await campaign(callCampaign)) });
await app.close();

const items = {};
const local = createLocalClient({
  store: {
    getItem: (key) => items[key],
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => delete items[key],
  },
});
const onDevice = await sequels(local);
freeze('local.json', { ...onDevice, items });
// With the seats as the offline page names them.
const { gm, spectator, armies, heroes } = onDevice.tokens;
const keyring = Object.fromEntries([
  ...Object.entries({ gm, spectator }),
  ...armies.map(({ army, token }) => [`army-${army}`, token]),
  ...heroes.map(({ hero, token }) => [`hero-${hero}`, token]),
]);
const saved = await local.saveCampaign(onDevice.campaign.id, { keyring });
writeFileSync(`${folder}/offline-save.json`, saved);

execFileSync(process.execPath, ['dist/main.js', 'copy', sqliteUrl, postgresUrl]);
const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-acl', postgresUrl]);
// Without psql's own commands it is plain SQL, which the tests can restore with no psql.
writeFileSync(`${folder}/battles.sql`, String(dump).replace(/^\\.*\n/gm, ''));
for (const file of ['openapi.json', 'schema.graphql'])
  copyFileSync(`openapi/${file}`, `${folder}/${file}`);
