import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { SIZES } from './browser.js';
import { answered } from './moves.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The two themes differ only in colour, so the dark one is held only to the rules on colour. */
const RULES = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };

/** Each differs from the last in one way, and the page is left light and wide. */
const LOOKS = [
  ['phone', 'light'],
  ['phone', 'dark'],
  ['desktop', 'dark'],
  ['desktop', 'light'],
];

/** Runs in the page. It undoes `spareDrawing`, as axe-core passes over text that cannot be seen. */
async function faultsOf(rules) {
  document.adoptedStyleSheets = [];
  await document.fonts.ready;
  scrollTo(0, 0);
  const options = { resultTypes: ['violations'], selectors: false, ...rules };
  const { violations } = await window.axe.run(options);
  const spill = document.documentElement.scrollWidth - innerWidth;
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
  await answered(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const [size, colorScheme] of LOOKS) {
    await page.setViewportSize(SIZES[size].viewport);
    await page.emulateMedia({ colorScheme });
    const screen = `${name}-${size}-${colorScheme}`;
    const faults = await page.evaluate(faultsOf, RULES[colorScheme]);
    await photograph(page, screen, { fullPage: true });
    expect({ screen, faults }).toEqual({ screen, faults: [] });
  }
}

/** A form that is too long pins its button to the screen's edge, with less than this below it. */
const SPARE_PX = 12;

export async function expectInView(target, name) {
  const page = target.page();
  await photograph(page, name);
  const { y, height } = await target.boundingBox();
  const overflow = Math.max(0, Math.round(y + height + SPARE_PX - page.viewportSize().height));
  const scrolled = await page.evaluate(() => scrollY);
  expect({ name, scrolled, overflow }).toEqual({ name, scrolled: 0, overflow: 0 });
}
