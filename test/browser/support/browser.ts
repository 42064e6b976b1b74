import { execFileSync } from 'node:child_process';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { createClient } from '../../../src/client/index.js';
import { outside } from '../../support/built.js';
import { SEED, seedDice } from './seed.js';

// In Jest's sandbox it would be loaded again for each file, and run slower.
const { chromium } = await outside.import('playwright-core');

export const SIZES = {
  phone: { viewport: { width: 390, height: 740 }, isMobile: true, hasTouch: true },
  small: { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 860 } },
};

/** Made-up names that Chromium takes for loopback, but does not trust as it does localhost. */
export const HOME_NETWORK = 'wartable.test';
export const OTHER_SITE = 'tabletop.test';

const PATIENCE_MS = 90_000;

export const programNamed = (name) => execFileSync('which', [name], { encoding: 'utf8' }).trim();

function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? programNamed('chromium-headless-shell'),
    args: [
      '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
    ],
  });
}

/**
 * Runs in a page, which is then laid out and takes taps as ever, but is not drawn. With no graphics
 * card, drawing is slow, and only `inspect` and screenshots look at colours.
 */
function spareDrawing() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets = [sheet];
}

/**
 * Gives a file's tests Chromium and the service that the files share. A test fails if any of its
 * pages throws, or is stopped by its content policy from loading something from elsewhere.
 */
export function useTable() {
  const faults = [];
  let browser;

  const table = {
    service: { url: process.env.SERVICE_URL, port: new URL(process.env.SERVICE_URL).port },

    /** Opens an address in a browser of its own, which shares no storage with any other. */
    async visit(address = table.service.url, size = 'desktop', { seed = SEED, ...options } = {}) {
      const context = await browser.newContext({
        reducedMotion: 'reduce',
        ...SIZES[size],
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on('weberror', (thrown) => faults.push(thrown.error().stack));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      if (seed) await context.addInitScript(seedDice, seed);
      if (!process.env.SCREENSHOTS) await context.addInitScript(spareDrawing);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    },

    /** Creates a battle over REST, for a test that has no business with the form. */
    async muster(ruleset, setup) {
      const { url } = table.service;
      const response = await fetch(`${url}/v1/${ruleset}/battles`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify({ seed: SEED, ...setup }),
      });
      expect(response.status).toBe(201);
      const { battle, tokens } = await response.json();
      const link = (token) => `${url}/#/join/${battle.id}/${token}`;
      return {
        gm: link(tokens.gm),
        spectator: link(tokens.spectator),
        ...Object.fromEntries(tokens.armies.map(({ army, token }) => [army, link(token)])),
        ...Object.fromEntries(tokens.heroes.map(({ hero, token }) => [hero, link(token)])),
      };
    },

    /** The seat that a link invites to, for a move that is made somewhere else. */
    client(link) {
      const [id, token] = link.split('/').slice(-2);
      return createClient({ baseUrl: table.service.url, token }).battle(id);
    },
  };

  beforeAll(async () => {
    browser = await launch();
  });

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  afterAll(() => browser?.close());
  return table;
}
