import { join } from 'node:path';
import { expect } from '@jest/globals';
import axe from 'axe-core';
import { SIZES } from './browser.js';

/** The two themes differ only in colour, so the dark one is held only to the rules on colour. */
const RULES = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };

async function faultsOf(page, colorScheme) {
  const options = { resultTypes: ['violations'], ...RULES[colorScheme] };
  const { violations } = await page.evaluate((chosen) => axe.run(chosen), options);
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...(spill > 0 ? [`the page is ${spill}px too wide`] : []),
  ];
}

/** With SCREENSHOTS set to a folder, it saves a picture there. */
export async function photograph(page, name, options = {}) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), ...options });
}

/** Holds the screen in view to axe-core and to the window's width, in both themes and both sizes. */
export async function inspect(page, name) {
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  await page.evaluate(axe.source);
  await page.evaluate(() => document.fonts.ready);
  for (const [size, { viewport }] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => scrollTo(0, 0));
    for (const colorScheme of ['dark', 'light']) {
      await page.emulateMedia({ colorScheme });
      const screen = `${name}-${size}-${colorScheme}`;
      await photograph(page, screen, { fullPage: true });
      expect({ screen, faults: await faultsOf(page, colorScheme) }).toEqual({ screen, faults: [] });
    }
  }
}
