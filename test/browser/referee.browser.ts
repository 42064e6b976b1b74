import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { MAIN, runNode } from '../support/process.js';
import { SIEGE, SKIRMISH } from './support/armies.js';
import { SIZES, useTable } from './support/browser.js';
import { photograph } from './support/inspect.js';
import {
  askToRewind,
  button,
  confirm,
  field,
  heading,
  link,
  linkFor,
  orderForm,
  region,
  seal,
  sees,
  setUp,
  verdict,
  isTold,
  press,
  type,
} from './support/moves.js';

const table = useTable();

async function gather() {
  const gm = await table.visit();
  await setUp(gm, 'Exalted', 'Raid on the Salt Docks');
  const invitation = await linkFor(gm, 'Harbour Watch');
  const player = await table.visit(invitation, 'phone');
  await orderForm(player).waitFor();
  return { gm, player, invitation };
}

/** The Referee page on a phone, and the game master's seat for moves that are made elsewhere. */
async function referee(ruleset, setup) {
  const links = await table.muster(ruleset, setup);
  const gm = await table.visit(links.gm, 'phone');
  await link(gm, 'Referee').click();
  const api = table.client(links.gm);
  async function order(army, given) {
    const { round, phase } = await api.get();
    return api.submit({ round, phase, army }, given);
  }
  return { gm, links, api, order };
}

const FORD = {
  armies: ['Levy', 'Raiders'].map((name) => ({
    key: name.toLowerCase(),
    name,
    strength: 1000,
    dice: 'table',
    commander: { tactics: 50, influence: 50 },
  })),
  houseRules: { preset: 'pitched' },
};

test('edits are kept, and men are added to the army as it then is', async () => {
  const { gm, api, order } = await referee('openquest', FORD);
  await type(gm, 'Reinforcements', '1,200');
  await gm.keyboard.press('Enter');
  await field(gm, 'Which army').selectOption('Raiders');
  await type(gm, 'Why, for the chronicle', 'Rain sets in');
  await press(gm, 'Apply the changes');
  await sees(gm, 'noted in the chronicle');
  await field(gm, 'Which army').selectOption('Levy');
  await gm.reload();

  await order('levy', { faces: [90] });
  await order('raiders', { faces: [30] });
  await sees(gm, 'It has 900 men, and would have 2,100.');
  await press(gm, 'Apply the changes');
  await sees(gm, 'It has 2,100 men.');

  await link(gm, 'Table').click();
  await sees(region(gm, 'Levy'), '2,100 of 2,200');
  await gm
    .getByRole('img', { name: 'Levy: 1,000, 900, changed to 2,100. Raiders: 1,000, 1,000.' })
    .waitFor();
  await order('levy', { faces: [90] });
  await order('raiders', { faces: [30] });
  await gm.getByRole('img', { name: 'changed to 2,100, 2,000.' }).waitFor();
  expect(await api.report()).toMatch(/1,000 \| +2,000[^]*Rain sets in/);
});

test('a change or a note whose answer was lost counts once when it is sent again', async () => {
  const { gm, api } = await referee('openquest', FORD);
  async function sendTwice(address, verb) {
    const loseAnswer = async (route) => {
      await route.fetch();
      // The client would itself retry after a 502.
      await route.fulfill({ status: 400, body: 'Bad gateway' });
    };
    await gm.route(address, loseAnswer, { times: 1 });
    await press(gm, verb);
    await isTold(gm, 'Try again');
    await press(gm, verb);
  }

  await type(gm, 'Reinforcements', 200);
  await sendTwice('**/armies/levy', 'Apply the changes');
  await sees(gm, 'It has 1,200 men.');

  await link(gm, 'Table').click();
  await gm.getByText('Add to the story').press('Enter');
  await type(gm, 'Your note, for all to read', 'Rain');
  await sendTwice('**/notes', 'Add the note');
  await sees(gm, 'It is in the chronicle.');
  const { events } = await api.events();
  expect(events.map((event) => event.type)).toEqual([
    'battle_started',
    'army_changed',
    'note_added',
  ]);
});

test('a rewind promises no deed of a hero that it removes, and lists only rolls that were made', async () => {
  const { gm, api, order } = await referee('openquest', SIEGE);
  const [garrison] = SIEGE.armies;
  const heroes = [{ key: 'rook', name: 'Rook' }];
  await api.addArmy({ ...garrison, key: 'relief', name: 'Relief', side: 'garrison', heroes });
  await api.proposeDeed({ hero: 'rook', text: 'Blows the horn' });
  const targets = { garrison: 'levy', relief: 'levy', knights: 'garrison', levy: 'garrison' };
  for (const [army, target] of Object.entries(targets)) await order(army, { target, faces: [97] });
  await api.end({ winner: null });

  await sees(gm, 'The battle is over');
  await press(gm, 'Rewind');
  const dialog = gm.getByRole('dialog');
  await sees(dialog, 'Reopening a finished battle draws new dice');
  expect(await dialog.innerText()).not.toMatch(/roll/);
  await press(dialog, 'Cancel');

  await field(gm, 'Back to the opening of').selectOption({ label: 'Round 1, Attack' });
  await press(gm, 'Rewind');
  await sees(dialog, 'Every order and roll of Round 1, Attack.');
  await gm.setViewportSize(SIZES.small.viewport);
  await photograph(gm, 'rewind-reopening');
  expect(await dialog.innerText()).not.toContain('put back');
});

test('an edit that the battle has overtaken is asked about again', async () => {
  const { gm, api } = await referee('openquest', FORD);
  await type(gm, 'Losses', 500);
  await api.patchArmy('levy', { losses: 600 });
  await sees(gm, 'would be destroyed');
  await press(gm, 'Apply the changes');
  await isTold(gm, 'Levy since you typed that. “Men” is now 400.');
  expect((await api.get()).armies[0].strength).toBe(400);

  await press(gm, 'Apply the changes');
  await sees(region(gm, 'Outcome of the battle'), 'Victory for Raiders');
});

test('an army that has left takes no men, a ruling for it is questioned, and another’s is told', async () => {
  const { gm, api } = await referee('openquest', {
    ...FORD,
    armies: [...FORD.armies, SIEGE.armies[0]],
  });
  await type(gm, 'Reinforcements', 500);
  await field(gm, 'Outcome').selectOption('Victory for Levy');
  await api.concede('levy');
  await sees(region(gm, 'Ruling'), 'out of the battle: Levy (conceded)');
  await press(gm, 'Apply the changes');
  await isTold(gm, 'Levy is off the field');

  await api.end({ winner: 'raiders' });
  await isTold(gm, /Victory for Raiders .* by the game master's ruling/);
});

test('a ruling for a side that was rewound away is a draw, in its field and in its dialog', async () => {
  const { gm, api } = await referee('openquest', FORD);
  await api.addArmy({ ...SIEGE.armies[0], key: 'caesars-legions' });
  await field(gm, 'Outcome').selectOption('Victory for Garrison');
  await api.rewind({ round: 1, phase: 'attack' });
  await gm
    .getByRole('option', { name: 'Victory for Garrison', includeHidden: true })
    .waitFor({ state: 'detached' });
  expect(await field(gm, 'Outcome').locator(':checked').textContent()).toBe('A draw');
  await press(gm, 'End the battle');
  await heading(gm.getByRole('dialog'), 'A draw?').waitFor();
  await press(gm.getByRole('dialog'), 'End the battle');
  expect(await verdict(gm).textContent()).toBe('A draw');
});

test('the game master is asked to save their link, and again when it is replaced', async () => {
  const gm = await table.visit(table.service.url, 'small');
  await setUp(gm, 'OpenQuest', 'Alone at the ford');
  const card = region(gm, 'Save your link');
  const saved = await field(card, 'Your link as game master').inputValue();
  const elsewhere = await table.visit(saved);
  await link(elsewhere, 'Referee').waitFor();
  expect(await region(elsewhere, 'Save your link').count()).toBe(0);

  await press(card, 'I have saved it');
  await gm.reload();
  await field(gm, 'Your seat').selectOption('Game master');
  await link(gm, 'Invite').click();
  await region(gm, 'Game master').waitFor();
  expect(await card.count()).toBe(0);
  await confirm(region(gm, 'Game master'), 'Replace the link');
  expect(await field(card, 'Your link as game master').inputValue()).not.toBe(saved);
  await gm.evaluate(() => scrollTo(0, 0));
  await photograph(gm, 'small-save-link');
});

test('a rewind keeps its target and lists what it undoes; one order needs none', async () => {
  const { gm, api, order } = await referee('exalted', SKIRMISH);
  await api.patchArmy('reavers', { reinforcements: 200 });
  await order('millers', { faces: [8, 8] });
  await confirm(gm, 'Take back the order of Millers');
  expect(await api.get()).toMatchObject({ awaiting: [{}, {}], armies: [{}, { strength: 1000 }] });

  await press(gm, 'Rewind');
  const dialog = gm.getByRole('dialog', { name: 'Rewind to Round 1, Tactics?' });
  await sees(dialog, 'Reavers gained 200 men');
  for (const army of ['millers', 'reavers']) await order(army, { faces: [8, 8] });
  await gm.getByRole('option', { name: 'Round 1, Valor' }).waitFor({ state: 'attached' });
  await press(dialog, 'Ask me again');
  await sees(dialog, 'Every order and roll of Round 1, Tactics.');
  await press(dialog, 'Rewind');
  await sees(region(gm, 'Reavers'), '800 men');

  await api.rewind({ round: 1, phase: 'tactics' });
  await link(gm, 'Chronicle').click();
  await region(gm, 'Chronicle').getByText('rewound').nth(1).waitFor();
});

test('the first rewind on offer reopens a battle that a doctrine’s morale ended', async () => {
  const [levy, raiders] = FORD.armies;
  const commander = { tactics: 0, influence: 0 };
  const armies = [levy, { ...raiders, strength: 1500, commander, doctrine: 'balanced' }];
  const { gm, order } = await referee('openquest', { armies, seed: 'ford' });
  expect(await order('levy', { faces: [20] })).toMatchObject({
    status: 'finished',
    phase: 'morale',
  });
  await region(gm, 'Outcome of the battle').waitFor();
  await confirm(gm, 'Rewind');
  await orderForm(gm, 'attack').waitFor();
});

test('a handover that ends the battle shows the outcome', async () => {
  const [levy, raiders] = FORD.armies;
  const { gm } = await referee('openquest', {
    armies: [levy, { ...raiders, doctrine: 'balanced' }],
  });
  await field(gm, 'Played by').selectOption('Doctrine: balanced, strikes the softest foe');
  await press(gm, 'Apply the changes');
  await sees(region(gm, 'Outcome of the battle'), /Victory for|A draw/);
});

test('a replaced link’s order can be taken back, and hides no working seat', async () => {
  const { gm, player } = await gather();
  await seal(player);
  await player.goto(await linkFor(gm, 'Spectator'));
  await player.waitForURL(/spectator/);
  await sees(player, 'Waiting for Reef Corsairs');
  const card = region(gm, 'Harbour Watch');
  await confirm(card, 'Replace the link');
  await sees(card, 'sealed with the old link may still stand');
  await confirm(card, 'Take back the order of Harbour Watch');

  await link(player, 'Warcouncil').click();
  await link(player, 'Raid on the Salt Docks').click();
  await sees(player, 'Waiting for both armies');
});

test('a patch changes only what was edited, and a rewind undoes it', async () => {
  const { gm, player } = await gather();
  await seal(player);

  await link(gm, 'Referee').click();
  await type(gm, 'Reinforcements', '80');
  await type(gm, 'Lore', '5');
  await field(gm, 'Objective').clear();
  await type(gm, 'Why, for the chronicle', 'The militia turns out');
  await press(gm, 'Apply the changes');

  await sees(region(player, 'Harbour Watch'), 'No objective');
  await button(player, 'Roll 8 dice').waitFor();
  const note = await region(player, 'Dispatches').getByText('The militia turns out').textContent();
  expect(note.match(/ from /g)).toHaveLength(2);
  expect(note).toContain('gained 80 men, making 300');

  await field(gm, 'Back to the opening of').selectOption({ label: 'Round 1, Tactics' });
  await press(await askToRewind(gm, 'The militia turns out'), 'Rewind');
  await button(player, 'Roll 6 dice').waitFor();
  await player.getByRole('img', { name: 'Harbour Watch: 220.' }).waitFor();

  await link(player, 'Chronicle').click();
  await sees(player, 'rewound to the tactics phase');
  expect(await region(player, 'Chronicle').getByText('The militia turns out').count()).toBe(0);
  await player.getByLabel('what was undone').check();
  await sees(player, /Undone:.*The militia turns out/);
});

test('a replaced link unseats its holder, and the new one works', async () => {
  const { gm, player, invitation } = await gather();
  await confirm(region(gm, 'Harbour Watch'), 'Replace the link');
  await heading(player, 'This link no longer works').waitFor();

  const fresh = await linkFor(gm, 'Harbour Watch');
  expect(fresh).not.toBe(invitation);
  await player.goto(fresh);
  await heading(player, 'Your move').waitFor();

  await confirm(region(gm, 'Game master'), 'Replace the link');
  await link(gm, 'To the table').click();
  await seal(player);
  await heading(gm, 'Waiting for Reef Corsairs to').waitFor();
});

test('only one seat’s QR code shows at a time', async () => {
  const { gm } = await gather();
  for (const seat of ['Harbour Watch', 'Reef Corsairs']) {
    await region(gm, seat).getByText('QR code').click();
    const shown = gm.getByRole('img', { name: /^QR code/ });
    expect(await shown.getAttribute('aria-label')).toBe(`QR code for ${seat}`);
  }
});

test('a link replaced from another device is no longer offered on the first', async () => {
  const { gm } = await gather();
  const tablet = await table.visit(await linkFor(gm, 'Game master'));
  await link(tablet, 'Invite').click();
  await sees(region(tablet, 'Spectator'), 'made in another browser');
  await confirm(region(tablet, 'Spectator'), 'Replace the link');
  await field(tablet, 'Link for Spectator').waitFor();

  await sees(region(gm, 'Spectator'), 'made in another browser');
  expect(await gm.getByRole('textbox', { name: /^Link for/ }).count()).toBe(3);
});

test('a ruling ends the battle, its records download, and deleting it tells the players', async () => {
  const { gm, player } = await gather();
  await seal(player);
  await link(gm, 'To the table').click();
  await button(gm, 'Command Reef Corsairs').click();
  await seal(gm);

  await link(gm, 'Referee').click();
  await field(gm, 'Outcome').selectOption({ label: 'Victory for Reef Corsairs' });
  await type(gm, 'What happened', 'The tide turned');
  await confirm(gm, 'End the battle');
  expect(await verdict(player).textContent()).toBe('Victory for Reef Corsairs');

  await verdict(gm).waitFor();
  await gm.getByRole('img', { name: 'Harbour Watch: 220. Reef Corsairs: 200.' }).waitFor();
  await link(gm, 'Referee').click();
  async function download(what) {
    const [file] = await Promise.all([gm.waitForEvent('download'), button(gm, what).click()]);
    return { name: file.suggestedFilename(), path: await file.path() };
  }
  const report = await download('Download report');
  expect(report.name).toBe('Raid on the Salt Docks.md');
  expect(await readFile(report.path, 'utf8')).toContain('The tide turned');
  const exported = await download('Download export');
  expect(await runNode([MAIN, 'verify', exported.path])).toMatchObject({ status: 0 });

  await confirm(gm, 'Delete the battle');
  await heading(player, 'This battle is gone').waitFor();
  await link(player, 'Back to the war table').click();
  for (const page of [gm, player]) {
    await heading(page, 'The war table').waitFor();
    expect(await heading(page, 'Your battles').count()).toBe(0);
  }
});
