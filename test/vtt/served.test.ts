import vm from 'node:vm';
import { describe, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import { chatLine, reportAsHtml } from '../../web/foundry/text.js';
import { exaltedArmy, exaltedBattle, openQuestBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { startProxy } from '../support/flaky-proxy.js';
import { useService } from '../support/service.js';

const { Config } = await built('platform/config.js');
const { VERSION } = await built('platform/package.js');
const { addressOf } = await built('vtt/vtt.controller.js');

const service = useService({ CORS_ORIGINS: 'https://elsewhere.example' });

test('/client.js can write to a battle from a page on plain HTTP, under a proxy’s path', async () => {
  // What such a page has: nothing of Node's, and no `crypto.randomUUID`.
  const context = vm.createContext({
    ...{ AbortController, FormData, Headers, Request, Response, TextDecoder, URL },
    ...{ clearTimeout, fetch, setTimeout },
    crypto: { getRandomValues: (array) => crypto.getRandomValues(array) },
  });
  const proxy = await startProxy(service.url);
  const url = `${proxy.url}/client.js`;
  const initializeImportMeta = (meta) => (meta.url = url);
  const source = await (await fetch(url)).text();
  const module = new vm.SourceTextModule(source, { context, initializeImportMeta });
  await module.link((name) => Promise.reject(new Error(`/client.js imports ${name}`)));
  await module.evaluate();

  const { id, tokens } = await exaltedBattle(service);
  const battle = await module.namespace.createClient().battle(id, tokens.a).concede('a');
  await proxy.stop();
  expect(battle.outcome.winner).toBe('b');
});

describe('the Foundry module', () => {
  test('has a manifest that names a zip, which holds that manifest and its script', async () => {
    const { body: manifest } = await service.get('/foundry/module.json').expect(200);
    expect(manifest).toMatchObject({
      id: 'warcouncil',
      version: VERSION,
      compatibility: { minimum: '13' },
      url: `${service.url}/`,
      manifest: `${service.url}/foundry/module.json`,
    });
    const download = await fetch(manifest.download);
    expect(download.headers.get('content-type')).toBe('application/zip');
    const files = unzipSync(new Uint8Array(await download.arrayBuffer()));
    expect(Object.keys(files)).toEqual(['module.json', ...manifest.esmodules, 'licenses.md']);
    expect(JSON.parse(Buffer.from(files['module.json']))).toEqual(manifest);
    const script = String(Buffer.from(files[manifest.esmodules[0]]));
    expect(new vm.SourceTextModule(script).dependencySpecifiers).toEqual([]);
  });

  test.each([
    [{ host: 'War.Example:8080' }, 'http://war.example:8080/'],
    [{ host: '[::1]:3000' }, 'http://[::1]:3000/'],
    [{ host: 'war.example:443', 'x-forwarded-proto': 'https' }, 'https://war.example/'],
    [{ host: 'war.example', 'x-forwarded-host': 'other.example' }, 'http://war.example/'],
  ])('asked for with %j is addressed to %s', async (headers, url) => {
    const reply = await service.get('/foundry/module.json', { headers }).expect(200);
    expect([reply.body.url, reply.headers['cache-control']]).toEqual([url, 'no-store']);
  });

  test.each(['war.example/path', 'user@war.example', 'a"b', 'war.example:99999'])(
    'is refused to the Host %s',
    async (host) => {
      const { body } = await service.get('/foundry/module.zip', { headers: { host } }).expect(400);
      expect(body.errors).toMatchObject([{ field: 'Host' }]);
    },
  );

  test('is addressed by PUBLIC_URL, whatever the request says', () => {
    const config = new Config({ PUBLIC_URL: 'https://example.com/war/' });
    expect(addressOf(config, { host: 'a"b', headers: {} })).toBe('https://example.com/war');
  });
});

test('Owlbear’s page may read its manifest and icon, whatever CORS_ORIGINS says', async () => {
  const headers = { origin: 'https://www.owlbear.rodeo' };
  const manifest = await service.get('/owlbear/manifest.json', { headers }).expect(200);
  const { manifest_version: format, action } = manifest.body;
  expect([format, action.popover]).toEqual([1, `${service.url}/`]);
  const icon = await fetch(action.icon, { headers });
  expect(icon.headers.get('content-type')).toMatch(/^image\/svg\+xml/);
  expect(icon.headers.get('access-control-allow-origin')).toBe('*');
  expect(manifest.headers['access-control-allow-origin']).toBe('*');
});

describe('a battle in Foundry’s chat and journal', () => {
  const totalOf = ({ terms }) =>
    terms
      .flatMap(({ results }) => results.filter(({ active }) => active))
      .reduce((sum, { count, result }) => sum + (count ?? result), 0);

  async function told(table) {
    await table.playUntil();
    const events = await table.events();
    const lines = events.flatMap((event) => chatLine(table.id, event) ?? []);
    return { lines, events: events.filter(({ type }) => type !== 'order_sealed') };
  }

  test.each([
    ['Exalted', exaltedBattle],
    ['OpenQuest', openQuestBattle],
  ])('has a line for each %s reveal, with the service’s own totals', async (_game, create) => {
    const { lines, events } = await told(await create(service, { seed: 'foundry' }));
    const totals = events.map(({ roll }) => roll?.kept ?? roll?.successes ?? roll?.roll ?? 0);
    expect(lines.map(totalOf)).toEqual(totals);
    expect(lines.at(-1).html).toBe(events.at(-1).summary);
    expect(new Set(lines.map(({ id }) => id)).size).toBe(events.length);
  });

  test('keeps a name as text', async () => {
    const name = '<img> [[1d6]] @Macro[x] [a](b) https://x.example';
    const table = await exaltedBattle(service, {
      armies: [exaltedArmy('a', { name }), exaltedArmy('b')],
    });
    const { lines } = await told(table);
    const { text: report } = await table.act('gm', 'GET', '/report');
    for (const html of [lines[0].html, reportAsHtml(report)]) {
      expect(html.replaceAll('\u200b', '')).toContain(name.replace('<img>', '&lt;img&gt;'));
      expect(html).not.toMatch(/<img|<a|\[\[|@Macro\[|https:\/\//);
    }
    expect(reportAsHtml(report)).toMatch(/<table>[^]*<h2>Round 1<\/h2>/);
  });
});
