import { expect, test } from '@jest/globals';
import { SIEGE } from './support/armies.js';
import { useTable } from './support/browser.js';
import {
  button,
  confirm,
  draft,
  field,
  heading,
  link,
  region,
  sees,
  isTold,
  linkFor,
  setUp,
  typeDice,
  press,
  tapTwice,
  tick,
  type,
} from './support/moves.js';

const table = useTable();

test.each(['Exalted', 'OpenQuest'])('every %s example has a forecast', async (game) => {
  const page = await table.visit();
  await link(page, `Set up an ${game} battle`).click();
  await button(page, 'A blank field').click();

  const examples = await page.getByRole('group', { name: 'Examples' }).getByRole('button').all();
  expect(examples).toHaveLength(5);
  for (const example of examples.slice(0, -1)) {
    await example.click();
    const army = await field(region(page, 'Army 1'), 'Army').inputValue();
    await sees(region(page, 'Forecast'), `Victory for ${army}`);
  }
});

test('a battle is set up as it was typed, and is listed next week', async () => {
  const page = await table.visit();
  await draft(page, 'OpenQuest', 'A blank field');
  await button(page, 'Add an army').click();
  const armies = [
    ['赤軍', 'North '],
    ['青軍', 'north'],
    ['Night’s Watch', ''],
  ];
  for (const [index, [name, side]] of armies.entries()) {
    await type(region(page, `Army ${index + 1}`), 'Army', name);
    await type(region(page, `Army ${index + 1}`), 'Side', side);
  }
  await heading(page, 'House rules').click();
  await field(page, 'Doubles (3rd edition)').check();
  await page.reload();
  await press(page, 'Begin the battle');

  await link(page, 'Chronicle').click();
  await sees(page, '赤軍 (1,000 men) and 青軍 (1,000 men) against Night’s Watch (1,000 men)');
  await page.getByText('Rules of this battle').click();
  await sees(page, 'Doubles (3rd edition).');

  const storageState = await page.context().storageState();
  const nextWeek = await table.visit(table.service.url, 'phone', { storageState });
  await link(nextWeek, 'North against Night’s Watch').click();
  await field(nextWeek, 'Your seat').selectOption({ label: '青軍' });
  await press(nextWeek, 'Take the seat');
  await heading(nextWeek, 'Your move: attack').waitFor();

  await link(nextWeek, 'Warcouncil').click();
  await confirm(nextWeek, 'Forget');
  await heading(nextWeek, 'Your battles').waitFor({ state: 'hidden' });
  expect(await nextWeek.evaluate(() => localStorage['warcouncil.tokens'])).toBe('{}');
});

test('an army that names another as its side is that army’s ally', async () => {
  const page = await table.visit();
  await draft(page, 'OpenQuest', 'Zama, 202 BC');
  await button(page, 'Add an army').click();
  await type(region(page, 'Army 3'), 'Army', 'Numidians');
  await type(region(page, 'Army 3'), 'Side', 'Roman Legions');
  await press(page, 'Begin the battle');
  await link(page, 'Chronicle').click();
  await sees(page, 'Roman legions (35,000 men) and Numidians (1,000 men) against');
});

test('the theme follows the system until it is switched, and then stays', async () => {
  const page = await table.visit(table.service.url, 'phone', { colorScheme: 'dark' });
  const ground = () => page.evaluate(() => getComputedStyle(document.documentElement).background);
  const night = await ground();
  await button(page, 'Dark theme').click();
  await page.reload();
  await page.getByRole('button', { name: 'Dark theme', pressed: false }).waitFor();
  expect(await ground()).not.toBe(night);
});

test('a faulty field is pointed out, even where it is folded away', async () => {
  const page = await table.visit();
  await draft(page, 'Exalted', 'The Pass of Sighs');
  const army = region(page, 'Army 2');
  await army.getByText('Virtues and bonus dice').click();
  await type(army, 'Willpower', '11');
  await army.getByText('Virtues and bonus dice').click();
  await sees(region(page, 'Forecast'), 'Army 2, “Willpower” must');

  await press(page, 'Begin the battle');
  expect(await field(army, 'Willpower').evaluate((box) => box.matches(':focus'))).toBe(true);
});

test('a draft outlasts examples, a reload, Enter and a double tap', async () => {
  const page = await table.visit(table.service.url, 'phone');
  await draft(page, 'OpenQuest', 'Alesia, 52 BC');
  await type(page, 'Name of the battle', 'Siege of Orm');
  await type(region(page, 'Army 1'), 'Men', '12,500');
  await page.keyboard.press('Enter');
  await button(page, 'Add an army').click();
  await sees(region(page, 'Forecast'), 'Victory for Army 4');
  await tapTwice(button(region(page, 'Army 2'), 'Remove this army'), () =>
    region(page, 'Army 4').waitFor({ state: 'detached' }),
  );

  await button(page, 'Zama, 202 BC').click();
  await button(page, 'Alone at the ford').click();
  await page.reload();
  await button(page, 'Your draft of Siege of Orm').click();
  expect(await field(region(page, 'Army 1'), 'Men').inputValue()).toBe('12500');
  expect(await field(page, 'Men').count()).toBe(3);
  expect(await page.getByRole('group', { name: 'Your drafts' }).count()).toBe(0);
});

test('two armies cannot share a name, and a blank objective is none', async () => {
  const page = await table.visit();
  await draft(page, 'Exalted', 'Raid on the Salt Docks');
  await type(region(page, 'Army 2'), 'Army', 'harbour  watch');
  await type(region(page, 'Army 2'), 'Objective', '   ');
  await press(page, 'Begin the battle');
  await isTold(page, 'Two armies are called Harbour Watch');

  await type(region(page, 'Army 2'), 'Army', 'Mutineers');
  await press(page, 'Begin the battle');
  const battle = await table.client(await linkFor(page, 'Spectator')).get();
  expect(battle.armies[1]).toMatchObject({ name: 'Mutineers', objective: null });
});

test('a new setup is pitched, and its own rulings outlast a change of preset', async () => {
  const page = await table.visit();
  await draft(page, 'Exalted', 'The Pass of Sighs');
  await heading(page, 'House rules').click();
  const breakingPoint = field(page, 'What percent of its men lost routs an army?');
  expect(await field(page, 'Pitched battle').isChecked()).toBe(true);
  expect(await breakingPoint.inputValue()).toBe('25');

  await field(page, 'On passing it').check();
  await field(page, 'As written').check();
  expect(await breakingPoint.inputValue()).toBe('100');
  await sees(region(page, 'Forecast'), 'Numbers do not count');

  await field(page, 'Pitched battle').check();
  await type(page, 'What percent of its men lost routs an army?', 40);
  await region(page, 'Army 2').getByText('Virtues and bonus dice').click();
  await type(region(page, 'Army 2'), 'Breaking point, %', 10);
  await press(page, 'Begin the battle');
  expect(await table.client(await linkFor(page, 'Spectator')).get()).toMatchObject({
    houseRules: { preset: 'pitched', breakingPoint: 40, percentOf: 'average', overcome: 'exceed' },
    armies: [{ breaksAt: 3000 }, { breaksAt: 3780 }],
  });
});

test('a chosen house rule outlasts any preset, is owned to, and goes with its draft', async () => {
  const page = await table.visit();
  await draft(page, 'Exalted', 'The Pass of Sighs');
  await heading(page, 'House rules').click();
  const question = 'What percent of its men lost routs an army?';
  await type(page, question, 100);
  await sees(page, 'Every Virtue has its use. Your house rules change this.');
  await field(page, 'As written').check();
  await field(page, 'Pitched battle').check();
  expect(await field(page, question).inputValue()).toBe('100');

  await button(page, 'A blank field').click();
  await sees(page, 'none changed');
  expect(await page.getByText('Your house rules change this').count()).toBe(0);
  await button(page, 'Your draft of The Pass of Sighs').click();
  expect(await field(page, question).inputValue()).toBe('100');
});

test('mistyped text stays with its own army, and is blamed by its label', async () => {
  const page = await table.visit();
  await draft(page, 'OpenQuest', 'Alesia, 52 BC');
  const [first, second] = [region(page, 'Army 1'), region(page, 'Army 2')];
  await type(first, 'Performance', 'lots');
  await type(second, 'Men', 'few');
  await press(first, 'Remove this army');
  await sees(region(page, 'Forecast'), 'Army 1, “Men” is required.');
  expect(await field(first, 'Performance').inputValue()).toBe('');
  expect(await field(first, 'Men').inputValue()).toBe('few');

  await type(first, 'Performance', 'lots');
  await button(page, 'Zama, 202 BC').click();
  expect(await field(first, 'Performance').inputValue()).toBe('');
});

test.each([
  ['赤軍', 'army'],
  ['赤軍', 'unnamed'],
  ['Night’s Watch', 'Nights-Watch'],
])('%s is no ally of a side that is spelled like a key, %s', async (name, side) => {
  const page = await table.visit();
  await draft(page, 'OpenQuest', 'Zama, 202 BC');
  await type(region(page, 'Army 1'), 'Army', name);
  await type(region(page, 'Army 2'), 'Side', side);
  await press(page, 'Begin the battle');
  const { armies } = await table.client(await linkFor(page, 'Spectator')).get();
  expect(armies.map((army) => army.side)).toEqual([armies[0].key, side]);
});

test('a side that went by the key of a fallen army fights on under that army’s name', async () => {
  const commander = { tactics: 50, influence: 50 };
  const army = (key, name, side) => ({ key, name, side, strength: 500, commander });
  const links = await table.muster('openquest', {
    armies: [
      army('caesars-legions', 'Caesar’s legions'),
      army('aedui', 'Aedui', 'caesars-legions'),
      army('remi', 'Remi', 'caesars-legions'),
      army('gauls', 'Gauls'),
    ],
  });
  await table.client(links.gm).patchArmy('caesars-legions', { losses: 500 });
  await table.client(links.gm).end({ winner: null });
  const page = await table.visit(links.gm);
  await press(page, 'Fight on');
  await sees(region(page, 'Forecast'), 'Victory for Caesar’s legions');
});

test('allies stay allies in a sequel, though the army that they joined is renamed', async () => {
  const [garrison, knights, levy] = SIEGE.armies;
  const links = await table.muster('openquest', {
    armies: [garrison, { ...knights, side: 'garrison' }, levy],
  });
  await table.client(links.gm).end({ winner: null });
  const page = await table.visit(links.gm);
  await press(page, 'Fight on');
  await type(region(page, 'Army 1'), 'Army', 'Veterans');
  expect(await field(region(page, 'Army 1'), 'Side').inputValue()).toBe('Garrison');

  // So does one that is left out and brought back.
  await tick(page, /^Garrison/);
  await region(page, 'Army 3').waitFor({ state: 'detached' });
  await tick(page, /^Garrison/);
  await type(region(page, 'Army 3'), 'Army', 'Veterans');
  await press(page, 'Begin the battle');
  await sees(page, 'Nobody needs a new link.');
  await page.getByText('Find or replace an old link').click();
  const { armies } = await table.client(await linkFor(page, 'Game master')).get();
  expect(armies.map(({ name, side }) => [name, side])).toEqual([
    ['Knights', 'Garrison'],
    ['Levy', 'League'],
    ['Veterans', 'Garrison'],
  ]);
});

const prefilled = (ruleset, json) =>
  `${table.service.url}/#/new/${ruleset}?setup=${encodeURIComponent(json)}`;

test('a link fills the form from an API setup, but cannot fix the dice', async () => {
  const commander = { tactics: 60, influence: 50 };
  const armies = [
    { key: 'a_1', name: 'Fox & Hound', side: 'a_1', strength: 900, commander },
    { key: 'a_2', name: 'Archers', side: 'a_1', commander },
    { key: 'wolves', strength: 700, commander },
  ];
  const setup = { name: '100% #2?', externalRef: 'scene-7', seed: 'loaded', armies };
  const page = await table.visit(prefilled('openquest', JSON.stringify(setup)), 'desktop', {
    seed: null,
  });
  expect(await field(region(page, 'Army 2'), 'Side').inputValue()).toBe('Fox & Hound');
  await type(region(page, 'Army 2'), 'Men', 250);
  await page.reload();
  await press(page, 'Begin the battle');
  expect(await table.client(await linkFor(page, 'Spectator')).get()).toMatchObject({
    name: '100% #2?',
    externalRef: 'scene-7',
    houseRules: { preset: 'as_written' },
    fairness: { seedChosen: false },
    armies: [
      { key: 'a_1', side: 'Fox & Hound', strength: 900 },
      { key: 'a_2', side: 'Fox & Hound', strength: 250 },
      { key: 'wolves', name: 'wolves' },
    ],
  });
});

test('a link that holds no setup says so, and costs no draft', async () => {
  const page = await table.visit();
  await draft(page, 'OpenQuest', 'Zama, 202 BC');
  await type(page, 'Name of the battle', 'Mine');
  for (const json of ['{"armies": [', 'null', '{"armies": [{"specialForces": 5}]}']) {
    await page.goto(prefilled('openquest', json));
    await isTold(page, 'cannot be read');
    await button(page, 'Dismiss').click();
  }
  await page.reload();
  await button(page, 'Your draft of Mine').click();
  expect(await field(region(page, 'Army 1'), 'Army').inputValue()).toBe('Roman legions');
});

test('a solo player lands in their army’s seat, now and on coming back', async () => {
  const page = await table.visit(table.service.url, 'phone');
  await setUp(page, 'Exalted', 'Alone against the master');
  await heading(page, 'Your move').waitFor();
  await link(page, 'Warcouncil').click();
  await link(page, 'Alone against the master').click();
  await heading(page, 'Your move').waitFor();
});

test('a quick Casualty roll follows the preset, and is kept through a reload', async () => {
  const page = await table.visit(`${table.service.url}/#/rolls`, 'phone');
  const form = page.getByRole('form', { name: 'Exalted Casualty roll' });
  await field(form, 'Pitched battle').check();
  await type(form, 'The enemy’s men', '15 000');
  await sees(form, 'Chance of breaking this round');
  const top = async (control) => (await control.boundingBox()).y;
  expect(await top(field(form, 'Red dice'))).toBeLessThan(await top(button(form, 'Roll')));
  await field(form, 'I roll real dice').check();
  await typeDice(form, { White: 4, 'Red 1': 1, 'Red 2': 9, 'Black 1': 8 });
  await page.reload();
  await press(form, 'Read the dice');
  await sees(form, '800 men lost');
});
