import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { SKIRMISH } from './support/armies.js';
import { HOME_NETWORK, OTHER_SITE, useTable } from './support/browser.js';
import {
  button,
  field,
  heading,
  link,
  linkFor,
  notices,
  playOut,
  region,
  sees,
  setUp,
  verdict,
  type,
} from './support/moves.js';

const table = useTable();
const PREFIX = '/games/war';

/** A site that serves Warcouncil under a path, and at its root a page that frames `?src=`. */
const site = createServer((incoming, outgoing) => {
  const { method, headers, url } = incoming;
  if (!url.startsWith(`${PREFIX}/`)) {
    const src = new URL(url, 'http://site').searchParams.get('src');
    outgoing.writeHead(src ? 200 : 404, { 'Content-Type': 'text/html' });
    outgoing.end(`<iframe src="${src}" width="420" height="800"
      sandbox="allow-scripts allow-forms allow-same-origin"></iframe>`);
    return;
  }
  const onward = request(table.service.url + url.slice(PREFIX.length), { method, headers });
  onward.on('response', (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)));
  onward.on('error', () => outgoing.destroy());
  outgoing.on('close', () => onward.destroy());
  incoming.pipe(onward);
});

beforeAll(() => once(site.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => site.close());

test('on a home network’s plain HTTP, a link is copied and a battle is played', async () => {
  const gm = await table.visit(`http://${HOME_NETWORK}:${table.service.port}`);
  const withheld = () => [isSecureContext, typeof crypto.randomUUID, typeof navigator.clipboard];
  expect(await gm.evaluate(withheld)).toEqual([false, 'undefined', 'undefined']);

  await setUp(gm, 'OpenQuest', 'Alone at the ford');
  await field(gm, 'Your seat').selectOption('Game master');
  await link(gm, 'Invite').click();
  const invitation = await linkFor(gm, 'Village levy');
  expect(await region(gm, 'Letting phones in').count()).toBe(0);
  await button(region(gm, 'Village levy'), 'Copy').click();
  await button(gm, 'Copied').waitFor();
  await link(gm, 'Referee').click();
  await field(gm, 'What happened').press('ControlOrMeta+V');
  expect(await field(gm, 'What happened').inputValue()).toBe(invitation);

  const player = await table.visit(`${invitation}).`, 'phone');
  await playOut(player);
  expect(await verdict(player).count()).toBe(1);
});

test('on loopback it explains how to let phones in, and its links follow', async () => {
  const gm = await table.visit();
  await setUp(gm, 'OpenQuest', 'Zama, 202 BC');
  await sees(region(gm, 'Letting phones in'), '--host 0.0.0.0');

  const address = `http://${HOME_NETWORK}:${table.service.port}/`;
  const box = 'This computer’s network address';
  for (const typed of ['192.168.1', '192,168,1,20', '10.0.0.2:99999', '0.0.0.0', 'my laptop']) {
    await type(gm, box, typed);
    await sees(gm, 'A phone cannot reach that');
    expect(await linkFor(gm, 'Spectator')).toContain(table.service.url);
  }
  await type(gm, box, 'https://tunnel.test/war');
  expect(await linkFor(gm, 'Spectator')).toMatch(/^https:\/\/tunnel\.test\/war\/#/);

  for (const typed of [` ${HOME_NETWORK} `, `${HOME_NETWORK}:${table.service.port}`, address]) {
    await type(gm, box, typed);
    expect((await linkFor(gm, 'Spectator')).split('#')[0]).toBe(address);
  }
  const phone = await table.visit(await linkFor(gm, 'Roman legions'), 'phone');
  await heading(phone, 'Your move: attack').waitFor();
});

test('it plays under a path prefix, framed by another site, with storage denied', async () => {
  const { port } = site.address();
  const address = `http://${HOME_NETWORK}:${port}${PREFIX}/`;
  const gm = await table.visit(address);
  await setUp(gm, 'OpenQuest', 'Alone at the ford');
  await field(gm, 'Your seat').selectOption('Game master');
  await link(gm, 'Invite').click();
  const invitation = await linkFor(gm, 'Village levy');
  expect(invitation.split('#')[0]).toBe(address);

  const host = await table.visit('about:blank');
  await host.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  });
  await host.goto(`http://${OTHER_SITE}:${port}/?src=${encodeURIComponent(invitation)}`);
  const frame = host.frameLocator('iframe');
  await sees(frame, 'This browser keeps nothing for this page');
  expect(await link(frame, 'API explorer').count()).toBe(0);
  await playOut(frame);
  expect(await verdict(frame).count()).toBe(1);
});

test('an address that names no seat leads each browser to its own', async () => {
  const { reavers } = await table.muster('exalted', SKIRMISH);
  const address = `${table.service.url}/#/battle/${reavers.split('/').at(-2)}`;
  const page = await table.visit(address, 'phone');
  await heading(page, 'You have no seat here').waitFor();

  await page.goto(reavers);
  await heading(page, 'Your move').waitFor();
  await page.goto(address);
  await page.waitForURL(/army-reavers/);
});

test('the table can go on a home screen, also under a path prefix', async () => {
  const address = `http://${HOME_NETWORK}:${site.address().port}${PREFIX}/`;
  const page = await table.visit(address);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Warcouncil', startUrl: address });
  const icon = await page.goto(manifest.icons[0].url);
  expect(icon.headers()['content-type']).toBe('image/png');
});

test('a dead or a foreign invitation says so, and leaves no notice behind', async () => {
  const { millers } = await table.muster('exalted', SKIRMISH);
  const page = await table.visit(`${millers}x`);
  await heading(page, 'This link no longer works').waitFor();
  await link(page, 'Back to the war table').click();
  await heading(page, 'The war table').waitFor();
  expect(await notices(page).innerText()).toBe('');

  const foreign = `https://elsewhere.test/#/join/${crypto.randomUUID()}/${millers.split('/').at(-1)}`;
  await field(page, 'Invited? Paste your link').fill(foreign);
  await button(page, 'Join').click();
  await sees(page, 'If the invitation names another host, open it there.');
});
