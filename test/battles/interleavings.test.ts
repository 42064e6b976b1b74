import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { useService } from '../support/service.js';

const { Thinkers } = await built('workers/thinkers.js');
const { BattleStore } = await built('storage/battle-store.js');

const service = useService();

afterEach(() => jest.restoreAllMocks());

/** Lets another request run to its end just before the service next takes this step. */
function justBefore(provider, method, interlude) {
  const target = service.app.get(provider);
  const step = target[method].bind(target);
  jest.spyOn(target, method).mockImplementationOnce(async (...args) => {
    await interlude();
    return step(...args);
  });
}

describe('while a doctrine thinks over an order', () => {
  const againstDoctrine = () =>
    exaltedBattle(service, {
      armies: [
        exaltedArmy('a', { bonusDice: 20 }),
        exaltedArmy('b', { doctrine: 'balanced', bonusDice: 20 }),
      ],
      seed: 'interleavings',
    });
  const replace = (table, seat) => table.referee('POST', '/tokens', seat).expect(200);

  test('replacing its token refuses the order', async () => {
    const table = await againstDoctrine();
    justBefore(Thinkers, 'run', () => replace(table, { role: 'army', army: 'a' }));

    const { body } = await table.order('1/tactics/a').expect(401);

    expect(body.code).toBe('unauthenticated');
    expect((await table.events()).map(({ type }) => type)).toEqual([
      'battle_started',
      'token_replaced',
    ]);
  });

  test("replacing another seat's token does not", async () => {
    const table = await againstDoctrine();
    justBefore(Thinkers, 'run', () => replace(table, { role: 'spectator' }));

    expect((await table.order('1/tactics/a').expect(200)).body.phase).toBe('valor');
  });
});

describe('a token that is replaced after it admitted a command', () => {
  async function supersede(table) {
    const { body } = await table.referee('POST', '/tokens', { role: 'gm' }).expect(200);
    table.tokens.gm = body.token;
    await table.read('', 'gm');
  }

  test.each([
    ['gives no order', 'PUT', '/rounds/1/tactics/a', {}],
    ['makes no ruling', 'PUT', '/outcome', { winner: 'a' }],
    ['replaces no token', 'POST', '/tokens', { role: 'spectator' }],
    ['deletes nothing', 'DELETE', '', undefined],
  ])('%s', async (_name, method, suffix, body) => {
    const table = await exaltedBattle(service);
    justBefore(BattleStore, 'locked', () => supersede(table));

    await table.referee(method, suffix, body).expect(401);

    expect((await table.events()).map(({ type }) => type)).toEqual([
      'battle_started',
      'token_replaced',
    ]);
  });
});

test("a game master's new token that is displaced as it is first used locks nobody out", async () => {
  const table = await exaltedBattle(service);
  const issue = async () => (await table.referee('POST', '/tokens', { role: 'gm' })).body;
  const displaced = await issue();
  justBefore(BattleStore, 'locked', issue);

  await service.get(table.path, displaced).expect(401);

  await service.get(table.path, table.as('gm')).expect(200);
});

test("a slow first use of a game master's new token spares the one issued after it", async () => {
  const table = await exaltedBattle(service);
  const issue = async (caller) =>
    (await table.referee('POST', '/tokens', { role: 'gm' }, caller)).body;
  const first = await issue();
  let second;
  justBefore(BattleStore, 'locked', async () => (second = await issue(first)));

  await service.get(table.path, first).expect(200);

  await service.get(table.path, second).expect(200);
  await service.get(table.path, first).expect(401);
});

test('battles(refs) gives null for a battle that is deleted as it is read', async () => {
  const [deleted, kept] = [await exaltedBattle(service), await exaltedBattle(service)];
  const refs = [deleted, kept].map(({ id, tokens }) => ({ id, token: tokens.a }));
  const store = service.app.get(BattleStore);
  const record = store.record.bind(store);
  jest.spyOn(store, 'record').mockImplementation(async (id) => {
    if (id === deleted.id) await deleted.referee('DELETE', '').expect(204);
    return record(id);
  });

  const query = 'query ($refs: [BattleRef!]!) { battles(refs: $refs) { id } }';

  expect(await service.graphql(query, { refs })).toEqual({
    data: { battles: [null, { id: kept.id }] },
  });
});
