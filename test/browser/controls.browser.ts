import { expect, test } from '@jest/globals';
import { readNumber } from '../../web/table/ui/read-number.js';
import { useTable } from './support/browser.js';
import { button, field, sees, type } from './support/moves.js';

const table = useTable();

test.each([
  ['+25', 25],
  ['− 25%', -25],
  ['-0', 0],
  ['12,500', 12_500],
  ['12\u202f500', 12_500],
  ['12.500', 12_500],
  ['１２', 12],
  [' ', null],
  ['12.5', undefined],
  ['0.500', undefined],
  ['65+25', undefined],
  ['1e3', undefined],
])('"%s" is read as %s', (text, number) => {
  expect(readNumber(text)).toBe(number);
});

test('a number field keeps its text as typed, and says when that is no number', async () => {
  const page = await table.visit(`${table.service.url}/#/rolls`, 'phone');
  const check = page.getByRole('form', { name: 'OpenQuest check' });

  await type(check, 'Skill', 100);
  for (const key of ['Home', 'Delete', '2']) await page.keyboard.press(key);
  await type(check, 'Modifier', '+25');
  await button(check, 'Roll').click();
  await sees(check, /against 225%/);
  expect(await field(check, 'Modifier').inputValue()).toBe('+25');

  await type(check, 'Modifier', '2.5');
  await page.keyboard.press('Tab');
  await sees(check, 'Give a whole number from');
  expect(await field(check, 'Modifier').inputValue()).toBe('2.5');
  expect(await check.evaluate((form) => form.checkValidity())).toBe(false);
});
