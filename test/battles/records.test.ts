import { describe, expect, test } from '@jest/globals';
import { Api } from '../support/api.js';
import { exaltedArmy, exaltedBattle, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { useService } from '../support/service.js';
import { awaitingMorale } from '../support/situations.js';

const service = useService({ API_KEYS: 'REST:REST,GraphQL:GraphQL,other:other' });
const OTHER = { apiKey: 'other' };

/** The service as the integration `other` calls it. */
const host = new Api();
host.request = (method, path, body, caller) =>
  service.request(method, path, body, { ...OTHER, ...caller });

const seqsOf = (events) => events.map(({ seq }) => seq);

async function withEvents(count) {
  const table = await exaltedBattle(host);
  for (let seq = 2; seq <= count; seq++) await table.referee('PATCH', '/armies/a').expect(200);
  return table;
}

describe('pages of events', () => {
  const CONNECTION = `query ($id: ID!, $after: String, $first: Int) {
    events(battleId: $id, after: $after, first: $first) {
      edges { cursor node { seq } }
      pageInfo { endCursor hasNextPage }
    }
  }`;

  test.each([
    ['the first', 0, 2, [1, 2], 2, true],
    ['the last, exactly full', 2, 2, [3, 4], 4, false],
    ['one at the end', 4, 2, [], 4, false],
    ['one past the end', 9, 1000, [], 9, false],
  ])('%s says where to go on', async (_page, after, limit, seqs, nextAfter, hasMore) => {
    const table = await withEvents(4);
    const page = await table.read(`/events?after=${after}&limit=${limit}`);
    const variables = { id: table.id, after: String(after), first: limit };
    const { data } = await service.graphql(CONNECTION, variables, table.as('spectator'));

    expect({ ...page, events: seqsOf(page.events) }).toEqual({ events: seqs, nextAfter, hasMore });
    expect(data.events).toEqual({
      edges: seqs.map((seq) => ({ cursor: String(seq), node: { seq } })),
      pageInfo: { endCursor: String(nextAfter), hasNextPage: hasMore },
    });
  });

  test('hold 100 by default, and add up to the export', async () => {
    const table = await withEvents(101);
    const first = await table.read('/events');
    const second = await table.read(`/events?after=${first.nextAfter}`);

    expect([first.events.length, first.hasMore, second.hasMore]).toEqual([100, true, false]);
    expect(await table.read('/export')).toEqual({
      formatVersion: 1,
      battle: await table.read(),
      events: [...first.events, ...second.events],
    });
  });

  test.each(['limit=0', 'limit=1001', 'after=-1', 'after=last', 'after=1&after=2', 'since=1'])(
    'refuse ?%s',
    async (query) => {
      const table = await exaltedBattle(host);
      const reply = await service.get(`${table.path}/events?${query}`, table.as('a'));
      expect(reply).toMatchObject(refusal('invalid_input', query.split('=')[0]));
    },
  );
});

describe('a report', () => {
  async function reportOf(table) {
    const { text } = await service
      .get(`${table.path}/report`, table.as('spectator'))
      .expect(200)
      .expect('content-type', 'text/markdown; charset=utf-8');
    return text;
  }

  test('tells the outcome, the armies and each round', async () => {
    const table = await awaitingMorale(host, { name: 'The ford', seed: 'willow' });
    await table.order('1/morale/b', { faces: [90] }).expect(200);
    const lines = (await reportOf(table)).split('\n');

    expect(lines).toEqual(
      expect.arrayContaining([
        '# The ford',
        '**Victory for a in round 1: no enemy is left fighting.**',
        '| b |  | 1,000 | 450 | routed |',
        '## Round 1',
        '- b fled the field with 450 men.',
        expect.stringMatching(/^- Seed: willow /),
      ]),
    );
  });

  test('leaves out what a rewind undid', async () => {
    const table = await exaltedBattle(host);
    await table.referee('PATCH', '/armies/a', { note: 'A mistake' }).expect(200);
    expect(await reportOf(table)).toContain('A mistake');

    await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' }).expect(200);
    expect(await reportOf(table)).not.toContain('A mistake');
  });

  test('tells a note that outlasted its round in the round that was gone back to', async () => {
    const table = await exaltedBattle(host, { seed: 'notes' });
    await table.playUntil(({ round }) => round === 2);
    await table.referee('POST', '/notes', { text: 'Ravens gather' });
    await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' }).expect(200);
    await table.playUntil(({ round }) => round === 2);
    await table.order('2/tactics/a').expect(200);
    await table.order('2/tactics/b').expect(200);

    const landmarks = (await reportOf(table)).match(/Ravens gather|## Round \d+/g);
    expect(landmarks).toEqual(['## Round 1', 'Ravens gather', '## Round 2']);
  });

  test("keeps users' text as text", async () => {
    const name = '<script>x</script> | [a](b)\n# c *d*';
    const armies = [exaltedArmy('a', { name, objective: name }), exaltedArmy('b')];
    const table = await exaltedBattle(host, { name, armies, seed: name });
    await table.playUntil(({ round }) => round === 2);
    await table.referee('PUT', '/outcome', { winner: 'a', note: name }).expect(200);

    const escaped = String.raw`&lt;script&gt;x&lt;/script&gt; \| \[a\](b) \# c \*d\*`;
    const report = await reportOf(table);
    expect(report).toContain(`# ${escaped}\n`);
    expect(report.replaceAll(escaped, '')).not.toMatch(/script|\(b\)|# c/);
  });
});

describe.each(bothApis(service))('the list, in %s,', (apiKey, api) => {
  const list = async (query) => (await api.get(`/v1/battles?${query}`, { apiKey })).body;
  const idsIn = ({ battles }) => battles.map(({ id }) => id);

  test("pages through one key's battles, newest first, and filters them", async () => {
    const first = await exaltedBattle(api, { externalRef: '#war & peace' }, { apiKey });
    const second = await openQuestBattle(api, { externalRef: 'elsewhere' }, { apiKey });
    const third = await openQuestBattle(api, { externalRef: '#war & peace' }, { apiKey });
    await exaltedBattle(api, { externalRef: '#war & peace' }, OTHER);
    await first.referee('PUT', '/outcome', { winner: null }).expect(200);
    const channel = `externalRef=${encodeURIComponent('#war & peace')}`;

    const page = await list('limit=2');
    expect(page).toMatchObject({ battles: [third.created, second.created], hasMore: true });
    expect(await list(`limit=2&after=${page.nextAfter}`)).toMatchObject({
      battles: [{ id: first.id }],
      hasMore: false,
    });
    expect(idsIn(await list(channel))).toEqual([third.id, first.id]);
    expect(idsIn(await list('status=finished'))).toEqual([first.id]);
    expect(idsIn(await list(`${channel}&status=active`))).toEqual([third.id]);
    expect(await list('externalRef=none')).toEqual({
      battles: [],
      nextAfter: null,
      hasMore: false,
    });
  });

  test("is not for a battle's token", async () => {
    const table = await exaltedBattle(host);
    expect(await api.get('/v1/battles', table.as('gm'))).toMatchObject(refusal('unauthenticated'));
  });
});

test('battles(refs) gives each battle or null, with no API key', async () => {
  const [kept, deleted] = [await exaltedBattle(host), await openQuestBattle(host)];
  const foreign = await openQuestBattle(host);
  await deleted.referee('DELETE', '').expect(204);
  const refs = [
    { id: deleted.id, token: deleted.tokens.gm },
    { id: kept.id, token: kept.tokens.a },
    { id: kept.id, token: foreign.tokens.gm },
    { id: 'nonsense', token: 'nonsense' },
    { id: foreign.id, token: foreign.tokens.spectator },
  ];

  const query = 'query ($refs: [BattleRef!]!) { battles(refs: $refs) { id } }';
  expect(await service.graphql(query, { refs })).toEqual({
    data: { battles: [null, { id: kept.id }, null, null, { id: foreign.id }] },
  });
});
