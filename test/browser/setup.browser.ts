import { expect, test } from '@jest/globals';
import { useTable } from './support/browser.js';
import { button, confirm, draft, field, heading, link, region, sees } from './support/moves.js';

const table = useTable();

test.each(['Exalted', 'OpenQuest'])('every %s example has a forecast', async (game) => {
  const page = await table.visit();
  await link(page, `Set up an ${game} battle`).click();
  await button(page, 'A blank field').click();

  const examples = await page.getByRole('group', { name: 'Examples' }).getByRole('button').all();
  expect(examples).toHaveLength(4);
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
    await field(region(page, `Army ${index + 1}`), 'Army').fill(name);
    await field(region(page, `Army ${index + 1}`), 'Side').fill(side);
  }
  await heading(page, 'House rules').click();
  await field(page, 'Doubles (3rd edition)').check();
  await page.reload();
  await button(page, 'Begin the battle').click();

  await link(page, 'Chronicle').click();
  await sees(page, '赤軍 (1,000 men) and 青軍 (1,000 men) against Night’s Watch (1,000 men)');
  await page.getByText('Rules of this battle').click();
  await sees(page, 'Doubles (3rd edition).');

  const storageState = await page.context().storageState();
  const nextWeek = await table.visit(table.service.url, 'phone', { storageState });
  await link(nextWeek, 'North against Night’s Watch').click();
  await field(nextWeek, 'Your seat').selectOption({ label: '青軍' });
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
  await field(region(page, 'Army 3'), 'Army').fill('Numidians');
  await field(region(page, 'Army 3'), 'Side').fill('Roman Legions');
  await button(page, 'Begin the battle').click();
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
  await field(army, 'Willpower').fill('11');
  await army.getByText('Virtues and bonus dice').click();
  await sees(region(page, 'Forecast'), 'Army 2, commander, willpower must');

  await button(page, 'Begin the battle').click();
  expect(await field(army, 'Willpower').evaluate((box) => box.matches(':focus'))).toBe(true);
});
