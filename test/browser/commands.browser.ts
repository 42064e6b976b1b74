import { expect, test } from '@jest/globals';
import { newDiscord } from '../support/discord.js';
import { ALLOW_LOOPBACK } from '../support/receiver.js';
import { DUEL, SIEGE } from './support/armies.js';
import {
  answered,
  choose,
  draft,
  heading,
  link,
  notices,
  press,
  region,
  sealButton,
  sees,
  type,
  typeDice,
} from './support/moves.js';
import { useOwnService } from './support/own-service.js';

const table = useOwnService(ALLOW_LOOPBACK);

const [millers, reavers] = DUEL.armies;
const PARTY = {
  ...DUEL,
  bonuses: 'ruled',
  armies: [{ ...millers, heroes: [{ key: 'swan', name: 'Swan' }] }, reavers],
};
const UNDER_A_GENERAL = {
  ...DUEL,
  armies: PARTY.armies.map((army) => ({ ...army, doctrine: 'balanced' })),
};
const TACTICS = { round: 1, phase: 'tactics' };

const tactics = (army) => (as) => as(army).submit({ ...TACTICS, army });
const bothTactics = (as) => Promise.all([tactics('millers')(as), tactics('reavers')(as)]);
const deed = (as) => as('swan').proposeDeed({ text: 'Jams the sluice' });

/** Presses these buttons in turn. A step may also be a function of the page. */
const taps =
  (...steps) =>
  async (page) => {
    for (const step of steps) await (typeof step === 'string' ? press(page, step) : step(page));
  };
const typing = (fields) => (page) => typeDice(page, fields);
const sealing = (page) => sealButton(page).press('Enter');
const confirming = (verb, where) => async (page) => {
  await press(where ? region(page, where) : page, verb);
  await press(page.getByRole('dialog'), verb);
};

/** Every form that sends a command: whose it is, what came before, and what it then shows. */
const FORMS = {
  'an order': { seat: 'millers', send: sealing, shows: 'Your order is sealed' },
  'a changed order': {
    seat: 'millers',
    before: tactics('millers'),
    send: taps('Change the order', typing({ 'Bonus successes': 1 }), sealing),
    setup: DUEL,
    // The enemy seals while the answer is lost, which closes the phase.
    meanwhile: tactics('reavers'),
    shows: /Your move: .*Valor/,
  },
  'an order taken back': {
    seat: 'millers',
    before: tactics('millers'),
    send: taps('Take it back'),
    shows: 'Your orders',
  },
  'a plan': {
    seat: 'millers',
    before: bothTactics,
    send: taps('Give the whole round’s orders', 'Seal the plan'),
    meanwhile: (as) => as('gm').patchArmy('reavers', { doctrine: 'balanced' }),
    shows: 'Round 2',
  },
  'a plan cleared': {
    seat: 'millers',
    before: (as) => as('millers').givePlan('millers', { rounds: [{ round: 2, tactics: {} }] }),
    send: taps('Clear the plan'),
    hides: 'Planned for round 2',
  },
  'a concession': { seat: 'millers', send: confirming('Concede'), shows: 'Victory for Reavers' },
  'a note': {
    seat: 'millers',
    send: async (page) => {
      await page.getByText('Add to the story').press('Enter');
      await type(page, 'Your note, for all to read', 'Rain');
      await press(page, 'Add the note');
    },
    shows: 'It is in the chronicle.',
  },
  'a deed': {
    seat: 'swan',
    send: taps(typing({ 'What do you do?': 'Dives' }), 'Propose the deed'),
    shows: 'Change the deed',
  },
  'a deed withdrawn': {
    seat: 'swan',
    before: deed,
    send: taps('Withdraw it'),
    shows: 'What do you do?',
  },
  'a deed granted': { before: deed, send: taps('Grant +2 dice'), hides: 'Waits for your ruling' },
  'a deed refused': { before: deed, send: taps('Refuse'), hides: 'Waits for your ruling' },
  'a pass': { setup: UNDER_A_GENERAL, seat: 'swan', send: taps('Pass'), shows: 'Round 2' },
  'a hero’s readiness': {
    setup: UNDER_A_GENERAL,
    seat: 'swan',
    before: deed,
    send: taps('Ready'),
    shows: 'Round 2',
  },
  'the next round': { setup: UNDER_A_GENERAL, send: confirming('Next round'), shows: 'Round 2' },
  'a change to a hero': {
    send: taps(
      (page) => page.getByText('Change Swan').press('Enter'),
      (page) => choose(page, 'Condition', 'Wounded'),
      'Change the hero',
    ),
    shows: 'Swan is wounded',
  },
  'a link replaced': {
    view: 'Invite',
    send: confirming('Replace the link', 'Reavers'),
    // A token cannot be given twice, so the retry replaces the one that was lost.
    again: 1,
    hides: 'made in another browser',
    within: 'Reavers',
  },
  'a sequel': {
    before: (as) => as('gm').end({ winner: null }),
    send: taps('Fight on', 'Begin the battle'),
    shows: 'The whole campaign',
  },
  'a setup': {
    send: async (page) => {
      await page.goto(`${table.service.url}/#/`);
      await draft(page, 'Exalted', 'The Pass of Sighs');
      await press(page, 'Begin the battle');
    },
    shows: 'Hand each player a link',
  },
};

const REFEREE = {
  'a change to an army': {
    send: taps(typing({ Reinforcements: 200 }), 'Apply the changes'),
    shows: 'It has 1,200 men.',
  },
  'a rally': {
    setup: SIEGE,
    before: (as) => as('levy').concede('levy'),
    send: taps((page) => choose(page, 'Which army', 'Levy'), confirming('Rally')),
    shows: 'It has 4,000 men.',
  },
  'a new army': {
    setup: SIEGE,
    send: taps(
      'Muster an army',
      (page) => type(region(page, 'A new army'), 'Army', 'Relief'),
      'Bring it in',
    ),
    shows: 'Relief joined the battle.',
  },
  'a new hero': { send: taps(typing({ 'New hero': 'Owl' }), 'Add the hero'), shows: 'Owl joined' },
  'a hero removed': { send: confirming('Remove'), hides: 'Swan' },
  'an order given back': {
    before: tactics('millers'),
    send: confirming('Take back the order of Millers'),
    hides: 'One mistaken order',
  },
  'a rewind': { before: tactics('millers'), send: confirming('Rewind'), shows: 'both armies' },
  'a ruling': { send: confirming('End the battle'), shows: 'The game master gave a ruling' },
  'a turn limit': {
    send: taps((page) => choose(page, 'Turn limit', '1 day'), 'Set the turn limit'),
    shows: 'The turn limit is 1 day.',
  },
  'a turn limit removed': {
    setup: { ...DUEL, turnLimit: { seconds: 3600 } },
    send: taps((page) => choose(page, 'Turn limit', 'None'), 'Remove the turn limit'),
    shows: 'for as long as it takes',
  },
  'a webhook': {
    send: taps(
      async (page) => type(page, 'Webhook address', (await newDiscord()).url),
      'Connect and try it',
    ),
    shows: 'A channel at',
  },
  'a webhook removed': {
    before: async (as) => as('gm').addWebhook({ url: (await newDiscord()).url, format: 'discord' }),
    send: confirming('Remove', 'Discord'),
    hides: 'A channel at',
  },
  'a deletion': { send: confirming('Delete the battle'), shows: 'Set up an Exalted battle' },
};

test.each([
  ...Object.entries(FORMS),
  ...Object.entries(REFEREE).map(([name, form]) => [name, { view: 'Referee', ...form }]),
])('%s counts once, though the network drops before and after it arrives', async (_name, form) => {
  const { setup = PARTY, seat = 'gm', again = 0 } = form;
  const links = await table.muster(setup === SIEGE ? 'openquest' : 'exalted', setup);
  const as = (name) => table.client(links[name]);
  const version = async () =>
    (
      await as('gm')
        .get()
        .catch(() => ({ version: 0 }))
    ).version;
  await form.before?.(as);
  const page = await table.visit(links[seat], 'small');
  await heading(page, setup.name).waitFor();
  if (form.view) await link(page, form.view).click();

  const tries = [];
  let landed;
  await page.route(/\/v1\/(\w+\/)?battles(?!.*\/test$)/, async (route, request) => {
    if (request.method() === 'GET') return route.continue();
    const open = await page.locator('main :is(button, input, select, textarea):enabled').count();
    const told = await notices(page).getByRole('button', { name: 'Dismiss' }).count();
    const sent = [request.headers()['idempotency-key'], request.url(), request.postData()];
    tries.push({ open, told, sent });
    if (tries.length === 3) return route.continue();
    if (tries.length === 2) {
      expect((await route.fetch()).status()).toBeLessThan(300);
      await form.meanwhile?.(as);
      landed = await version();
    }
    return route.abort();
  });

  await form.send(page);
  await page.locator('.lock:disabled').waitFor();
  await answered(page);
  if (form.shows) await sees(page, form.shows);
  const scope = form.within ? region(page, form.within) : page;
  if (form.hides) await scope.getByText(form.hides).first().waitFor({ state: 'detached' });
  expect(tries).toEqual(Array(3).fill({ open: 0, told: 0, sent: tries[0].sent }));
  expect(await version()).toBe(landed + again);
  expect(await notices(page).innerText()).not.toMatch(/Too late|Two |lost|No answer|no longer/);
});
