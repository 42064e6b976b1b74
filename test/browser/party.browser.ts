import { expect, test } from '@jest/globals';
import { SIEGE, SKIRMISH } from './support/armies.js';
import { useTable } from './support/browser.js';
import { expectInView, inspect, photograph } from './support/inspect.js';
import {
  askToRewind,
  button,
  confirm,
  draft,
  field,
  heading,
  isTold,
  link,
  linkFor,
  orderForm,
  playOut,
  pool,
  press,
  region,
  seal,
  sealButton,
  sees,
  tick,
  type,
  typeDice,
  verdict,
} from './support/moves.js';

const table = useTable();

const PARTY = ['Swan', 'Jade', 'Ärn'];

const ownDeed = (page) => region(page, 'Your deed');
const row = (scope, hero) => scope.getByRole('listitem', { name: hero, exact: true });
const waiting = (gm, hero) => row(gm.getByRole('list', { name: /^Deeds that wait/ }), hero);
const tally = (page) => page.getByRole('list', { name: 'Deeds for this roll' });
const diceIn = (scope) => scope.getByRole('img', { name: /\d/ });
const unfold = (scope, summary) => scope.getByText(summary, { exact: true }).press('Enter');

const withHeroes = ({ armies: [first, ...others], ...setup }, changes = {}) => ({
  ...setup,
  armies: [
    {
      ...first,
      heroes: [
        { key: 'swan', name: 'Swan' },
        { key: 'jade', name: 'Jade' },
      ],
      ...changes,
    },
    ...others,
  ],
});

async function writeDeed(page, text, check) {
  await type(page, 'What do you do?', text);
  if (!check) return;
  await tick(page, 'Make it risky');
  await typeDice(page, check);
}

async function propose(page, verb = 'Propose the deed') {
  await press(page, verb);
  await heading(ownDeed(page), /^Your deed$/).waitFor();
}

async function addNote(page, text) {
  await unfold(page, 'Add to the story');
  await type(page, 'Your note, for all to read', text);
  await press(page, 'Add the note');
}

const GAMES = [
  {
    game: 'Exalted',
    example: 'Alone against the master',
    army: 'Free Company',
    check: { 'Hero’s dice': 2, Difficulty: 1 },
    odds: 'It comes off 64% of the time, for +2 dice. Chance of a botch, for −2 dice: 11%.',
    worth: ['Worth, in dice', 4],
    granted: ['+2 dice', '+4 dice'],
    counted: '14 dice should bring',
    claim: 'Bonus dice',
  },
  {
    game: 'OpenQuest',
    example: 'Alone at the ford',
    army: 'Village levy',
    check: { 'Hero’s skill, %': 55, 'Modifier, %': '+10' },
    odds: 'It comes off 65% of the time, for +25%. Chance of a fumble, for −25%: 1%.',
    worth: ['Worth, %', 10],
    granted: ['+25%', '+10%'],
    counted: 'You attack at 80%',
    claim: 'Add a heroic deed',
  },
];

test.each(GAMES)(
  'a game master, a commander and three heroes fight a pitched $game battle, and fight on',
  async ({ game, example, army, check, odds, worth, granted, counted, claim }) => {
    const gm = await table.visit(table.service.url, 'phone');
    await draft(gm, game, example);
    await field(gm, 'Wait for the game master’s ruling').press('Space');
    await gm.getByRole('radio', { name: 'None' }).press('Space');
    for (const [index, name] of PARTY.entries()) {
      await press(region(gm, 'Army 1'), 'Add a hero');
      await type(gm, `Hero ${index + 1}`, name);
    }
    await press(gm, 'Begin the battle');
    const pages = [];
    for (const seat of [army, ...PARTY])
      pages.push(await table.visit(await linkFor(gm, seat), 'phone'));
    const [commander, swan, jade, arn] = pages;
    await photograph(gm, `party-invite-${game}`, { fullPage: true });
    await link(gm, 'To the table').click();

    await writeDeed(swan, 'Cuts the bridge');
    await writeDeed(jade, 'Rides ahead');
    await writeDeed(arn, 'Duels their champion', check);
    await Promise.all([propose(swan), propose(jade)]);
    await arn.reload();
    await sees(arn, odds);
    await expectInView(button(arn, 'Propose the deed'), `party-deed-${game}`);
    await propose(arn);
    expect(await orderForm(arn).count()).toBe(0);

    await sees(waiting(gm, 'Ärn'), odds);
    await photograph(gm, `party-waiting-${game}`, { fullPage: true });
    await button(waiting(gm, 'Swan'), `Grant ${granted[0]}`).tap();
    await sees(ownDeed(swan), `Granted: ${granted[0]}`);
    await press(waiting(gm, 'Jade'), 'Refuse');
    await isTold(jade, 'refused the deed of Jade');
    await press(jade, 'Rework it');
    await field(jade, 'What do you do?').press('End');
    await field(jade, 'What do you do?').pressSequentially(' by night');
    await propose(jade);
    await sees(waiting(gm, 'Jade'), 'Rides ahead by night');
    await unfold(waiting(gm, 'Jade'), 'Set its worth or a check');
    await type(waiting(gm, 'Jade'), ...worth);
    await press(waiting(gm, 'Jade'), `Grant ${granted[1]}`);

    await sees(commander, counted);
    await press(commander, 'Dismiss');
    expect(await tally(commander).getByRole('listitem').allTextContents()).toEqual([
      `Swan ${granted[0]}`,
      'Ärn not yet ruled',
      `Jade ${granted[1]}`,
    ]);
    expect(await orderForm(commander).getByText(claim).count()).toBe(0);
    await expectInView(sealButton(commander), `party-commander-${game}`);

    await press(waiting(gm, 'Ärn'), `Grant ${granted[0]}`);
    await diceIn(ownDeed(arn)).waitFor();
    await photograph(arn, `party-rolled-${game}`);
    expect(await button(arn, 'Withdraw it').count()).toBe(0);
    await Promise.all([addNote(swan, 'The ropes part.\nNobody follows.'), playOut(commander)]);

    await verdict(swan).waitFor();
    await link(swan, 'Chronicle').click();
    const chronicle = region(swan, 'Chronicle');
    await sees(chronicle, 'Nobody follows.');
    expect(await chronicle.getByRole('figure').innerText()).toMatch(
      /^The ropes part.\nNobody follows.\s+— Swan$/,
    );
    await diceIn(chronicle.getByRole('listitem').filter({ hasText: 'Ärn rolled' })).waitFor();
    await photograph(swan, `party-chronicle-${game}`, { fullPage: true });

    await sees(gm, 'The survivors keep their heroes');
    await photograph(gm, `party-fight-on-${game}`);
    await press(gm, 'Fight on');
    await sees(region(gm, 'The campaign'), 'This battle continues it');
    expect(await field(gm, 'Wait for the game master’s ruling').isChecked()).toBe(true);
    await press(gm, 'Begin the battle');
    await link(arn, 'To that battle').click();
    await heading(arn, `${example}, part 2`).waitFor();
    await heading(arn, 'Your next deed').waitFor();

    await link(arn, 'Warcouncil').click();
    await link(arn, 'A campaign of 2 battles').waitFor();
    await link(arn, `${example}, part 2`).waitFor();
    await inspect(arn, `party-home-${game}`);
  },
);

test('deeds on real dice are ruled on as they were read, and come back with a rewind', async () => {
  const links = await table.muster('exalted', { ...withHeroes(SKIRMISH), bonuses: 'ruled' });
  const [gm, swan] = [await table.visit(links.gm, 'phone'), await table.visit(links.swan, 'phone')];
  const [millers, reavers] = [table.client(links.millers), table.client(links.reavers)];
  const tactics = (army) => ({ round: 1, phase: 'tactics', army });

  await writeDeed(swan, 'Jams the sluice', { 'Hero’s dice': 9, Difficulty: 1 });
  await typeDice(swan, pool(1, 2, 2, 2, 2, 2, 2, 2, 2));
  await sees(swan, 'It comes off 99%');
  await expectInView(button(swan, 'Propose the deed'), 'party-real-dice');
  await inspect(swan, 'party-hero');
  await propose(swan);

  // The game master's browser hears nothing more, and rules on what it still shows.
  await millers.proposeDeed({ hero: 'jade', text: 'Opens the gate' });
  await sees(waiting(gm, 'Jade'), 'Opens the gate');
  // A stream that is slow to fail gives way to polling, so that is cut off too.
  const news = (route) => (route.request().method() === 'GET' ? route.abort() : route.fallback());
  await gm.route('**/v1/battles/**', news);
  await gm.evaluate(() => dispatchEvent(new Event('online')));
  await isTold(gm, 'The connection is lost');
  await millers.proposeDeed({ hero: 'jade', text: 'Burns the mill' });
  await press(waiting(gm, 'Jade'), 'Grant +2 dice');
  await isTold(gm, 'That deed of Jade no longer stands, so nothing was ruled.');
  await gm.unroute('**/v1/battles/**');
  await sees(waiting(gm, 'Jade'), 'Burns the mill');
  await unfold(waiting(gm, 'Jade'), 'Set its worth or a check');
  await tick(waiting(gm, 'Jade'), 'Make it risky');
  await typeDice(waiting(gm, 'Jade'), { 'Hero’s dice': 1, ...pool(10), 'Worth, in dice': 3 });
  await inspect(gm, 'party-rulings');
  await press(waiting(gm, 'Jade'), 'Grant +3 dice');
  await press(waiting(gm, 'Swan'), 'Grant +2 dice');
  await sees(ownDeed(swan), 'It went badly wrong: −2 dice on this tactics roll.');

  const botched = row(region(gm, 'Heroes'), 'Swan');
  await unfold(botched, 'Rule on it');
  await type(botched, 'Worth, in dice', 3);
  await button(botched, 'Grant −3 dice').waitFor();

  await press(gm, 'Command Millers');
  await sees(tally(gm), '−2 dice');
  await sees(tally(gm), '+3 dice');
  await typeDice(orderForm(gm), pool(7, 8, 9));
  await seal(gm);
  await sees(region(swan, 'Your army’s order'), '(your commander rolled 7, 8, 9)');
  await inspect(swan, 'party-hero-rolled');
  await reavers.submit(tactics('reavers'), { faces: [7, 7] });
  await sees(ownDeed(swan), '−2 dice in round 1: “Jams the sluice”');
  await writeDeed(swan, 'Tries again');
  await propose(swan);
  await millers.addNote('The wheel groans.');

  await link(gm, 'Referee').click();
  await field(gm, 'Back to the opening of').selectOption({ label: 'Round 1, Tactics' });
  const dialog = await askToRewind(
    gm,
    'What Swan and Jade did is put back, to count again. Notes stay',
  );
  expect(await dialog.getByRole('listitem').allTextContents()).toEqual([
    'Every order and roll of Round 1, Tactics.',
    'Jade proposed a deed: "Opens the gate".',
    'Swan proposed a deed: "Tries again".',
  ]);
  await sees(dialog, 'Any plans are dropped.');
  await photograph(gm, 'party-rewind');
  await press(dialog, 'Rewind');
  await sees(ownDeed(swan), 'It went badly wrong');
  await sees(region(swan, 'Dispatches'), 'The wheel groans.');

  // A deed that failed is worth nothing, so there is nothing to grant.
  const referee = table.client(links.gm);
  await referee.addHero({ army: 'reavers', key: 'rook', name: 'Rook' });
  await reavers.proposeDeed({
    hero: 'rook',
    text: 'Swims the race',
    check: { dice: 1, faces: [2] },
  });
  await press(waiting(gm, 'Rook'), 'Grant +2 dice');
  const failed = row(region(gm, 'Heroes'), 'Rook');
  await unfold(failed, 'Rule on it');
  await button(failed, 'Refuse').waitFor();
  expect(await failed.getByRole('button', { name: /^Grant/ }).count()).toBe(0);

  // One that came off can be granted more, even after it was granted nothing.
  const check = { dice: 1, faces: [8] };
  const { deeds } = await referee.proposeDeed({ hero: 'rook', text: 'Rows across', check });
  await referee.ruleOnDeed(deeds.at(-1).id, { granted: true, worth: 0 });
  await sees(failed, 'Rows across');
  await unfold(failed, 'Rule on it');
  await type(failed, 'Worth, in dice', 1);
  await button(failed, 'Grant +1 die').waitFor();
});

test('heroes and armies come and go, a hero point buys a roll, and one side fights on', async () => {
  const commander = { tactics: 0, influence: 50, heroPoints: 2 };
  const setup = withHeroes(SIEGE, { dice: 'server', commander, breakingPoint: 0 });
  const links = await table.muster('openquest', {
    ...setup,
    seed: 'siege',
    externalRef: 'guild/7',
    turnLimit: { seconds: 86_400 },
    houseRules: { preset: 'pitched' },
  });
  const [gm, garrison] = [await table.visit(links.gm), await table.visit(links.garrison, 'phone')];
  const attack = (army, face) =>
    table
      .client(links.gm)
      .submit({ round: 1, phase: 'attack', army }, { target: 'garrison', faces: [face] });

  await table.client(links.levy).concede('levy');
  await link(gm, 'Referee').click();
  await field(gm, 'Which army').selectOption({ label: 'Levy' });
  await confirm(gm, 'Rally');
  await sees(garrison.getByRole('list', { name: 'Last moves' }), 'Rallied');
  await confirm(row(gm, 'Jade'), 'Remove');
  await type(gm, 'New hero', 'swan');
  await press(gm, 'Add the hero');
  await isTold(gm, 'Two heroes are called Swan.');
  await type(gm, 'New hero', '白鷺');
  await press(gm, 'Add the hero');
  await sees(gm, '白鷺 joined the battle.');

  await press(gm, 'Muster an army');
  const newArmy = region(gm, 'A new army');
  await typeDice(newArmy, { Army: 'Relief', Men: '1,200' });
  await field(newArmy, 'Fights beside').selectOption({ label: 'Garrison' });
  await press(newArmy, 'Add a hero');
  await type(newArmy, 'Hero 1', 'Rook');
  await inspect(gm, 'party-referee');
  await press(newArmy, 'Bring it in');
  await link(newArmy, 'Hand out the link').click();

  const rook = await table.visit(await linkFor(gm, 'Rook'), 'phone');
  await heading(rook, 'Your next deed').waitFor();
  await confirm(region(gm, 'Rook'), 'Replace the link');
  await heading(rook, 'This link no longer works').waitFor();
  for (const hero of ['Rook', '白鷺']) {
    await rook.goto(await linkFor(gm, hero));
    await sees(rook.locator('.seat'), 'Your seat');
    await heading(rook, 'Your next deed').waitFor();
  }
  await field(rook, 'Your seat').selectOption({ label: 'Rook' });
  await row(region(rook, 'Heroes'), '白鷺').waitFor();

  await press(row(garrison, 'Swan'), 'Write a deed');
  await type(garrison, 'What does Swan do?', 'Sallies out');
  await press(garrison, 'Attempt the deed');
  await tick(garrison, 'Reroll a failure for a hero point (2 left)');
  await sees(garrison, 'You attack at 25% (44% with the reroll)');
  await garrison.evaluate(() => scrollTo(0, 0));
  await expectInView(sealButton(garrison), 'party-reroll');
  await seal(garrison);
  await table
    .client(links.gm)
    .submit({ round: 1, phase: 'attack', army: 'relief' }, { target: 'levy' });
  await attack('knights', 2);
  await attack('levy', 90);
  const rerolled = region(garrison, 'Dispatches')
    .getByRole('listitem')
    .filter({ hasText: 'Rerolled' });
  await rerolled.waitFor();
  expect(await diceIn(rerolled).count()).toBe(2);
  await garrison.getByRole('img', { name: /Relief: joined for round 1 with 1,200/ }).waitFor();
  await tick(orderForm(garrison, 'morale'), 'Reroll a failure for a hero point (1 left)');
  await sees(garrison, 'Fight on: 75%');
  await unfold(garrison, 'Add to the story');
  await field(garrison, 'Your note, for all to read').fill('Rain. '.repeat(251));
  await sees(garrison, 'That is 6 characters over the limit of 1,500.');
  await inspect(garrison, 'party-roster');

  await link(gm, 'Referee').click();
  await field(gm, 'Which army').selectOption({ label: 'Relief' });
  await field(gm, 'Back to the opening of').selectOption({ label: 'Round 1, Attack' });
  await press(gm, 'Rewind');
  await sees(
    gm.getByRole('dialog'),
    'Its heroes (Rook) return to the army that they came from, or else go',
  );
  await press(gm.getByRole('dialog'), 'Rewind');
  await heading(rook, 'This link no longer works').waitFor();
  await link(gm, 'Referee').click();
  await table.client(links.gm).patchArmy('garrison', { losses: 1000 });
  for (const army of ['knights', 'levy'])
    await table.client(links.gm).patchArmy(army, { losses: 4000 });

  await type(gm, 'Injured who recover, %', 50);
  await sees(gm.getByRole('form', { name: 'The next battle' }), '2,250');
  await inspect(gm, 'party-sequel');
  await press(gm, 'Fight on');
  await gm.getByRole('checkbox', { name: 'Garrison (2,250 men)', checked: true }).waitFor();
  await type(region(gm, 'Army 2'), 'Army', 'Second League');
  await inspect(gm, 'party-setup');
  await press(gm, 'Begin the battle');
  expect(await table.client(await linkFor(gm, '白鷺')).get()).toMatchObject({
    name: 'The siege of Karth, part 2',
    externalRef: 'guild/7',
    turnLimit: { seconds: 86_400 },
    armies: [
      { name: 'Garrison', strength: 2250, heroes: [{ name: 'Swan' }, { name: '白鷺' }] },
      { name: 'Second League' },
    ],
  });
});
