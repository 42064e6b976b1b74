import { expect, test } from '@jest/globals';
import { DUEL, SIEGE } from './support/armies.js';
import { useTable } from './support/browser.js';
import { expectInView, inspect, photograph } from './support/inspect.js';
import {
  answered,
  askToRewind,
  button,
  choose,
  confirm,
  draft,
  field,
  heading,
  isTold,
  link,
  linkFor,
  orderForm,
  press,
  region,
  sees,
  type,
  typeDice,
  verdict,
} from './support/moves.js';

const table = useTable();

const PARTY = ['Ilsa', 'Kestrel', 'Maro', 'Wren'];
const RUNS_ON = 'the doctrines fight on to the end at once';

const ownDeed = (page) => region(page, 'Your deed');
const strip = (page) => page.getByRole('list', { name: 'The party' }).getByRole('listitem');
const conditions = async (page) => (await strip(page).allTextContents()).map((text) => text.trim());
const titled = (page, flag) =>
  page.waitForFunction((lead) => document.title.startsWith(lead), flag);
const inRound = (page, round) => sees(region(page, 'Turn'), `Round ${round}`);

async function attempt(page, text, check = {}) {
  await type(page, 'What do you do?', text);
  await typeDice(page, check);
  await press(page, 'Attempt the deed');
  await answered(page);
}

test.each([
  { game: 'Exalted', botch: 'botch', hopeless: { 'Hero’s dice': 5, Difficulty: 20 } },
  { game: 'OpenQuest', botch: 'fumble', hopeless: { 'Hero’s skill, %': 0 } },
])(
  'a game master and four heroes fight $game to its end between two doctrines',
  async ({ game, botch, hopeless }) => {
    const gm = await table.visit(table.service.url, 'small');
    await link(gm, `Set up an ${game} battle`).click();
    await heading(gm, 'Without the party').waitFor();
    const shown = await region(gm, 'Forecast')
      .getByText(/^[<>]?\d+%$/)
      .allInnerTexts();
    const [aided, , , unaided] = shown.map((text) => Number(text.replace(/\D/g, '')));
    expect(aided).toBeGreaterThan(unaided + 20);
    await photograph(gm, `general-setup-${game}`, { fullPage: true });
    await press(gm, 'Begin the battle');
    const heroes = [];
    for (const name of PARTY) heroes.push(await table.visit(await linkFor(gm, name), 'small'));
    const [ilsa, kestrel, maro, wren] = heroes;
    const referee = table.client(await linkFor(gm, 'Game master'));
    await link(gm, 'To the table').click();

    // One plays safe, one takes a risk, one passes and one is away.
    await titled(ilsa, 'Your move · ');
    await expectInView(button(ilsa, 'Pass'), `general-safe-${game}`);
    await type(kestrel, 'What do you do?', 'Swims across');
    await attempt(ilsa, 'Holds the gate');
    await expectInView(button(ilsa, 'Withdraw it'), `general-ready-${game}`);
    await press(ilsa, 'Ready');
    await sees(kestrel, 'Ilsa holds the one safe deed.');
    expect(await button(kestrel, 'Attempt the deed').isDisabled()).toBe(true);
    await field(kestrel, 'Make it risky').press('Space');
    await sees(kestrel, `A failure leaves you wounded, a ${botch} down.`);
    await attempt(kestrel, 'Swims across', hopeless);
    await sees(ownDeed(kestrel), 'Kestrel is wounded.');
    await expectInView(button(kestrel, 'Ready'), `general-wounded-${game}`);
    await press(kestrel, 'Ready');
    await press(maro, 'Pass');
    await heading(maro, 'You pass this round').waitFor();
    await heading(gm, 'Waiting for Wren').waitFor();
    expect(await strip(gm).allTextContents()).toEqual([
      '✓ Ilsa fit',
      '✓ Kestrel wounded',
      '✓ Maro fit',
      '… Wren fit',
    ]);
    await expectInView(button(gm, 'Next round'), `general-desk-${game}`);
    await link(wren, 'Warcouncil').click();
    await titled(wren, 'Your move · The war table');
    await referee.setTurnLimit({ seconds: 2 });
    await inRound(gm, 2);
    await sees(region(gm, 'Dispatches'), 'Kestrel is wounded.');
    await referee.setTurnLimit({ seconds: 86_400 });
    await wren.getByRole('link', { name: /^Four heroes/ }).click();
    await isTold(wren, 'Wren ran out of time in round 1, and passed.');

    // The fullest screen: a clock, last round's deed, and a risk with its odds.
    await attempt(ilsa, 'Holds it again');
    await press(ilsa, 'Ready');
    await kestrel.getByRole('timer').waitFor();
    await sees(maro, `A failure leaves you wounded, a ${botch} down.`);
    await expectInView(button(maro, 'Pass'), `general-fit-${game}`);
    await sees(kestrel, 'in round 1: “Swims across”');
    await sees(kestrel, 'A failure leaves you down.');
    await expectInView(button(kestrel, 'Pass'), `general-risky-${game}`);
    expect(await field(kestrel, Object.keys(hopeless)[0]).inputValue()).toBe(
      String(Object.values(hopeless)[0]),
    );
    await attempt(kestrel, 'Swims back');
    await heading(kestrel, 'You are down').waitFor();
    await photograph(kestrel, `general-down-${game}`);
    await inspect(maro, `general-hero-${game}`);
    await inspect(gm, `general-gm-${game}`);
    await confirm(gm, 'Next round');

    while (!(await referee.get()).outcome) {
      const { round } = await referee.get();
      for (const hero of [ilsa, maro, wren]) {
        await inRound(hero, round);
        await press(hero, 'Pass');
        await answered(hero);
      }
    }
    await verdict(kestrel).waitFor();
    await verdict(gm).waitFor();
    const fared = (name) => ['Ilsa fit', `${name} down`, 'Maro fit', 'Wren fit'];
    expect(await conditions(kestrel)).toEqual(fared('You'));
    expect(await conditions(gm)).toEqual(fared('Kestrel'));
    await link(kestrel, 'Chronicle').click();
    for (const news of ['Kestrel is wounded.', 'Kestrel is down.', 'Wren ran out of time']) {
      await sees(region(kestrel, 'Chronicle'), news);
    }
    await link(gm, 'Referee').click();
    await choose(
      gm,
      'Back to the opening of',
      `Round 1, ${game === 'Exalted' ? 'Tactics' : 'Attack'}`,
    );
    await confirm(gm, 'Rewind');
    await heading(gm, 'Waiting for 4 heroes').waitFor();
  },
);

test('the game master rules, heals and calls the round, and is warned before it would run on', async () => {
  const [millers, reavers] = DUEL.armies;
  const heroes = [{ key: 'swan', name: 'Swan', condition: 'down' }];
  const links = await table.muster('exalted', {
    ...DUEL,
    stakes: 'perilous',
    bonuses: 'ruled',
    armies: [{ ...millers, heroes }, reavers].map((army) => ({ ...army, doctrine: 'balanced' })),
  });
  const [gm, swan] = [await table.visit(links.gm, 'small'), await table.visit(links.swan, 'small')];
  await titled(gm, 'Your move · ');
  await press(gm, 'Next round');
  await inRound(swan, 2);

  await gm.getByText('Change Swan').press('Enter');
  await choose(gm, 'Condition', 'Wounded');
  await type(gm, 'Why, for the chronicle', 'A healer came');
  await photograph(gm, 'general-heal');
  await press(gm, 'Change the hero');
  await isTold(swan, 'A healer came');
  await type(swan, 'What do you do?', 'Jams the sluice');
  await press(swan, 'Propose the deed');
  await press(swan, 'Ready');
  await heading(swan, 'Waiting for the game master').waitFor();
  await heading(gm, 'Your move: the party waits').waitFor();
  await gm.evaluate(() => scrollTo(0, 0));
  await expectInView(button(gm, 'Grant +2 dice'), 'general-ruling');
  await press(gm, 'Grant +2 dice');
  await sees(ownDeed(swan), '+2 dice in round 2');

  await link(gm, 'Referee').click();
  await press(region(gm, 'Heroes'), 'Remove');
  await sees(gm.getByRole('dialog'), RUNS_ON);
});

test('a setup, a handover and a concession that would leave only doctrines are warned of', async () => {
  const gm = await table.visit();
  await draft(gm, 'Exalted', 'Alone against the master');
  expect(await gm.getByText(RUNS_ON).count()).toBe(0);
  await choose(region(gm, 'Army 1'), 'Played by', 'Doctrine: an even split');
  await sees(gm, RUNS_ON);
  await press(region(gm, 'Army 1'), 'Add a hero');
  await gm.getByText(RUNS_ON).waitFor({ state: 'detached' });

  const [garrison, knights, levy] = SIEGE.armies;
  const led = [garrison, levy].map((army) => ({ ...army, dice: 'server', doctrine: 'balanced' }));
  await gm.goto((await table.muster('openquest', { armies: [knights, ...led] })).gm);
  await link(gm, 'Referee').click();
  await press(gm, 'Concede');
  await sees(gm.getByRole('dialog'), RUNS_ON);
  await press(gm, 'Cancel');
  await gm.getByText(RUNS_ON).waitFor({ state: 'detached' });
  await choose(gm, 'Played by', 'The master, who plays the odds');
  await sees(gm, RUNS_ON);
});

test('a rewind that would take the only heroes, or the only player, is warned of', async () => {
  const [garrison, knights, levy] = SIEGE.armies;
  const led = [garrison, knights].map((army) => ({
    ...army,
    dice: 'server',
    doctrine: 'balanced',
  }));
  const heroes = [{ key: 'swan', name: 'Swan' }];
  const links = await table.muster('openquest', { armies: [{ ...led[0], heroes }, led[1]] });
  const referee = table.client(links.gm);
  const gm = await table.visit(links.gm, 'small');
  await link(gm, 'Referee').click();
  const warnings = () => gm.getByRole('dialog').getByText(RUNS_ON).count();

  await referee.addArmy({ ...levy, heroes: [{ key: 'rook', name: 'Rook' }] });
  await askToRewind(gm, 'Its heroes (Rook) return to the army that they came from, or else go');
  expect(await warnings()).toBe(0);
  await press(gm, 'Cancel');

  await referee.removeHero('swan');
  await referee.patchArmy('garrison', { doctrine: null });
  await askToRewind(gm, 'A player took command of Garrison');
  expect(await warnings()).toBe(1);
  await photograph(gm, 'general-rewind');
  await press(gm.getByRole('dialog'), 'Rewind');
  await verdict(gm).waitFor();
});

test('with four deeds waiting, a phone shows Next round and each ruling in turn', async () => {
  const [millers, reavers] = DUEL.armies;
  const heroes = PARTY.map((name) => ({ key: name.toLowerCase(), name }));
  const links = await table.muster('exalted', {
    ...DUEL,
    stakes: 'perilous',
    bonuses: 'ruled',
    armies: [{ ...millers, heroes }, reavers].map((army) => ({ ...army, doctrine: 'balanced' })),
  });
  for (const { key } of heroes) {
    await table.client(links[key]).proposeDeed({ text: 'Jams the sluice', check: { dice: 6 } });
  }
  const gm = await table.visit(links.gm, 'small');
  for (const name of PARTY) {
    const first = gm
      .getByRole('list', { name: /^Deeds that wait/ })
      .getByRole('listitem')
      .first();
    await sees(first, `A failure leaves ${name} wounded`);
    await expectInView(button(gm, 'Next round'), 'general-queue');
    await expectInView(button(first, 'Grant +2 dice'), `general-queue-${name}`);
    await press(first, 'Grant +2 dice');
  }
});

test('a deed for morale waits out the attack, and counts in the morale odds', async () => {
  const [garrison, knights] = SIEGE.armies;
  const heroes = [{ key: 'swan', name: 'Swan' }];
  const links = await table.muster('openquest', { armies: [{ ...garrison, heroes }, knights] });
  const [swan, commander] = [
    await table.visit(links.swan, 'small'),
    await table.visit(links.garrison, 'small'),
  ];
  await field(swan, 'For morale').press('Space');
  await attempt(swan, 'Raises the banner');
  await sees(ownDeed(swan), 'Granted: +25% on the next morale roll.');
  const attack = (army, face) =>
    table.client(links.gm).submit({ round: 1, phase: 'attack', army }, { faces: [face] });
  await attack('garrison', 99);
  await attack('knights', 30);
  await sees(orderForm(commander, 'morale'), 'Fight on: 95%');
  await sees(commander.getByRole('list', { name: 'Deeds for this roll' }), '+25%');
});
