import { expect, test } from '@jest/globals';
import { SIZES } from './support/browser.js';
import { inspect, photograph } from './support/inspect.js';
import {
  button,
  draft,
  field,
  heading,
  link,
  linkFor,
  playOut,
  region,
  sees,
  verdict,
  press,
  type,
} from './support/moves.js';
import { useOwnService } from './support/own-service.js';

const table = useOwnService({ API_KEYS: 'club:open-sesame' });

async function giveKey(page, key) {
  await type(page, 'API key', key);
  await button(page, 'Use this key').click();
}

test('the game master is asked for the host’s key, and an invited guest is not', async () => {
  const gm = await table.visit();
  await draft(gm, 'OpenQuest', 'Alone at the ford');
  await heading(gm, 'This host asks for a key').waitFor();
  await inspect(gm, 'api-key');
  await press(gm, 'Begin the battle');
  await giveKey(gm, 'open-barley');
  await sees(gm, 'The host does not accept that key');
  await giveKey(gm, ' open-sesame ');
  await sees(region(gm, 'Forecast'), 'Victory for Village levy');
  expect(await gm.getByRole('alert').count()).toBe(0);
  await press(gm, 'Begin the battle');
  await field(gm, 'Your seat').selectOption('Game master');
  await link(gm, 'Invite').click();

  const invitation = await linkFor(gm, 'Village levy');
  expect(invitation).not.toContain('sesame');
  const guest = await table.visit(invitation);
  await sees(guest, 'To succeed');
  await playOut(guest);
  await link(gm, 'Table').click();
  expect(await verdict(gm).textContent()).toBe(await verdict(guest).textContent());

  await link(guest, 'Quick rolls').click();
  await button(guest.getByRole('form', { name: 'OpenQuest check' }), 'Roll').click();
  await sees(guest, /Rolled \d+ against 60%/);

  // A guest's token gets a forecast but no battle, and must not vouch for a wrong key.
  await guest.setViewportSize(SIZES.small.viewport);
  await link(guest, 'Warcouncil').click();
  await draft(guest, 'OpenQuest', 'Zama, 202 BC');
  await press(guest, 'Begin the battle');
  const { y } = await field(guest, 'API key').boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y).toBeLessThan(SIZES.small.viewport.height);
  await photograph(guest, 'small-api-key');
  await giveKey(guest, 'open-barley');
  await sees(guest, 'The host does not accept that key');
});

test('a stranger is asked for the key before a quick roll, and can remove it', async () => {
  const page = await table.visit(`${table.service.url}/#/rolls`);
  await giveKey(page, 'open-sesame');
  await sees(page, 'The result averages');
  await heading(page, 'This host asks for a key').waitFor({ state: 'hidden' });

  await button(page, 'Forget the host’s key').click();
  await heading(page, 'This host asks for a key').waitFor();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('sesame');
});
