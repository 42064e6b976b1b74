import { expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestBattle } from './support/battles.js';
import { useService } from './support/service.js';

const service = useService();

test.each([
  ['Exalted', exaltedBattle],
  ['OpenQuest', openQuestBattle],
])('an %s battle is fought from setup to outcome', async (_game, create) => {
  const table = await create(service, { seed: 'to the end' });
  const battle = await table.playUntil();
  const events = await table.events();

  expect(battle).toMatchObject({ status: 'finished', awaiting: [], version: events.length });
  expect(events.at(-1)).toMatchObject({ type: 'battle_finished', ...battle.outcome });
});

test('a battle with no human in it runs to its end', async () => {
  const armies = ['a', 'b'].map((key) => exaltedArmy(key, { doctrine: 'balanced' }));
  const table = await exaltedBattle(service, { armies });
  expect(table.created.status).toBe('finished');
});
