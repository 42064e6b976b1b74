import { afterEach, expect, test } from '@jest/globals';
import { createClient } from '../../src/client/index.js';
import { until } from '../support/until.js';
import { HOME_NETWORK } from './support/browser.js';
import { startFoundry } from './support/foundry/server.js';
import { photograph } from './support/inspect.js';
import {
  button,
  channel,
  confirm,
  field,
  heading,
  link,
  linkFor,
  playOut,
  press,
  region,
  seal,
  sees,
  type,
  verdict,
} from './support/moves.js';
import { useOwnService } from './support/own-service.js';
import { SEED } from './support/seed.js';

const API_KEY = 'open-sesame';
const table = useOwnService({ API_KEYS: `club:${API_KEY}` });

const SLY = '<img src=x> [[1d6]] @Macro[x]';

const exalt = (id, name, owner, [intelligence, lore, willpower]) => ({
  id,
  name,
  owner,
  system: {
    attributes: { intelligence: { value: intelligence } },
    abilities: { lore: { value: lore } },
    willpower: { value: willpower },
    virtues: { valor: { value: 3, current: 2 }, conviction: { value: 2, current: 2 } },
  },
});

const WORLD = {
  system: 'exalted2e',
  users: [
    { id: 'gm', isGM: true },
    { id: 'deputy', isGM: true },
    ...['first', 'second', 'latecomer'].map((id) => ({ id, isGM: false })),
  ],
  // An uneven match is soon over.
  actors: [
    exalt('Roseblack0000000', 'Roseblack', 'first', [10, 8, 7]),
    exalt('Sly0000000000000', SLY, 'second', [1, 0, 5]),
    exalt('Swan000000000000', 'Swan', 'latecomer', [3, 3, 6]),
  ],
};

let foundry;
afterEach(() => foundry.stop());

async function installIn(world) {
  foundry = await startFoundry({ url: table.service.url, name: HOME_NETWORK }, world);
}

const logIn = (user) => table.visit(foundry.addressFor(user));
const frameOf = (page) => page.frameLocator('iframe');

async function openTable(page) {
  await press(page, 'War table');
  return frameOf(page);
}

const pick = (page, army, role, label) =>
  field(page.getByRole('group', { name: army }), role).selectOption({ label });

const storedBy = (page) => page.evaluate(() => JSON.stringify(localStorage));

test('a battle is mustered from actors, played by their owners, told in chat and settled', async () => {
  await installIn(WORLD);
  const { world } = foundry;
  const [gm, first, second] = await Promise.all(['gm', 'first', 'second'].map(logIn));
  await press(first, 'War table');
  await sees(first, 'No battle has been mustered yet.');
  expect(await button(first, 'Muster a battle').count()).toBe(0);

  await press(gm, 'Muster a battle');
  await pick(gm, 'Army 1', 'Commander', 'Roseblack');
  await pick(gm, 'Army 1', 'Hero 1', 'Swan');
  await pick(gm, 'Army 2', 'Commander', SLY);
  await photograph(gm, 'foundry-muster');
  await press(gm, 'Open the setup');
  const referee = frameOf(gm);
  await type(referee, 'API key', API_KEY);
  await press(referee, 'Use this key');
  const filledIn = ['Army', 'Men', 'Intelligence', 'Lore', 'Willpower'].map((name) =>
    field(region(referee, 'Army 1'), name).inputValue(),
  );
  expect(await Promise.all(filledIn)).toEqual(['Roseblack’s army', '', '10', '8', '7']);
  await photograph(gm, 'foundry-setup');
  for (const name of ['Army 1', 'Army 2']) {
    await field(region(referee, name), 'Men').fill('400');
    await field(region(referee, name), 'Objective').fill('Hold the ford');
  }
  await press(referee, 'Begin the battle');

  await sees(first, 'You have a seat at a battle.');
  const [roseblack, sly] = await Promise.all([first, second].map(openTable));
  await channel(roseblack, 'Valor +3 (2 left)');
  await seal(roseblack, 'tactics');
  await seal(sly, 'tactics');
  await sees(second.locator('#chat'), 'channelled Valor');
  await photograph(first, 'foundry-player');

  // A replaced link reaches its owner, whose open table goes on under it.
  await link(referee, 'Invite').click();
  const leaked = await linkFor(referee, 'Roseblack’s army');
  await confirm(region(referee, 'Roseblack’s army'), 'Replace the link');
  await until(async () => (await linkFor(referee, 'Roseblack’s army')) !== leaked);
  const titles = ['Game master', 'Roseblack’s army', `${SLY}’s army`, 'Swan', 'Spectator'];
  const links = await Promise.all(titles.map((title) => linkFor(referee, title)));
  const tokens = links.map((each) => each.split('/').at(-1));
  await until(async () => (await storedBy(first)).includes(tokens[1]));
  const api = table.client(links[0]);

  // A letter in another's name brings its sender nothing, and one of junk unseats nobody.
  await second.evaluate(async (gift) => {
    await game.users.get('gm').query('warcouncil.letter', { askingFor: 'first' });
    await game.users.get('first').query('warcouncil.letter', { tokens: ['junk', gift] });
  }, tokens[4]);

  // The deputy takes over the chat and the seats, and the first game master takes them back.
  const deputy = await logIn('deputy');
  await sees(deputy, 'You have a seat at a battle.');
  await gm.goto('about:blank');
  await api.addNote('The deputy keeps the field.');
  await sees(first.locator('#chat'), 'The deputy keeps the field.');
  const latecomer = await logIn('latecomer');
  await heading(await openTable(latecomer), 'Your next deed').waitFor();
  await gm.goto(foundry.addressFor('gm'));
  await button(gm, 'War table').waitFor();
  await Promise.all([playOut(roseblack), playOut(sly)]);

  // The offer outlasts a reload, and takes from the sheet as it is by then.
  await region(gm, 'After the battle').waitFor();
  foundry.updateActor('Roseblack0000000', { 'system.willpower.value': 4 });
  await gm.reload();
  await sees(gm, 'Roseblack loses 1 Willpower and 1 Valor channel.');
  await photograph(gm, 'foundry-aftermath');
  await region(deputy, 'After the battle').waitFor({ state: 'detached' });
  await press(gm, 'Done');
  await until(() => world.settings['warcouncil.progress'].settled > 0);
  const purses = () => [world.actors[0].system.willpower, world.actors[0].system.virtues.valor];
  expect(purses()).toEqual([{ value: 3 }, { value: 3, current: 1 }]);
  expect(world.actors.slice(1)).toEqual(WORLD.actors.slice(1));
  const [{ pages }, ...otherEntries] = world.journal;
  expect(otherEntries).toEqual([]);
  expect(pages[0].text.content).toContain('<h2>Round 1</h2>');
  expect(pages[0].text.content).not.toMatch(/<img|\[\[|@Macro\[/);

  // A rewind to before the channel gives it back at the next ending.
  await api.rewind({ round: 1, phase: 'tactics' });
  await api.end({ winner: null });
  await sees(gm, 'Roseblack regains 1 Willpower and 1 Valor channel.');
  await field(gm, 'Save the report as a journal entry').uncheck();
  await press(gm, 'Done');
  await until(() => purses()[0].value === 4);
  expect(purses()[1].current).toBe(2);
  expect(world.journal).toHaveLength(1);

  const { events } = await api.events({ limit: 1000 });
  const told = events.filter(({ type }) => !['order_sealed', 'token_replaced'].includes(type));
  await first
    .locator('#chat li')
    .nth(told.length - 1)
    .waitFor();
  const chat = await first
    .locator('#chat li')
    .evaluateAll((lines) =>
      lines.map(({ firstChild }) => firstChild.data.replaceAll('\u200b', '')),
    );
  expect(chat).toEqual(told.map(({ summary }) => summary));
  expect(
    world.messages.map(({ rolls }) => rolls.reduce((sum, { total }) => sum + total, 0)),
  ).toEqual(told.map(({ roll }) => roll?.kept ?? roll?.successes ?? 0));

  // In all that a browser was ever sent, and all that it has stored.
  const known = async (user, page) => {
    const all = foundry.heard[user] + (await storedBy(page));
    return [...titles, 'API key'].filter((_, index) => all.includes([...tokens, API_KEY][index]));
  };
  expect(await known('first', first)).toEqual(['Roseblack’s army', 'Spectator']);
  expect(await known('second', second)).toEqual([`${SLY}’s army`, 'Spectator']);
  expect(await known('latecomer', latecomer)).toEqual(['Swan', 'Spectator']);
  expect(await known('deputy', deputy)).toEqual(titles);

  // With no game master online, a player's browser still has its seat.
  await Promise.all([gm.close(), deputy.close()]);
  await second.reload();
  await verdict(await openTable(second)).waitFor();
});

const army = (key) => ({ key, strength: 100, commander: { tactics: 50, influence: 50 } });

async function createElsewhere(armies) {
  const client = createClient({ baseUrl: table.service.url, apiKey: API_KEY });
  const setup = { name: 'Elsewhere', seed: SEED, armies };
  const { battle, tokens } = await client.createOpenQuestBattle(setup);
  const linkOf = (token) => `${table.service.url}/#/join/${battle.id}/${token}`;
  return { battle, tokens, linkOf, api: client.battle(battle.id) };
}

/** Begins a battle outside Foundry, and opens the form that takes its link. */
async function beginElsewhere(gm, armies) {
  const { linkOf, ...created } = await createElsewhere(armies);
  await press(gm, 'Muster a battle');
  await gm.getByText('Or bring in a battle').click();
  async function bringIn(token) {
    await field(gm, 'Game master’s link').fill(linkOf(token));
    await press(gm, 'Bring it in');
  }
  return { ...created, bringIn };
}

test('under another system, a battle from elsewhere is brought in by its game master’s link', async () => {
  await installIn({ ...WORLD, system: 'dnd5e' });
  const gm = await logIn('gm');
  const { battle, tokens, bringIn, api } = await beginElsewhere(gm, [army('a'), army('b')]);
  await bringIn(tokens.spectator);
  await sees(gm, 'That is not a game master’s link.');
  await bringIn(tokens.gm);
  await heading(frameOf(gm), 'Elsewhere').waitFor();
  await sees(gm.locator('#chat'), 'The battle begins');
  await gm.evaluate(() => postMessage({ type: 'warcouncil:begun', battle: 'not the table’s' }));

  await press(gm, 'Muster a battle');
  await pick(gm, 'Army 1', 'Commander', 'Roseblack');
  await press(gm, 'Open the setup');
  const filledIn = ['Commander', 'Intelligence', 'Lore'].map((name) =>
    field(region(frameOf(gm), 'Army 1'), name).inputValue(),
  );
  expect(await Promise.all(filledIn)).toEqual(['Roseblack', '', '']);
  expect(foundry.world.settings['warcouncil.battle']).toBe(battle.id);

  await api.delete();
  await press(gm, 'War table');
  await sees(frameOf(gm), 'That battle has been deleted.');
});

test('a hero point spent on real dice is taken from the sheet, also after Fight on', async () => {
  const orm = { id: 'Orm0000000000000', name: 'Orm', system: { attributes: { fn: { value: 3 } } } };
  await installIn({ ...WORLD, system: 'oq', actors: [orm] });
  const { world } = foundry;
  const gm = await logIn('gm');
  const key = `actor-${orm.id}`;
  const commander = { tactics: 50, influence: 50, heroPoints: 3 };
  const armies = [{ ...army(key), dice: 'table', commander }, army('b')];
  const { battle, tokens, bringIn, api } = await beginElsewhere(gm, armies);
  await bringIn(tokens.gm);

  // The game master takes off two by mistake, and puts one back.
  for (const heroPoints of [1, 2]) await api.patchArmy(key, { commander: { heroPoints } });
  await api.end({ winner: null });
  await sees(gm, 'Orm loses 1 hero point.');

  const referee = frameOf(gm);
  await press(referee, 'Fight on');
  await press(referee, 'Begin the battle');
  const progress = () => world.settings['warcouncil.progress'];
  await until(() => progress().battle !== battle.id);

  await press(gm, 'Done');
  await until(() => world.journal.length > 0);
  expect(world.actors[0].system.attributes.fn.value).toBe(2);
  expect(progress()).toMatchObject({ battle: world.settings['warcouncil.battle'], settled: 0 });
});

test('seats carry on into a sequel, though no letter arrives', async () => {
  await installIn(WORLD);
  const [gm, first] = await Promise.all(['gm', 'first'].map(logIn));
  await press(gm, 'Muster a battle');
  await pick(gm, 'Army 1', 'Commander', 'Roseblack');
  await pick(gm, 'Army 2', 'Commander', SLY);
  await press(gm, 'Open the setup');
  const referee = frameOf(gm);
  await type(referee, 'API key', API_KEY);
  await press(referee, 'Use this key');
  for (const name of ['Army 1', 'Army 2']) await field(region(referee, name), 'Men').fill('400');
  await press(referee, 'Begin the battle');
  await sees(first, 'You have a seat at a battle.');
  const roseblack = await openTable(first);
  await link(referee, 'Invite').click();
  await table.client(await linkFor(referee, 'Game master')).end({ winner: null });
  await verdict(roseblack).waitFor();

  await first.evaluate(() => (CONFIG.queries['warcouncil.letter'] = async () => undefined));
  await link(referee, 'Table').press('Enter');
  await press(referee, 'Fight on');
  await type(referee, 'Name of the battle', 'The pursuit');
  await press(referee, 'Begin the battle');
  await heading(roseblack, 'The pursuit').waitFor();
  await seal(roseblack, 'tactics');
  await first.locator('#chat').getByText('The battle begins').nth(1).waitFor();
});

test('a party is mustered under a general, and its wounds are told in chat by name', async () => {
  await installIn(WORLD);
  const [gm, player] = await Promise.all(['gm', 'latecomer'].map(logIn));
  await press(gm, 'Muster a battle');
  await pick(gm, 'Army 1', 'Commander', 'Roseblack');
  await pick(gm, 'Army 1', 'Hero 1', 'Swan');
  await pick(gm, 'Army 2', 'Commander', SLY);
  const armies = ['Army 1', 'Army 2'];
  for (const name of armies)
    await pick(gm, name, 'Played by', 'A general, who waits for the heroes');
  await press(gm, 'Open the setup');
  const referee = frameOf(gm);
  await type(referee, 'API key', API_KEY);
  await press(referee, 'Use this key');
  for (const name of armies) await type(region(referee, name), 'Men', 4000);
  await press(referee, 'Begin the battle');

  await sees(player, 'You have a seat at a battle.');
  const swan = await openTable(player);
  await type(swan, 'What do you do?', 'Leaps the wall');
  await field(swan, 'Make it risky').press('Space');
  await type(swan, 'Difficulty', 20);
  await press(swan, 'Attempt the deed');
  await sees(player.locator('#chat'), 'Swan is wounded.');
  await press(swan, 'Ready');
  await sees(player.locator('#chat'), 'Roseblack’s army rolled');
});

test('every control keeps its keys, and no window is lost to Escape', async () => {
  await installIn(WORLD);
  const gm = await logIn('gm');
  const { keyboard } = gm;
  async function tabTo(control) {
    const isFocused = () => control.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 10 && !(await isFocused()); presses++)
      await keyboard.press('Tab');
    expect(await isFocused()).toBe(true);
  }
  async function escapeOnTheCanvas() {
    await gm.evaluate(() => document.activeElement.blur());
    await keyboard.press('Escape');
  }
  const { api, tokens, linkOf } = await createElsewhere([army('a'), army('b')]);

  await button(gm, 'War table').focus();
  await tabTo(button(gm, 'Muster a battle'));
  await keyboard.press('Space');
  await field(gm, 'Rules').selectOption('openquest');
  await escapeOnTheCanvas();
  await field(gm, 'Rules').focus();
  await tabTo(button(gm, 'Add an army'));
  await keyboard.press('Space');
  await sees(gm, 'Army 3');
  await tabTo(gm.getByText('Or bring in a battle'));
  await keyboard.press('Space');
  await tabTo(field(gm, 'Game master’s link'));
  await keyboard.insertText(linkOf(tokens.gm));
  await photograph(gm, 'foundry-bring-in');
  await keyboard.press('Enter');
  await heading(frameOf(gm), 'Elsewhere').waitFor();

  await api.end({ winner: null });
  const offer = region(gm, 'After the battle');
  await offer.waitFor();
  await escapeOnTheCanvas();
  expect([await offer.count(), await gm.locator('iframe').count()]).toEqual([1, 1]);

  // Closed on purpose, it comes back with the table.
  await press(offer, 'Close');
  await button(gm, 'War table').press('Space');
  await button(offer, 'Done').press('Space');
  await until(() => foundry.world.settings['warcouncil.progress'].settled > 0);
  expect(foundry.world.journal).toHaveLength(1);
  expect(await gm.evaluate(() => game.paused)).toBe(false);
});

test('whoever may not query users is told why no seat travels', async () => {
  const users = WORLD.users.map((user) => ({ ...user, denied: ['QUERY_USER'] }));
  await installIn({ ...WORLD, users });
  const [deputy, first] = await Promise.all(['deputy', 'first'].map(logIn));
  const { tokens, bringIn } = await beginElsewhere(deputy, [army('a'), army('b')]);
  await bringIn(tokens.gm);
  await sees(deputy, 'your role lacks Foundry’s permission to query users');

  await sees(first.locator('#chat'), 'The battle begins');
  await press(first, 'War table');
  await sees(first, 'your role lacks Foundry’s permission to query users');
});

test('a service that is stopped gets a message that names the cure', async () => {
  await installIn(WORLD);
  const gm = await logIn('gm');
  await table.service.stop();
  await press(gm, 'Muster a battle');
  await sees(gm, 'cannot be reached. Start it');

  await table.start(table.service.port, { CORS_ORIGINS: 'https://elsewhere.test' });
  await press(gm, 'Muster a battle');
  // A search by text would pass over characters that nobody sees.
  const notice = await gm.getByText('to CORS_ORIGINS').textContent();
  expect(notice).toContain(`Warcouncil at ${foundry.manifest.url} does not`);
  expect(notice).toContain(`must add ${new URL(gm.url()).origin} to CORS_ORIGINS`);
});
