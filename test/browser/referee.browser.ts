import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { MAIN, runNode } from '../support/process.js';
import { useTable } from './support/browser.js';
import {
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

test('a patch changes only what was edited, and a rewind undoes it', async () => {
  const { gm, player } = await gather();
  await seal(player);

  await link(gm, 'Referee').click();
  await field(gm, 'Men').fill('300');
  await field(gm, 'Lore').fill('5');
  await field(gm, 'Objective').clear();
  await field(gm, 'Why, for the chronicle').fill('The militia turns out');
  await button(gm, 'Apply the changes').click();

  await sees(region(player, 'Harbour Watch'), 'No objective');
  await button(player, 'Roll 8 dice').waitFor();
  const note = await player.getByText('The militia turns out').textContent();
  expect(note.match(/ from /g)).toHaveLength(3);
  expect(note).toContain('strength from 220 to 300');

  await field(gm, 'Back to the opening of').selectOption({ label: 'Round 1, Tactics' });
  await confirm(gm, 'Rewind');
  await button(player, 'Roll 6 dice').waitFor();
  await player.getByRole('img', { name: 'Harbour Watch: 220, 220.' }).waitFor();

  await link(player, 'Chronicle').click();
  await sees(player, 'rewound to the tactics phase');
  expect(await player.getByText('The militia turns out').count()).toBe(0);
  await player.getByLabel('what was undone').check();
  await sees(player, /Undone:.*The militia turns out/);
});

test('a replaced link unseats its holder, and the new one works', async () => {
  const { gm, player, invitation } = await gather();
  await confirm(region(gm, 'Harbour Watch'), 'Replace the link');
  await heading(player, 'This link no longer works').waitFor();
  await gm.getByRole('dialog').waitFor({ state: 'hidden' });

  const fresh = await linkFor(gm, 'Harbour Watch');
  expect(fresh).not.toBe(invitation);
  await player.goto(fresh);
  await heading(player, 'Your move').waitFor();

  await confirm(region(gm, 'Game master'), 'Replace the link');
  await gm.getByRole('dialog').waitFor({ state: 'hidden' });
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
  await field(gm, 'What happened').fill('The tide turned');
  await confirm(gm, 'End the battle');
  expect(await verdict(player).textContent()).toBe('Victory for Reef Corsairs');

  await verdict(gm).waitFor();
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
