import { expect, test } from '@jest/globals';
import { openQuestArmy, openQuestBattle, Table } from '../support/battles.js';
import { useService } from '../support/service.js';

const service = useService();

test('a seat lasts from the first battle to the last, also once the first is deleted', async () => {
  const armies = [openQuestArmy('a', { heroes: [{ key: 'ilsa' }] }), openQuestArmy('b')];
  const first = await openQuestBattle(service, { name: 'The ford', armies });
  await first.act('ilsa', 'POST', '/deeds', { text: 'Scouts' }).expect(200);
  await first.playUntil();
  const setup = { armies: [armies[0], openQuestArmy('c')] };
  const begin = () => first.referee('POST', '/sequel', setup, { key: 'once' }).expect(201);
  const { body } = await begin();
  const second = Object.assign(new Table(service, body), { tokens: first.tokens });

  expect(body.tokens).toEqual({ armies: [{ army: 'c', token: expect.any(String) }], heroes: [] });
  expect((await begin()).body).toEqual(body);
  expect(await second.read('/seat', 'b')).toMatchObject({ role: 'spectator' });
  expect(await first.read('/campaign', 'a')).toMatchObject({
    id: first.id,
    battles: [{ yourMove: false }, { id: second.id, yourMove: true }],
    armies: [{ key: 'a', battles: 2 }, { key: 'b' }, { key: 'c', lost: 0 }],
    heroes: [{ key: 'ilsa', army: 'a', deeds: 1 }],
  });
  const report = await service.get(`${second.path}/campaign/report`, first.as('ilsa'));
  expect(report.text.match(/^##? .*/gm)).toEqual([
    '# The campaign of The ford',
    '## The ford',
    '## a against c',
  ]);

  await first.referee('DELETE', '').expect(204);
  await second.order('1/attack/a').expect(200);
  await service.get(second.path, first.as('b')).expect(401);
});
