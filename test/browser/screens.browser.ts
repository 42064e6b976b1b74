import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { SIEGE, SKIRMISH } from './support/armies.js';
import { useTable } from './support/browser.js';
import { inspect } from './support/inspect.js';
import {
  button,
  channel,
  confirm,
  draft,
  field,
  heading,
  link,
  linkFor,
  orderForm,
  pool,
  region,
  seal,
  press,
  type,
  sees,
  typeDice,
  verdict,
} from './support/moves.js';

const table = useTable();

const unfold = (page) =>
  page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));

async function inspectView(page, view, name) {
  await link(page, view).click();
  await page.locator('nav [aria-current]', { hasText: view }).waitFor();
  await inspect(page, name);
}

test('no class heads rules in two style sheets, so one screen’s cannot restyle another', () => {
  const sheets = readdirSync('web/table', { recursive: true }).filter((name) =>
    /\.css$/.test(name),
  );
  const owners = new Map();
  for (const sheet of sheets) {
    const css = readFileSync(`web/table/${sheet}`, 'utf8').replace(/^@media.*?^}/gms, (block) =>
      block.replace(/^ {2}/gm, ''),
    );
    for (const [name] of css.matchAll(/^\.[\w-]+/gm)) {
      expect([name, owners.get(name) ?? sheet]).toEqual([name, sheet]);
      owners.set(name, sheet);
    }
  }
  expect(owners.get('.sheet')).toBe('look/page.css');
});

test('the screens before a battle', async () => {
  const page = await table.visit();
  await heading(page, 'The war table').waitFor();
  await inspect(page, 'home');

  await link(page, 'Quick rolls').click();
  for (const name of ['Exalted Casualty roll', 'OpenQuest check']) {
    await button(page.getByRole('form', { name }), 'Roll').click();
  }
  await inspect(page, 'rolls');

  await link(page, 'Warcouncil').click();
  await draft(page, 'OpenQuest', 'Alesia, 52 BC');
  await unfold(page);
  await inspect(page, 'setup-openquest');

  await link(page, 'Warcouncil').click();
  await draft(page, 'Exalted', 'The Pass of Sighs');
  await unfold(page);
  await inspect(page, 'setup-exalted');

  await button(page, 'Begin the battle').click();
  await linkFor(page, 'Spectator');
  await inspect(page, 'invite');
  await inspectView(page, 'Table', 'hot-seat');

  await link(page, 'Warcouncil').click();
  await button(page, 'Forget').click();
  await inspect(page, 'dialog');

  await page.goto(`${table.service.url}/#/nowhere`);
  await heading(page, 'Off the map').waitFor();
  await inspect(page, 'dead-end');
});

test('the screens of an Exalted battle', async () => {
  const links = await table.muster('exalted', SKIRMISH);
  const [page, enemy] = [await table.visit(links.millers), await table.visit(links.reavers)];

  async function play(phase, mine, theirs) {
    await orderForm(page, phase).waitFor();
    await typeDice(page, mine);
    await inspect(page, phase);
    await seal(page, phase);
    if (!theirs) return;
    await orderForm(enemy, phase).waitFor();
    await typeDice(enemy, theirs);
    await seal(enemy, phase);
  }

  await channel(page, 'Conviction +1 (1 left)');
  await play('tactics', pool(10, 10, 8), pool(10, 7));
  await button(orderForm(page, 'valor'), 'Advice').click();
  await play('valor', { 'Successes for Valor': 1 }, { 'Successes for Valor': 2 });
  await play('conviction', { 'Successes for Conviction': 2 }, { 'Successes for Conviction': 1 });
  await play('compassion', { 'Black dice': 1 });
  await play('temperance', {});

  await typeDice(page, { White: 10, 'Red 1': 4, 'Red 2': 2, 'Black 1': 10 });
  await play('casualty', { 'Extra 1': 3 }, { White: 5, 'Red 1': 7 });
  await play('objective', pool(9, 10));
  await inspect(page, 'sealed');

  await seal(enemy, 'objective');
  await verdict(page).waitFor();
  await inspect(page, 'victory');
  await inspectView(page, 'Chronicle', 'chronicle');
});

test('the screens of an OpenQuest battle', async () => {
  const page = await table.visit((await table.muster('openquest', SIEGE)).gm);
  await press(page, 'Command Garrison');
  await button(page, 'Add a heroic deed').click();
  await type(page, 'Heroic deed 1', 'A sally by night');
  await button(page, 'Add a circumstance').click();
  await type(page, 'Circumstance 1', 'Rain');
  await typeDice(page, { Percentile: 31 });
  await inspect(page, 'attack');
  await seal(page);

  for (const army of ['Knights', 'Levy']) {
    await press(page, `Command ${army}`);
    await typeDice(page, { Percentile: 72 });
    await seal(page);
  }
  await press(page, 'Command Levy');
  await inspect(page, 'morale');
  await inspectView(page, 'Referee', 'referee');

  await page.context().setOffline(true);
  await sees(page, 'The connection is lost');
  await inspectView(page, 'Chronicle', 'connection-lost');
});

test('a name full of markup shows as text, and breaks no screen', async () => {
  const MARKUP = `</h2><img src=x onerror="alert(1)"><script>alert(2)</script>&amp;${'W'.repeat(30)}`;
  const page = await table.visit();
  await draft(page, 'Exalted', 'Raid on the Salt Docks');
  await field(page, 'Name of the battle').fill(`${MARKUP}!`);
  for (const name of ['Army', 'Objective', 'Commander']) {
    await field(region(page, 'Army 1'), name).fill(MARKUP);
  }

  async function holds(name) {
    await sees(page, MARKUP);
    expect(await page.locator('main img, main script').count()).toBe(0);
    await inspect(page, `markup-${name}`);
  }

  await holds('setup');
  await button(page, 'Begin the battle').click();
  await linkFor(page, MARKUP);
  await holds('invite');
  await link(page, 'Referee').click();
  await field(page, 'What happened').fill(MARKUP);
  await holds('referee');
  await link(page, 'Table').click();
  await press(page, `Command ${MARKUP}`);
  await holds('table');
  expect(await page.title()).toContain(MARKUP);

  await link(page, 'Referee').click();
  await confirm(page, 'Concede');
  await link(page, 'Chronicle').click();
  await holds('chronicle');
  await link(page, 'Warcouncil').click();
  await holds('home');
});
