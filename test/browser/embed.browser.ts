import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { openQuestArmy } from '../support/battles.js';
import { until } from '../support/until.js';
import { OTHER_SITE, useTable } from './support/browser.js';
import { photograph } from './support/inspect.js';
import {
  confirm,
  field,
  heading,
  link,
  linkFor,
  press,
  region,
  sees,
  setUp,
} from './support/moves.js';

const table = useTable();

/** Frames `?src=`, and keeps what it is told. */
const site = createServer(({ url }, response) => {
  const src = new URL(url, 'http://site').searchParams.get('src');
  response.setHeader('Content-Type', 'text/html');
  response.end(`<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
    <iframe src="${src}" width="420" height="760"></iframe>`);
});

beforeAll(() => once(site.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => site.close());

const originOf = (host) => `http://${host}:${site.address().port}`;
const framing = (host, src) => `${originOf(host)}/?src=${encodeURIComponent(src)}`;
const say = (page, message) => page.evaluate((data) => frames[0].postMessage(data, '*'), message);
const heard = (page) => page.evaluate(() => window.heard);
const seatOf = (invitation) => invitation.split('/').slice(-2);

const muster = () =>
  table.muster('openquest', { name: 'The ford', armies: [openQuestArmy('a'), openQuestArmy('b')] });

test('Owlbear’s popover takes a pasted invitation, and keeps it', async () => {
  const { action } = await (await fetch(`${table.service.url}/owlbear/manifest.json`)).json();
  const { a } = await muster();
  const page = await table.visit(framing('127.0.0.1', `${action.popover}?obrref=cm9vbQ==`));
  const popover = page.frameLocator('iframe');
  const paste = async (text) => {
    await field(popover, 'Invited? Paste your link').fill(text);
    await field(popover, 'Invited? Paste your link').press('Enter');
  };
  await paste(table.service.url);
  await sees(popover, 'That is no invitation.');
  await photograph(page, 'owlbear');
  await paste(` Your seat: <${a}>. `);
  await heading(popover, 'Your move: attack').waitFor();

  await page.reload();
  await link(popover, 'The ford').click();
  await heading(popover, 'Your move: attack').waitFor();
  expect(await heard(page)).toEqual([]);
});

test('a host learns no token of a battle until it hands over the game master’s seat', async () => {
  const links = await muster();
  const [battle, spectator] = seatOf(links.spectator);
  // On one site, the frame shares the storage of the game master's own tab.
  const page = await table.visit(links.gm);
  await heading(page, 'The ford').waitFor();
  await page.goto(framing('127.0.0.1', `${table.service.url}/?host=${originOf('127.0.0.1')}`));
  const frame = page.frameLocator('iframe');
  await link(frame, 'The ford').waitFor();
  await setUp(frame, 'OpenQuest', 'Alone at the ford');
  await heading(frame, 'Your move: attack').waitFor();

  async function replaceLink(seat) {
    await link(frame, 'Invite').click();
    await confirm(region(frame, seat), 'Replace the link');
    await until(async () => (await linkFor(frame, seat)) !== links[seat]);
    return seatOf(await linkFor(frame, seat))[1];
  }

  await say(page, { type: 'warcouncil:open', battle, tokens: ['junk', spectator] });
  await heading(frame, /^The ford/).waitFor();
  await field(frame, 'Your seat').selectOption('Game master');
  await replaceLink('a');

  await say(page, { type: 'warcouncil:open', battle, tokens: [seatOf(links.gm)[1]] });
  await region(frame, 'Turn').waitFor();
  const fresh = await replaceLink('b');
  await page.waitForFunction(() => window.heard.length > 1);
  expect(await heard(page)).toEqual([
    { type: 'warcouncil:ready' },
    { type: 'warcouncil:seats', battle, tokens: { 'army-b': fresh } },
  ]);
});

test('the table neither hears nor tells a page that is not the host it was given', async () => {
  const src = `${table.service.url}/?host=${originOf(OTHER_SITE)}`;
  const page = await table.visit(framing('127.0.0.1', src));
  const frame = page.frameLocator('iframe');
  await heading(frame, 'The war table').waitFor();
  await say(page, { type: 'warcouncil:setup', ruleset: 'exalted', setup: { armies: [] } });
  await press(frame, 'Join');
  await sees(frame, 'That is no invitation.');
  expect(await heard(page)).toEqual([]);
});
