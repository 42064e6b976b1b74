import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, Table } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { Service, useService } from '../support/service.js';

const service = useService({ API_KEYS: 'one,two' });
const armies = [exaltedArmy('a', { heroes: [{ key: 'jade' }] }), exaltedArmy('b')];

const create = (api, setup, apiKey = 'one') => api.post('/v1/exalted/battles', setup, { apiKey });
const keyed = (changes = {}) => ({ armies, creationKey: crypto.randomUUID(), ...changes });

describe.each(bothApis(service))('a creation key, in %s', (_name, api) => {
  test('answers again with the same battle as it now stands, and the same tokens', async () => {
    const setup = keyed({ name: 'Once' });
    const { body } = await create(api, setup).expect(201);
    const battle = (await new Table(api, body).order('1/tactics/a').expect(200)).body;

    const reordered = Object.fromEntries(Object.entries(setup).reverse());
    expect((await create(api, reordered).expect(201)).body).toEqual({
      battle,
      tokens: body.tokens,
    });
  });

  test('is refused with another setup, or if it is short', async () => {
    const setup = keyed();
    await create(api, setup).expect(201);
    expect(await create(api, { ...setup, seed: 'other' })).toMatchObject(
      refusal('creation_key_reused'),
    );
    expect(await create(api, keyed({ creationKey: 'x'.repeat(21) }))).toMatchObject(
      refusal('invalid_input', 'creationKey'),
    );
  });
});

test('a creation key makes one battle when it reaches two services at once', async () => {
  const other = await new Service().start({ DATABASE_URL: service.databaseUrl, API_KEYS: 'one' });
  const setup = keyed({ externalRef: 'raced' });
  const replies = await Promise.all(
    [service, other, service, other].map((api) => create(api, setup).expect(201)),
  ).finally(() => other.stop());

  for (const { body } of replies) expect(body).toEqual(replies[0].body);
  const listed = await service.get('/v1/battles?externalRef=raced', { apiKey: 'one' });
  expect(listed.body.battles).toHaveLength(1);
});

test("one API key's creation key opens nothing of another's", async () => {
  const setup = keyed();
  const [mine, theirs] = [await create(service, setup), await create(service, setup, 'two')];
  expect(theirs.body.battle.id).not.toBe(mine.body.battle.id);
  expect(theirs.body.tokens.gm).not.toBe(mine.body.tokens.gm);
});

test('a poll is answered 304 until the battle changes in a way that all may see', async () => {
  const table = await exaltedBattle(service, {}, { apiKey: 'one' });
  const poll = (etag) =>
    service.get(table.path, table.as('b', { headers: { 'If-None-Match': etag } }));
  const { etag: opening } = (await poll('"none"').expect(200)).headers;
  await table.order('1/tactics/a').expect(200);
  const { etag } = (await poll(opening).expect(200)).headers;

  await table.order('1/tactics/a', { bonusDice: 1 }).expect(200);
  await table.act('a', 'PUT', '/armies/a/plan', { rounds: [{ round: 1, valor: {} }] }).expect(200);
  for (const held of [etag, `W/${etag}`, `${opening}, ${etag}`]) {
    expect(await poll(held)).toMatchObject({ status: 304, text: '', headers: { etag } });
  }
  await service.get(table.path, { headers: { 'If-None-Match': etag } }).expect(401);
});
