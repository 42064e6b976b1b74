import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import vm from 'node:vm';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { foundryStandIn } from '../../examples/foundry/stand-in.js';
import { exaltedArmy, exaltedBattle, openQuestBattle } from '../support/battles.js';
import { startProxy } from '../support/flaky-proxy.js';
import { useService } from '../support/service.js';

const service = useService();
let proxy;
beforeAll(async () => (proxy = await startProxy(service.url)));
afterAll(() => proxy.stop());

/** What a page on plain HTTP has: nothing of Node's, and no `crypto.randomUUID`. */
const BROWSER = {
  ...{ AbortController, FormData, Headers, Request, Response, TextDecoder, URL },
  ...{ clearTimeout, fetch, setTimeout },
  crypto: { getRandomValues: (array) => crypto.getRandomValues(array) },
};

/** One user's browser with Foundry open. The service is under a path of the proxy's. */
function openFoundry(user) {
  const { globals, chat, notices } = foundryStandIn(user);
  const context = vm.createContext({ ...BROWSER, ...globals });

  async function importModuleDynamically(url) {
    const source = await (await fetch(url)).text();
    const initializeImportMeta = (meta) => (meta.url = url);
    const module = new vm.SourceTextModule(source, { context, initializeImportMeta });
    await module.link((name) => Promise.reject(new Error(`/client.js imports ${name}`)));
    await module.evaluate();
    return module;
  }

  /** Foundry runs a script macro as the body of an async function. */
  const execute = (script, scope = {}) =>
    vm.runInContext(`async (scope) => {${script}\n}`, context, { importModuleDynamically })(scope);

  function runMacro(name, settings, scope) {
    const filledIn = { SERVICE: proxy.url, ...settings };
    const script = readFileSync(`examples/foundry/${name}.js`, 'utf8').replace(
      /^const ([A-Z]+) = .*/gm,
      (_line, setting) => `const ${setting} = ${JSON.stringify(filledIn[setting])};`,
    );
    return execute(script, scope);
  }
  return { chat, notices, execute, runMacro };
}

async function until(condition) {
  while (!condition()) await sleep(10);
}

const totalOf = ({ rolls = [] }) => rolls.reduce((sum, { total }) => sum + total, 0);
const textOf = ({ flavor, content }) => flavor ?? content;

test('/client.js can write to a battle from a page on plain HTTP', async () => {
  const { id, tokens } = await exaltedBattle(service);
  const battle = await openFoundry().execute(`
    const { createClient } = await import('${proxy.url}/client.js');
    return createClient().battle('${id}', '${tokens.a}').concede('a');`);
  expect(battle.outcome.winner).toBe('b');
});

describe('the Casualty roll macro', () => {
  test('posts a Roll for each colour, which together total the kept die', async () => {
    const { chat, runMacro } = openFoundry();
    await runMacro('casualty-roll', {}, { red: 3, black: 2 });
    const [{ flavor, rolls }] = chat;
    const terms = [...rolls].map(({ dice: [die] }) => `${die.number} ${die.options.flavor}`);
    expect(terms).toEqual(['1 white', '3 red', '2 black']);
    expect(flavor).toContain(`Kept ${totalOf(chat[0])}:`);
  });

  test('shows a refusal as a notice', async () => {
    const { chat, notices, runMacro } = openFoundry();
    await runMacro('casualty-roll', {}, { red: '<b>' });
    expect(chat).toEqual([]);
    expect(notices).toEqual([expect.stringMatching(/^red must be [^<]*$/)]);
  });
});

describe('the macro that follows a battle', () => {
  const seatAt = ({ id, tokens }) => ({ BATTLE: id, TOKEN: tokens.spectator });
  const told = async (table) =>
    (await table.events()).filter(({ type }) => type !== 'order_sealed');

  /** Deleting the battle ends the macro, with a notice. */
  async function finish(table, { chat, notices }) {
    await table.playUntil();
    const events = await told(table);
    await until(() => chat.length >= events.length);
    await table.referee('DELETE', '');
    await until(() => notices.length > 0);
    return events;
  }

  test.each([
    ['an Exalted', exaltedBattle],
    ['an OpenQuest', openQuestBattle],
  ])("posts each event of %s battle, with the service's own totals", async (_game, create) => {
    const table = await create(service, { seed: 'foundry' });
    const foundry = openFoundry();
    await foundry.runMacro('follow-battle', seatAt(table));
    const events = await finish(table, foundry);

    const totals = events.map(({ roll }) => roll?.kept ?? roll?.successes ?? roll?.roll ?? 0);
    expect(foundry.chat.map(totalOf)).toEqual(totals);
    expect(textOf(foundry.chat.at(-1))).toBe(events.at(-1).summary);
  });

  test('posts nothing twice when it is run again', async () => {
    const table = await exaltedBattle(service, { seed: 'foundry' });
    const foundry = openFoundry();
    await foundry.runMacro('follow-battle', seatAt(table));
    await table.playUntil(({ phase }) => phase !== 'tactics');
    await until(() => foundry.chat.length > 1);
    await foundry.runMacro('follow-battle', seatAt(table));
    const events = await finish(table, foundry);
    expect(foundry.chat).toHaveLength(events.length);
  });

  test('keeps a name as text', async () => {
    const armies = [exaltedArmy('a', { name: '<img> [[1d6]] @Macro[x]' }), exaltedArmy('b')];
    const table = await exaltedBattle(service, { armies });
    const foundry = openFoundry();
    await foundry.runMacro('follow-battle', seatAt(table));
    await finish(table, foundry);
    const chat = foundry.chat.map(textOf).join('\n');
    expect(chat).toContain('1d6');
    expect(chat).not.toMatch(/<|\[\[|@Macro/);
  });

  test("does not run in a player's browser", async () => {
    const { notices, runMacro } = openFoundry({ isActiveGM: false });
    await runMacro('follow-battle', seatAt(await exaltedBattle(service)));
    expect(notices).toEqual(['Only the active game master can follow a battle.']);
  });
});
