import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { refusal } from '../support/both-apis.js';
import { useService } from '../support/service.js';
import { awaitingMorale } from '../support/situations.js';

const service = useService();

const CASUALTY = '/v1/exalted/rolls/casualty';
const JSON_TYPE = 'application/json';

const sendBytes = (body, type) =>
  fetch(service.url + CASUALTY, {
    method: 'POST',
    headers: type ? { 'content-type': type } : {},
    body: body === undefined ? undefined : Buffer.from(body),
  }).then(async (reply) => ({ status: reply.status, body: await reply.json() }));

describe('a value', () => {
  test.each([
    ['a number in quotes', { red: '5' }, { red: 5 }],
    ['a number with spaces and a sign', { red: ' +5 ' }, { red: 5 }],
    ["a spreadsheet's whole number", { red: '5.0' }, { red: 5 }],
    ['faces in quotes', { seed: null, faces: ['7'] }, { seed: null, faces: [7] }],
    ['null for an optional number', { red: null, strength: null }, {}],
    ['an empty box', { red: '', houseRules: '', faces: '' }, {}],
    ['a box with only spaces in it', { red: ' ', faces: '\t\n' }, {}],
    ["Lua's empty table for an object", { houseRules: [] }, {}],
    ['a number as the seed', { red: 9, seed: 42 }, { red: 9, seed: '42' }],
    ['zero as the seed', { red: 9, seed: 0 }, { red: 9, seed: '0' }],
    [
      'an enum in capitals',
      { strength: 2000, startingStrength: 9000, houseRules: { percentOf: 'Starting' } },
      { strength: 2000, startingStrength: 9000, houseRules: { percentOf: 'starting' } },
    ],
  ])('is read as meant: %s', async (_case, sent, meant) => {
    const clean = await service.post(CASUALTY, { seed: 'form', ...meant }).expect(200);
    expect((await service.post(CASUALTY, { seed: 'form', ...sent })).body).toEqual(clean.body);
  });

  test.each([
    ['a number with a unit', { red: '5 dice' }, 'red', 'a whole number from 0 to'],
    ['a fraction', { red: 2.5 }, 'red', 'not 2.5'],
    ['a negative number', { red: -1 }, 'red', 'not -1'],
    ['a thousands mark', { strength: '5.000' }, 'strength', 'not "5.000"'],
    ['hexadecimal', { red: '0x5' }, 'red', 'not "0x5"'],
    ['true for a number', { red: true }, 'red', 'not true'],
    ['a list for a number', { red: [5] }, 'red', 'not a list'],
    ['text for a list', { faces: '3,4' }, 'faces', 'a list'],
    ['a gap in a list', { red: 1, faces: [3, null] }, 'faces.1', 'not null'],
    ['a seed that JSON has rounded', { seed: 2 ** 60 }, 'seed', 'in quotes'],
    ['a NUL', { seed: 'a\0b' }, 'seed', 'no NUL'],
    ['half a character', { seed: '\ud83d' }, 'seed', 'broken character'],
    ['an unknown enum', { houseRules: { explode: 'no' } }, 'houseRules.explode', 'after_discards'],
    ['an unknown field', { reds: 1 }, 'reds', 'the fields are red'],
    ['a field in snake case', { starting_strength: 5 }, 'starting_strength', 'startingStrength'],
    ['a field with no name', { '': '' }, '""', '"" is not a field'],
    ['a field with a space after it', { 'red ': 1 }, '"red "', 'write red'],
    ['a list of objects for one', { houseRules: [{}] }, 'houseRules', 'not a list of 1'],
    ['an object for a list', { faces: { 1: 7 } }, 'faces', 'not an object'],
    ['a field of every object', { constructor: 1 }, 'constructor', 'not a field'],
  ])('is refused by name: %s', async (_case, sent, field, help) => {
    const reply = await service.post(CASUALTY, sent);
    expect(reply).toMatchObject(refusal('invalid_input', field));
    expect(reply.body.detail).toContain(help);
  });
});

describe('text of only spaces', () => {
  test('names no army and no objective', async () => {
    const blank = exaltedArmy('a', { name: ' ', objective: '\u00a0' });
    const { created } = await exaltedBattle(service, { armies: [blank, exaltedArmy('b')] });
    expect(created.armies[0]).toMatchObject({ name: 'a', objective: null });
  });

  test.each([
    [{ heroics: [' '] }, 'heroics.0'],
    [{ situational: [{ reason: ' ' }] }, 'situational.0.reason'],
  ])('earns no modifier: %j', async (order, field) => {
    const table = await openQuestBattle(service);
    expect(await table.order('1/attack/a', order)).toMatchObject(refusal('invalid_input', field));
  });
});

describe('a body', () => {
  test.each([
    ['is missing', undefined, undefined],
    ['is empty, but called JSON', '', JSON_TYPE],
    ['is empty, but called a form', '', 'application/x-www-form-urlencoded'],
    ["is Lua's empty table", '[]', JSON_TYPE],
    ['starts with a byte order mark', '\ufeff{}\r\n', JSON_TYPE],
    ['names its character set', '{}', 'Application/JSON; charset=UTF-8'],
  ])('that %s is {}', async (_case, body, type) => {
    expect(await sendBytes(body, type)).toMatchObject({ status: 200, body: { dice: [{}] } });
  });

  test.each([
    ['is cut short', '{"red":', 'body'],
    ['has a trailing comma', '{"red":1,}', 'body'],
    ['is not UTF-8', Buffer.from('{"seed":"é"}', 'latin1'), 'body'],
    ['is a list', '[{}]', 'body'],
    ['is JSON twice over', '"{}"', 'body'],
    ['names a prototype', '{"__proto__":{"red":1}}', '__proto__'],
  ])('that %s is refused', async (_case, body, field) => {
    expect(await sendBytes(body, JSON_TYPE)).toMatchObject(refusal('invalid_input', field));
  });
});

test('broken JSON over several lines is explained on one', async () => {
  const { body } = await sendBytes('{\r\n  "red":\r\n  two\r\n}', JSON_TYPE);
  for (const text of [body.detail, body.errors[0].message]) expect(text).toMatch(/^.*two.*$/);
});

test("an order takes Lua's empty table for an object or a list", async () => {
  const table = await openQuestBattle(service, { houseRules: [] });
  const sealed = async (order) => {
    await table.order('1/attack/a', order).expect(200);
    return (await table.read('/seat', 'a')).sealedOrder;
  };
  const plain = await sealed({});
  expect(await sealed([])).toEqual(plain);
  expect(await sealed({ heroics: {}, situational: {} })).toEqual(plain);
});

describe('a query parameter', () => {
  const MISPLACED = 'belongs in the JSON body';

  test.each([
    ['red=2', 'red'],
    ['Starting_Strength=9', 'startingStrength'],
    ['faces[]=7', 'faces'],
    ['houseRules.explode=before_discards', 'houseRules'],
    ['preset=pitched', 'preset'],
  ])('that names a field of the body is refused: %s', async (query, field) => {
    const reply = await service.post(`${CASUALTY}?${query}`);
    expect(reply).toMatchObject(refusal('invalid_input', field));
    expect(reply.body.detail).toContain(MISPLACED);
  });

  test('seals no order and patches no army', async () => {
    const table = await exaltedBattle(service);
    const order = await table.order('1/tactics/a?bonusDice=3', undefined, table.as('a'));
    const patch = await table.referee('PATCH', '/armies/a?strength=5');
    for (const { body } of [order, patch]) expect(body.detail).toContain(MISPLACED);
    expect(await table.read()).toEqual(table.created);
  });

  test('clears no plan', async () => {
    const table = await exaltedBattle(service);
    const reply = await table.act('a', 'PUT', '/armies/a/plan?successes=2');
    expect(reply).toMatchObject(refusal('invalid_input', 'successes'));
  });

  test('that names no field passes', () => service.post(`${CASUALTY}?_=1&app=vtt`).expect(200));
});

test('a body is refused where none is taken, unless it is empty', async () => {
  const table = await exaltedBattle(service);
  const concede = (body) => table.act('a', 'PUT', '/armies/a/concession', body);
  const odds = (body) => service.request('GET', '/v1/exalted/odds/casualty', body);

  expect(await concede({ note: 'We yield' })).toMatchObject(refusal('invalid_input', 'note'));
  expect(await odds({ red: 2 })).toMatchObject(refusal('invalid_input', 'red'));
  expect(await table.read()).toEqual(table.created);
  await concede({}).expect(200);
  await odds({}).expect(200);
  await service
    .get('/v1/exalted/odds/casualty', { headers: { 'content-type': 'null' } })
    .expect(200);
});

test('a key that is given twice is refused, unless both say the same', async () => {
  const send = (text) =>
    service.post(CASUALTY, text, { headers: { 'content-type': 'application/json' } });

  expect(await send('{"red": 1, "red": 2}')).toMatchObject(refusal('invalid_input', 'red'));
  expect((await send('{"red": 1, "red": 1}').expect(200)).body.dice).toHaveLength(2);
});

describe('words that differ only in their spaces', () => {
  test('do not make enemies of allies', async () => {
    const armies = ['Free Cities', 'Free  Cities'].map((side, index) =>
      openQuestArmy(`city${index}`, { side }),
    );
    const reply = await service.post('/v1/openquest/battles', { armies });
    expect(reply).toMatchObject(refusal('invalid_input', 'armies.1.side'));
  });

  test('are one kind of special forces', async () => {
    const armies = ['heavy cavalry', 'heavy\u00a0cavalry'].map((force, index) =>
      openQuestArmy('ab'[index], { specialForces: [force] }),
    );
    const table = await openQuestBattle(service, { armies });
    for (const army of 'ab') await table.order(`1/attack/${army}`).expect(200);
    const attacks = (await table.events()).filter(({ roll }) => roll);
    expect(attacks.map(({ modifiers }) => modifiers)).toEqual([[], []]);
  });
});

describe('a form, with every value as text,', () => {
  test('sets up the same battle', async () => {
    const clean = openQuestArmy('a', { canRetreat: false, fortifications: true, dice: 'table' });
    const typed = {
      key: 'a',
      name: '',
      side: '',
      strength: '1000',
      equipment: '',
      specialForces: '',
      canRetreat: 'false',
      fortifications: 'TRUE',
      dice: 'Table',
      doctrine: '',
      commander: { name: '', tactics: '60', influence: '60', performance: '' },
    };
    const setUp = async (army, setup) =>
      (await openQuestBattle(service, { armies: [army, openQuestArmy('b')], ...setup })).created;

    const battle = await setUp(typed, { name: '', seed: '', externalRef: 1234 });
    expect(battle.armies).toEqual((await setUp(clean)).armies);
    expect(battle).toMatchObject({
      name: null,
      externalRef: '1234',
      fairness: { seedChosen: false },
    });
  });

  test('gives the same order', async () => {
    const table = await awaitingMorale(service);
    const typed = { skill: 'INFLUENCE', modifier: '-10', fightOn: 'false', faces: ['01'] };
    const { body } = await table.order('1/Morale/b', typed).expect(200);

    expect(body.armies[1].status).toBe('retreated');
    await table.order('1/morale/b', { modifier: -10, fightOn: false, faces: [1] }).expect(200);
  });

  test('patches, where an empty box clears text but is no number', async () => {
    const table = await exaltedBattle(service);
    const headers = { 'content-type': 'application/merge-patch+json' };
    const patch = (body) => table.referee('PATCH', '/armies/a', JSON.stringify(body), { headers });

    expect((await patch({ strength: '700', objective: '' })).body.armies[0]).toMatchObject({
      strength: 700,
      objective: null,
    });
    expect(await patch({ bonusDice: '' })).toMatchObject(refusal('invalid_input', 'bonusDice'));
  });
});

test('every field at fault is named at once, by its path', async () => {
  const armies = [
    exaltedArmy('a', { strength: '' }),
    exaltedArmy('b', { commander: { intelligence: 3, lore: 11 } }),
  ];
  const { body } = await service.post('/v1/exalted/battles', { armies }).expect(400);

  expect(body.errors).toEqual([
    { field: 'armies.0.strength', message: expect.stringContaining('is required') },
    { field: 'armies.1.commander.lore', message: 'must be a whole number from 0 to 10, not 11' },
  ]);
});
