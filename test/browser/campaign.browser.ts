import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { newDiscord } from '../support/discord.js';
import { ALLOW_LOOPBACK } from '../support/receiver.js';
import { until } from '../support/until.js';
import { DUEL } from './support/armies.js';
import { inspect, photograph } from './support/inspect.js';
import {
  answered,
  button,
  choose,
  confirm,
  field,
  heading,
  isTold,
  link,
  linkFor,
  press,
  region,
  seal,
  sees,
  type,
  verdict,
} from './support/moves.js';
import { useOwnService } from './support/own-service.js';

const table = useOwnService(ALLOW_LOOPBACK);

const commander = { tactics: 30, influence: 100 };
const SIEGE = {
  name: 'The siege',
  stakes: 'perilous',
  armies: [
    {
      key: 'garrison',
      name: 'Garrison',
      strength: 3000,
      fortifications: true,
      commander,
      heroes: [
        { key: 'swan', name: 'Swan', condition: 'wounded' },
        { key: 'jade', name: 'Jade' },
      ],
    },
    {
      key: 'horde',
      name: 'Horde',
      strength: 9000,
      doctrine: 'master',
      commander: { ...commander, tactics: 5 },
    },
  ],
};

const idAt = (page) => page.url().split('/').at(-3);
const goesOn = (page) => region(page, 'The campaign goes on');
const shot = (page, name) => photograph(page, `campaign-${name}`, { fullPage: true });

/** The first link's seat, in the battle that a page shows. */
const seatAt = (page, first) => table.client(`${idAt(page)}/${first.split('/').at(-1)}`);

async function tick(page, name) {
  await page.getByRole('checkbox', { name }).click();
  await answered(page);
}

async function doDeed(page, text) {
  await type(page, 'What do you do?', text);
  await press(page, 'Attempt the deed');
  await button(page, 'Change the deed').waitFor();
}

/** The game master ends what the dice have not. */
async function finish(api) {
  if (!(await api.get()).outcome) await api.end({ winner: 'Garrison' });
}

async function begin(gm, name) {
  await type(gm, 'Name of the battle', name);
  await press(gm, 'Begin the battle');
  await heading(gm, name).waitFor();
  await sees(gm, 'Find or replace an old link');
}

const linksShown = (gm) =>
  gm
    .getByRole('textbox', { name: /^Link for / })
    .evaluateAll((boxes) => boxes.map(({ ariaLabel }) => ariaLabel));

test('a party fights a siege, a pursuit and a last battle, each on one link, with one webhook', async () => {
  const discord = await newDiscord();
  const links = await table.muster('openquest', SIEGE);
  const visit = (address) => table.visit(address, 'small');
  const [gm, swan, garrison] = await Promise.all([links.gm, links.swan, links.garrison].map(visit));
  const pinged = (id, from) =>
    until(() => discord.messages.slice(from).some(({ pings }) => pings.includes(id)));

  await link(gm, 'Referee').click();
  await type(gm, 'Webhook address', discord.url);
  await gm.getByText('Mention players on their turn').click();
  for (const [seat, id] of Object.entries({ Garrison: 11, Swan: 22, 'Game master': 33 })) {
    await type(gm, `User ID for ${seat}`, id);
  }
  await press(gm, 'Connect and try it');
  await sees(gm, 'the greeting arrived');

  await press(gm, 'Muster an army');
  await type(region(gm, 'A new army'), 'Army', 'Relief');
  await choose(gm, 'Fights beside', 'Garrison');
  await press(gm, 'Bring it in');
  await link(gm, 'Hand out the link').click();
  const reliefLink = await linkFor(gm, 'Relief');
  const relief = await visit(reliefLink);
  await doDeed(swan, 'Holds the gate');
  await Promise.all([seal(garrison, 'attack'), seal(relief, 'attack')]);
  await seatAt(gm, links.gm).patchArmy('garrison', { losses: 3000 });

  // The garrison has fallen, so its heroes join the relief, and its player watches.
  await link(gm, 'Table').click();
  await sees(gm, 'Left out: Garrison (destroyed).');
  await shot(gm, 'fight-on');
  await press(gm, 'Fight on');
  await field(gm, 'Condition').first().selectOption({ label: 'Fit' });
  await choose(gm, 'Jade serves in', 'None: left out');
  await shot(gm, 'roll-call');
  let told = discord.messages.length;
  await begin(gm, 'The pursuit');
  expect(await linksShown(gm)).toEqual([]);
  await shot(gm, 'invite-nobody');
  await sees(goesOn(swan), 'The pursuit');
  await photograph(swan, 'campaign-offer');
  await Promise.all([swan, relief].map((page) => link(page, 'To that battle').click()));
  await link(garrison, 'Watch that battle').click();
  await sees(garrison, 'Only watching');
  await photograph(garrison, 'campaign-watching');
  await link(garrison, 'Chronicle').click();
  await sees(garrison, 'The battle begins');
  await doDeed(swan, 'Rides ahead');
  await seal(relief, 'attack');
  await finish(seatAt(gm, links.gm));
  await until(() =>
    discord.messages.slice(told).some(({ content }) => /Rides ahead/.test(content)),
  );

  // The garrison is raised again, and the enemy is a newcomer with an old name.
  await link(gm, 'Table').click();
  await press(gm, 'Fight on');
  await tick(gm, /^Horde/);
  await type(region(gm, 'Army 1'), 'Army', 'Horde');
  await tick(gm, /^Garrison/);
  await type(region(gm, 'Army 3'), 'Men', 500);
  await choose(gm, 'Jade serves in', 'Garrison');
  await inspect(gm, 'campaign-setup');
  told = discord.messages.length;
  await begin(gm, 'The last battle');
  expect(await linksShown(gm)).toEqual(['Link for Horde']);
  await inspect(gm, 'campaign-invite');
  await pinged('11', told);
  const last = seatAt(gm, links.gm);
  expect((await last.get()).armies).toMatchObject([
    { key: 'horde_2' },
    { key: 'relief', heroes: [{ key: 'swan', condition: 'fit' }] },
    { key: 'garrison', strength: 500, heroes: [{ key: 'jade' }] },
  ]);
  const { webhooks } = await last.webhooks();
  expect(webhooks).toHaveLength(1);

  await link(garrison, 'Warcouncil').click();
  await sees(garrison.getByRole('listitem').filter({ hasText: 'The last battle' }), 'Your move');
  expect(await button(garrison, 'Forget').count()).toBe(1);
  await photograph(garrison, 'campaign-home');
  await link(garrison, 'The last battle').click();
  const jade = await visit(links.jade);
  await heading(jade, 'The last battle').waitFor();
  await doDeed(jade, 'Bears the banner');
  await relief.goto(reliefLink);
  await heading(relief, 'The last battle').waitFor();
  await last.submit({ round: 1, phase: 'attack', army: 'horde_2' }, { target: 'relief' });
  await Promise.all([seal(garrison, 'attack'), seal(relief, 'attack')]);
  await finish(last);
  await verdict(jade).waitFor();

  await link(jade, 'The whole campaign').click();
  await jade.getByRole('img', { name: /Garrison: 3,000 to 0 in battle 1, 500 to/ }).waitFor();
  expect(await region(jade, 'Heroes').getByRole('definition').allTextContents()).toEqual([
    'fit, 2 deeds',
    'fit, 1 deed',
  ]);
  await shot(jade, 'page');
  const [download] = await Promise.all([
    jade.waitForEvent('download'),
    press(jade, 'Download the whole story'),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /Holds the gate[^]*Rides ahead[^]*Bears the banner/,
  );
  await inspect(jade, 'campaign-page');
});

test('in Exalted it asks for objectives, places a stranded hero, and replaces an old link', async () => {
  const [millers, reavers] = DUEL.armies;
  const heroes = [{ key: 'swan', name: 'Swan', condition: 'down' }];
  const links = await table.muster('exalted', {
    ...DUEL,
    armies: [{ ...millers, heroes }, reavers],
  });
  await table.client(links.gm).patchArmy('millers', { losses: 1000 });
  const [gm, old] = [await table.visit(links.gm, 'small'), await table.visit(links.reavers)];
  await sees(gm, 'Left out: Millers (destroyed) and Swan.');
  await type(gm, 'Next objective of Reavers', 'Cross the ford');
  await shot(gm, 'fight-on-exalted');
  await press(gm, 'Fight on');
  await type(region(gm, 'Army 2'), 'Army', 'Wardens');
  await tick(gm, /^Millers/);
  await isTold(gm, 'A battle has room for 2 armies.');
  expect(await gm.getByRole('checkbox', { name: /^Millers/ }).isChecked()).toBe(false);
  await choose(gm, 'Swan (down) serves in', 'Wardens');
  await choose(gm, 'Condition', 'Wounded');
  await begin(gm, 'The ford');
  expect((await seatAt(gm, links.gm).get()).armies).toMatchObject([
    { key: 'reavers', objective: 'Cross the ford' },
    { key: 'wardens', heroes: [{ key: 'swan', condition: 'wounded' }] },
  ]);

  await gm.getByText('Find or replace an old link').click();
  await confirm(region(gm, 'Reavers'), 'Replace the link');
  await heading(old, 'This link no longer works').waitFor();
  await old.goto(await linkFor(gm, 'Reavers'));
  await heading(old, 'The ford').waitFor();
});

test('what release 1.1.0 kept opens, leads to a sequel, and outlasts its first battle', async () => {
  const links = await table.muster('exalted', DUEL);
  const [id, token] = links.millers.split('/').slice(-2);
  const { ruleset, status, round, updatedAt, name } = await table.client(links.gm).get();
  const stored = {
    battles: [{ id, ruleset, status, round, updatedAt, name, campaign: 'guild/7' }],
    tokens: { [id]: { 'army-millers': token } },
  };
  const localStorage = Object.entries(stored).map(([key, value]) => ({
    name: `warcouncil.${key}`,
    value: JSON.stringify(value),
  }));
  const storageState = { cookies: [], origins: [{ origin: table.service.url, localStorage }] };
  const page = await table.visit(table.service.url, 'small', { storageState });
  await link(page, name).click();
  await heading(page, /^Your move/).waitFor();

  await table.client(links.gm).beginSequel({ ...DUEL, name: 'The ford' });
  await sees(goesOn(page), 'The ford');
  await table.client(links.gm).delete();
  await heading(page, 'This battle is gone').waitFor();
  await link(page, 'Warcouncil').click();
  await link(page, 'The ford').waitFor();
  await page.goto(links.millers);
  await heading(page, 'The ford').waitFor();
});

test('with its forerunner deleted, a sequel calls nobody a newcomer, and a draft says why it is stuck', async () => {
  const links = await table.muster('exalted', DUEL);
  await table.client(links.gm).end({ winner: null });
  const gm = await table.visit(links.gm, 'small');
  await press(gm, 'Fight on');
  await begin(gm, 'The ford');
  await table.client(links.gm).delete();
  await gm.reload();
  await region(gm, 'Millers').waitFor();
  expect(await gm.getByText(/newcomers|an old link/).count()).toBe(0);

  const ford = seatAt(gm, links.gm);
  await ford.end({ winner: null });
  await link(gm, 'Table').click();
  await press(gm, 'Fight on');
  await region(gm, 'The campaign').waitFor();
  await ford.delete();
  await gm.reload();
  await sees(gm, 'The battle before this one was deleted.');
  expect(await region(gm, 'The campaign').getByText('Try again').count()).toBe(0);
  await shot(gm, 'orphaned');
  await press(gm, 'Set it apart');
  await press(gm, 'Begin the battle');
  await sees(gm, 'Hand each player a link');
});
