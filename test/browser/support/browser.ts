import { execFileSync } from 'node:child_process';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { chromium } from 'playwright-core';
import { createClient } from '../../../src/client/index.js';
import { newSqlite } from '../../support/database.js';
import { spawnService } from '../../support/process.js';

export const SIZES = {
  phone: { viewport: { width: 390, height: 740 }, isMobile: true, hasTouch: true },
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
 * Gives a file's tests the built service and Chromium. A test fails if any of its pages throws,
 * or is stopped by its content policy from loading something from elsewhere.
 */
export function useTable(environment = {}, newDatabase = newSqlite) {
  const faults = [];
  let browser, database;

  const table = {
    async start(port = '0', changes = {}) {
      table.service = await spawnService({
        ...environment,
        ...changes,
        DATABASE_URL: database.url,
        PORT: port,
      });
    },

    /** Opens an address in a browser of its own, which shares no storage with any other. */
    async visit(address = table.service.url, size = 'desktop', options = {}) {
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
      const page = await context.newPage();
      await page.goto(address);
      return page;
    },

    /** Creates a battle over REST, for a test that needs a seed or has no business with the form. */
    async muster(ruleset, setup) {
      const { url } = table.service;
      const response = await fetch(`${url}/v1/${ruleset}/battles`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(setup),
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
    database = await newDatabase();
    [browser] = await Promise.all([launch(), table.start()]);
  });

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await Promise.all([browser?.close(), table.service?.stop()]);
    await database.drop();
  });
  return table;
}
