import { expect, test } from '@jest/globals';
import { runNode } from '../support/process.js';
import { useService } from '../support/service.js';

const service = useService();

async function accountOf(example) {
  const { status, stdout, stderr } = await runNode([`examples/${example}.js`], {
    WARCOUNCIL_URL: service.url,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

test('the Exalted example channels, follows an exploding ten and changes objective', async () => {
  const account = await accountOf('exalted-rest');

  expect(account).toContain('The Vermilion Legion channelled Valor');
  expect(account).toContain('The table rolled 3, 10, 6, 2, 7, and is asked for 1 more d10');
  expect(account).toContain('red 10+5, 6, 2, 7. Kept 15');
  expect(account).toContain('The Icewalker Horde designated an objective: "Burn the supply train"');
  expect(account).toMatch(/\nVictory for The Vermilion Legion in round 4.*\n$/);
});

test('the OpenQuest example fights Zama, then a siege with a morale check', async () => {
  const [zama, siege] = (await accountOf('openquest-graphql')).split('The Siege of Harrowgate');

  expect(zama).toContain('+25 Better trained; +25 The stronger cavalry');
  expect(zama).toContain("\nVictory for Scipio's legions");
  expect(siege).toContain('-50 Enemy fortifications');
  expect(siege).toContain('The garrison checked morale');
  expect(siege).toContain("\nVictory for The League (The Duke's host and The Hill Clans)");
});

test("the bot's seed gives the same dice twice", async () => {
  const rolls = [
    'Casualty roll: white 4; red 1, 9; black 8. Kept 8: result 8. 400 men lost, 4,600 left.',
    'Rolled 38 against 90% (65 +25): a success.',
  ];
  expect(await accountOf('bot-rolls')).toBe(
    ['First:', ...rolls, 'Again:', ...rolls, ''].join('\n'),
  );
});
