import { expect, test } from '@jest/globals';
import { useTable } from './support/browser.js';
import {
  button,
  link,
  nextPhase,
  orderForm,
  region,
  sealButton,
  verdict,
} from './support/moves.js';

const table = useTable();

/** Gives the number of presses that it took. */
async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return presses;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}`);
}

async function enter(page, target) {
  const presses = await tabTo(page, target);
  await page.keyboard.press('Enter');
  return presses;
}

test('one player finishes a battle against the master by keyboard alone', async () => {
  const page = await table.visit();
  await enter(page, link(page, 'Set up an Exalted battle'));
  await enter(page, button(page, 'Alone against the master'));
  await enter(page, button(page, 'Begin the battle'));

  const pressesToSeal = [];
  for (let phase; (phase = await nextPhase(page));) {
    const form = await orderForm(page).elementHandle();
    if (phase === 'conviction') {
      await tabTo(page, page.getByRole('slider'));
      await page.keyboard.press('End');
    }
    pressesToSeal.push(await enter(page, sealButton(page, phase)));
    await form.waitForElementState('hidden');
  }

  expect(await verdict(page).textContent()).toMatch(/Free Company|Ashen Host|A draw/);
  // The focus passes from each order to the next, and never falls back to the top of the page.
  expect(Math.max(...pressesToSeal.slice(1))).toBeLessThanOrEqual(4);
  expect(await region(page, 'Turn').evaluate((turn) => turn.matches(':focus-within'))).toBe(true);
});
