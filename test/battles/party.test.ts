import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { useService } from '../support/service.js';

const service = useService();

const heroes = [
  { key: 'jade', name: 'Harmonious Jade' },
  { key: 'swan', name: 'Swan' },
];

describe.each(bothApis(service))('in %s', (_name, api) => {
  const duel = (setup = {}) =>
    exaltedBattle(api, { armies: [exaltedArmy('a', { heroes }), exaltedArmy('b')], ...setup });
  const field = (setup = {}) =>
    openQuestBattle(api, {
      armies: [openQuestArmy('a', { heroes }), openQuestArmy('b')],
      ...setup,
    });

  test("a hero's seat shows its army's sealed order", async () => {
    const table = await duel();
    await table.order('1/tactics/a', { bonusDice: 3 }).expect(200);
    expect(table.created.armies[0].heroes).toEqual(
      heroes.map((hero) => ({ ...hero, condition: 'fit' })),
    );
    expect(await table.read('/seat', 'jade')).toMatchObject({
      role: 'hero',
      army: 'a',
      hero: 'jade',
      sealedOrder: { bonusDice: 3 },
    });
  });

  test('deeds that arrive together all count, also under one idempotency key', async () => {
    const dozen = Array.from({ length: 12 }, (_, index) => ({ key: `h${index}` }));
    const table = await duel({ armies: [exaltedArmy('a', { heroes: dozen }), exaltedArmy('b')] });
    const propose = ({ key }) => table.act(key, 'POST', '/deeds', { text: key }, { key: '1' });
    await Promise.all([...dozen, ...dozen].map((hero) => propose(hero).expect(200)));

    const { deeds, awaiting, version } = await table.read();
    expect([deeds.length, awaiting[0].diceToRoll, version]).toEqual([12, 30, 13]);
  });

  test('a ruling lands only on the deed that the game master read', async () => {
    const table = await field({ bonuses: 'ruled' });
    const propose = async (text) =>
      (await table.act('jade', 'POST', '/deeds', { text }).expect(200)).body.deeds[0];
    const grant = ({ id }) =>
      table.referee('PUT', `/deeds/${id}/ruling`, { granted: true, worth: 40 });
    const [modest, grand] = [await propose('Scouts ahead'), await propose('Slays a god')];

    expect(await grant(modest)).toMatchObject(refusal('deed_closed'));
    expect((await grant(grand)).body.deeds).toEqual([
      {
        id: 3,
        hero: 'jade',
        army: 'a',
        text: 'Slays a god',
        status: 'granted',
        for: 'battle',
        round: 1,
        worth: 40,
        check: null,
        roll: null,
      },
    ]);
    expect(await table.order('1/attack/a', { heroics: ['More'] })).toMatchObject(
      refusal('forbidden', 'heroics'),
    );
  });

  test("a risky deed takes its own game's check, and comes back with a rewind", async () => {
    const table = await field({ seed: 'risk' });
    const { body } = await table
      .act('jade', 'POST', '/deeds', { text: 'Duels', check: { skill: 99 } })
      .expect(200);
    expect(body.deeds).toMatchObject([{ check: { skill: 99, modifier: 0 }, roll: { target: 99 } }]);
    expect((await table.read('/export')).formatVersion).toBe(2);
    expect(await table.act('jade', 'DELETE', '/deeds/2')).toMatchObject(refusal('deed_closed'));
    const pool = { text: 'Duels', check: { dice: 5 } };
    expect((await table.act('swan', 'POST', '/deeds', pool)).status).toBe(400);

    expect((await table.playUntil()).deeds).toEqual([]);
    for (let rewinds = 0; rewinds < 2; rewinds++) {
      const rewound = await table.referee('POST', '/rewinds', { round: 1, phase: 'attack' });
      expect(rewound.body.deeds).toEqual(body.deeds);
    }
  });

  test('a hero is added once however often it is retried, and outlasts a rewind', async () => {
    const table = await duel();
    const owl = { key: 'owl', name: 'Owl', army: 'b' };
    const add = async () =>
      (await table.referee('POST', '/heroes', owl, { key: 'k' }).expect(201)).body;
    const added = await add();
    expect(await add()).toEqual(added);

    await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' }).expect(200);
    table.tokens.owl = added.token;
    expect(await table.read('/seat', 'owl')).toMatchObject({
      role: 'hero',
      army: 'b',
      hero: 'owl',
    });
  });

  test('a used idempotency key never answers with a token that opens nothing', async () => {
    const table = await field();
    const add = (path, body) => table.referee('POST', path, body, { key: 'k' });
    await add('/heroes', { key: 'owl', army: 'b' }).expect(201);

    const refused = refusal('invalid_input');
    expect(await add('/heroes', { key: 'fox', army: 'b' })).toMatchObject(refused);
    expect(await add('/armies', openQuestArmy('c'))).toMatchObject(refused);
  });

  test("a hero's token is replaced or removed alone", async () => {
    const table = await duel();
    const works = async (token) => (await api.get(table.path, { token })).status === 200;
    const replace = (seat) => table.referee('POST', '/tokens', seat);
    const { token } = (await replace({ role: 'hero', hero: 'jade' }).expect(200)).body;
    await replace({ role: 'army', army: 'a' }).expect(200);
    const { jade, swan } = table.tokens;
    expect(await Promise.all([jade, token, swan].map(works))).toEqual([false, true, true]);

    await table.referee('DELETE', '/heroes/swan').expect(200);
    expect(await Promise.all([token, swan].map(works))).toEqual([true, false]);
    expect(await replace({ role: 'hero', hero: 'swan' })).toMatchObject(refusal('not_found'));
    expect(await replace({ role: 'hero' })).toMatchObject(refusal('invalid_input', 'hero'));
  });

  test('notes are taken after the end too, and keep their lines', async () => {
    const table = await duel();
    await table.referee('PUT', '/outcome', { winner: 'a' }).expect(200);
    for (const seat of ['jade', 'b', 'gm']) {
      await table.act(seat, 'POST', '/notes', { text: 'Dusk.\nSilence.' }).expect(200);
    }
    expect((await table.events()).slice(-3)).toMatchObject([
      { by: 'hero', army: 'a', hero: 'jade', summary: 'Harmonious Jade: Dusk. Silence.' },
      { by: 'army', army: 'b', hero: null, text: 'Dusk.\nSilence.' },
      { by: 'gm', army: null, hero: null, type: 'note_added' },
    ]);
    expect(await table.act('gm', 'POST', '/notes', { text: 'x'.repeat(1501) })).toMatchObject(
      refusal('invalid_input', 'text'),
    );
  });

  test('an army joins with seats of its own, which a rewind takes away', async () => {
    const table = await field();
    const army = openQuestArmy('c', { side: 'a', heroes: [{ key: 'owl' }] });
    const join = async () =>
      (await table.referee('POST', '/armies', army, { key: 'k' }).expect(201)).body;
    const { battle, tokens } = await join();
    expect(await join()).toEqual({ battle, tokens });
    expect(tokens).toMatchObject({ armies: [{ army: 'c' }], heroes: [{ hero: 'owl', army: 'c' }] });
    await table.order('1/attack/c', {}, { token: tokens.armies[0].token }).expect(200);

    await table.referee('POST', '/rewinds', { round: 1, phase: 'attack' }).expect(200);
    for (const { token } of [...tokens.armies, ...tokens.heroes]) {
      expect(await api.get(table.path, { token })).toMatchObject(refusal('unauthenticated'));
    }
    await table.read('/seat', 'jade');
  });

  test.each([
    ['exalted', duel],
    ['openquest', field],
  ])('the sequel of a battle of %s can be sent as it is', async (game, start) => {
    const rules = { houseRules: { preset: 'pitched' }, bonuses: 'ruled', externalRef: 'saga' };
    const table = await start({ ...rules, seed: 'saga' });
    const { armies } = await table.playUntil();
    const sequel = await table.read('/sequel?recovered=100', 'jade');
    const { battle, tokens } = (await api.post(`/v1/${game}/battles`, sequel).expect(201)).body;

    expect(battle).toMatchObject({ ...rules, status: 'active' });
    expect(battle.armies.map(({ strength }) => strength)).toEqual(
      armies.map(({ strength, injured = 0 }) => strength + injured),
    );
    expect(tokens.heroes.map(({ hero }) => hero)).toEqual(['jade', 'swan']);
  });
});

test("the report tells notes among the dice, and each hero's deeds by name", async () => {
  const armies = [exaltedArmy('a', { heroes }), exaltedArmy('b')];
  const table = await exaltedBattle(service, { armies, seed: 'saga' });
  await table.act('jade', 'POST', '/deeds', { text: 'Cuts the *bridge*' }).expect(200);
  await table.playUntil(({ round }) => round === 2);
  await table.act('swan', 'POST', '/notes', { text: '# Rain <b>falls</b>' }).expect(200);
  await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' }).expect(200);
  await table.playUntil(({ round }) => round === 2);
  const { text } = await table.act('gm', 'GET', '/report').expect(200);

  expect(text).toContain('- Harmonious Jade attempted a deed: "Cuts the \\*bridge\\*".');
  expect(text).toContain('- *Swan: \\# Rain &lt;b&gt;falls&lt;/b&gt;*');
  expect(text).toContain(
    '### Harmonious Jade, of a\n\n- Round 1: Cuts the \\*bridge\\* (+2 dice)\n\n' +
      '### Swan, of a\n\nNo deed is recorded.',
  );
});

test('no army joins a duel', async () => {
  const table = await exaltedBattle(service);
  expect(await table.referee('POST', '/armies', exaltedArmy('c'))).toMatchObject(
    refusal('illegal_order'),
  );
});
