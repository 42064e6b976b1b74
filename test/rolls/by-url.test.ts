import { describe, expect, test } from '@jest/globals';
import { exaltedBattle } from '../support/battles.js';
import { useService } from '../support/service.js';

const service = useService();

const POOL = '/v1/exalted/rolls/pool';
const CASUALTY = '/v1/exalted/rolls/casualty';
const CHECK = '/v1/openquest/rolls/check';

const get = (path, query) => service.get(`${path}?${new URLSearchParams(query)}`);

/** Rows of cells, by RFC 4180. */
function parse(text) {
  const rows = [[]];
  for (const [, quoted, bare, end] of `${text.trimEnd()}\n`.matchAll(
    /(?:"((?:[^"]|"")*)"|([^",\n]*))([,\n])/gy,
  )) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (end === '\n') rows.push([]);
  }
  return rows.slice(0, -1);
}

function records(text) {
  const [names, ...rows] = parse(text);
  const valueOf = (cell) => (/^-?\d[\d.e-]*$/.test(cell) ? Number(cell) : cell);
  return rows.map((row) => Object.fromEntries(names.map((name, at) => [name, valueOf(row[at])])));
}

async function csv(path, query) {
  const reply = await get(path, { ...query, format: 'csv' }).expect(200);
  expect(reply.headers['content-type']).toBe('text/csv; charset=utf-8');
  return reply.text;
}

describe.each([
  [POOL, { dice: 7, bonusSuccesses: 1 }, undefined, 'bonusSuccesses,successes,botch,summary,seed'],
  [
    CASUALTY,
    { red: 2, black: 1, strength: 500 },
    { leastLoss: 'one' },
    'kept,subtract,result,capped,menLost,survivors,summary,seed',
  ],
  [
    CHECK,
    { skill: 65, modifier: -25 },
    { criticals: 'doubles' },
    'skill,modifier,target,roll,grade,summary,seed',
  ],
])('GET %s', (path, terms, houseRules, columns) => {
  const query = { ...terms, ...houseRules, seed: 'thorns' };
  const posted = async (seed = query.seed) =>
    (await service.post(path, { ...terms, houseRules, seed }).expect(200)).body;

  test('rolls as POST does, house rules included, and is never cached', async () => {
    for (let seed = 0; seed < 20; seed++) {
      const { body } = await get(path, { ...query, seed })
        .expect(200)
        .expect('cache-control', 'no-store');
      expect(body).toEqual(await posted(seed));
    }
  });

  test('draws a fresh seed each time', async () => {
    const seeds = [await get(path, terms), await get(path, { ...terms, seed: '', format: '' })].map(
      ({ body }) => body.seed,
    );
    expect(new Set(seeds).size).toBe(2);
  });

  test('as text is its summary', async () => {
    await get(path, { ...query, format: 'TEXT' })
      .expect('content-type', 'text/plain; charset=utf-8')
      .expect('cache-control', 'no-store')
      .expect(200, (await posted()).summary);
  });

  test('as CSV is one row of its plain fields', async () => {
    const [names, row, ...more] = parse(await csv(path, query));
    const roll = await posted();

    expect(names.toSorted()).toEqual(columns.split(',').sort());
    expect(row).toEqual(names.map((name) => String(roll[name])));
    expect(more).toEqual([]);
  });
});

describe('in CSV', () => {
  test.each(['=1+1', '+1', '-1+1', '@SUM(A1)', '\t=1', '\r=1', '=1\n+1', '＝1', ' =1', '\n=1'])(
    'the seed %j is no formula',
    async (seed) => {
      const [roll] = records(await csv(CHECK, { skill: 5, seed }));
      expect(roll.seed).toBe(`'${seed}`);
    },
  );

  test.each(['a,=1', 'a;=1', 'a\t=1', 'a\n=1', 'a\r=1'])(
    'the seed %j stays in its cell',
    async (seed) => {
      expect(await csv(CHECK, { skill: 5, seed })).toContain(`,"${seed}"\n`);
    },
  );

  test('a negative number is bare, and null is empty', async () => {
    for (const modifier of [-25, '\u221225'])
      expect(await csv(CHECK, { skill: 5, modifier })).toContain('\n5,-25,-20,');
    expect(records(await csv(CASUALTY, {}))).toMatchObject([{ menLost: '' }]);
  });
});

test.each([
  ['/v1/exalted/odds/pool', { dice: 5 }, ({ distribution }) => distribution],
  ['/v1/exalted/odds/casualty', { red: 1 }, ({ distribution }) => distribution],
  [
    '/v1/exalted/odds/objective',
    { dice: 3, difficulty: 2, rounds: 2 },
    ({ byRound }) => [
      { round: 1, probability: byRound[0] },
      { round: 2, probability: byRound[1] },
    ],
  ],
  ['/v1/openquest/odds/check', { skill: 65 }, (odds) => [odds]],
])('%s answers as text and as CSV', async (path, query, rowsOf) => {
  const { body } = await get(path, { ...query, format: 'json' }).expect(200);

  await get(path, { ...query, format: 'text' }).expect(200, body.summary);
  expect(records(await csv(path, query))).toEqual(rowsOf(body));
});

describe('a refusal', () => {
  test.each(['text', 'csv'])('with format=%s is its detail, on one line', async (format) => {
    const query = { dice: 'many\nmore', faces: 3 };
    const { body } = await get(POOL, query).expect(400);

    expect(body.detail).not.toContain('\n');
    await get(POOL, { ...query, format })
      .expect('content-type', 'text/plain; charset=utf-8')
      .expect(400, body.detail);
  });

  test.each([[{ '=1+1': 1 }], [{ dice: 'a,=1+1,' }]])('of %j holds no formula', async (query) => {
    const { text } = await get(POOL, { ...query, format: 'csv' }).expect(400);
    expect(parse(text)).toEqual([[expect.stringMatching(/^['a-z].*=1\+1/)]]);
  });

  test('of an unknown format, or on a route that has none, is JSON', async () => {
    const { body } = await get(POOL, { dice: 1, format: 'xml' }).expect(400);
    expect(body.errors).toMatchObject([{ field: 'format' }]);
    expect((await service.post(`${POOL}?format=text`, {}).expect(400)).body.code).toBe(
      'invalid_input',
    );
  });
});

describe('a host with API keys and a rate limit', () => {
  const keyed = useService({ API_KEYS: 'bot:secret', RATE_LIMIT: '4' });

  test('takes a token in the address, never logs it, and refuses in text', async () => {
    const { spectator } = (await exaltedBattle(keyed, {}, { apiKey: 'secret' })).tokens;
    const ask = (path, token) => keyed.get(`${path}?dice=3&format=text&token=${token}`);

    await ask(POOL, spectator).expect(200);
    await ask('/v1/exalted/odds/pool', spectator).expect(200);
    await ask(POOL, 'guess').expect(401, /^This host asks for/);
    await keyed.post(`${POOL}?token=${spectator}`, { dice: 3 }).expect(401);
    await ask(POOL, spectator)
      .expect('retry-after', /\d/)
      .expect(429, /^The limit is 4/);
    expect(keyed.logs.join()).not.toContain(spectator);
  });
});

test.each(['/openapi.json', '/docs/swagger-ui-init.js'])(
  '%s is compressed for a caller that takes it',
  async (path) => {
    const ask = (encoding) =>
      service
        .get(path, { headers: { 'accept-encoding': encoding } })
        .buffer()
        .expect(200);
    const [packed, plain] = [await ask('br, gzip'), await ask('gzip;q=0, identity')];

    expect(packed.headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'Accept-Encoding' });
    expect(plain.headers['content-encoding']).toBeUndefined();
    expect(packed.text).toBe(plain.text);
    expect(packed.headers['content-length'] * 5).toBeLessThan(plain.text.length);
  },
);
