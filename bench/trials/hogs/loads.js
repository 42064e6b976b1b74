import { times } from '../helpers.js';
import { hosts, titans } from './armies.js';

const aliases = (count, field) => times(count, (index) => `f${index}: ${field}`).join(' ');
const post = (path, body, status = 200) => ({ method: 'POST', path, body, status });
const graphql = (query, variables, status) => post('/graphql', { query, variables }, status);
const get = (path) => ({ method: 'GET', path, status: 200 });

const ARMIES = 'armies { key name side status strength ... on OpenQuestArmy { specialForces } }';
const BATCH = { rolls: [{ casualty: { red: 5, black: 4, strength: 5000 }, times: 10_000 }] };
const ROLLS = 'results { casualty { summary result dice { color face discarded explosions } } }';

function creations(count, status) {
  const field = 'createExaltedBattle(input: $input) { battle { id } }';
  const query = `mutation ($input: ExaltedBattleInput!) { ${aliases(count, field)} }`;
  return graphql(query, { input: titans('MASTER') }, status);
}

/**
 * What one caller sends at once: a name, how many at the usual size, and the request with the
 * status that it must get. `wide`, `long` and `titanic` are the ids of stored battles, and
 * `largest` holds the `{ id, token }` of more.
 */
export function loadsOn({ wide, long, titanic, largest }) {
  const refs = times(100, (index) => largest[index % largest.length]);
  const events = `events(battleId: "${long}", first: 1000) { nodes { seq type at summary } }`;
  return [
    ['a battle that passes the cap', 1, post('/v1/openquest/battles', hosts('balanced'), 409)],
    ['battles of two masters at the limits', 3, post('/v1/exalted/battles', titans('master'), 201)],
    ['20 such battles as aliases', 1, creations(20)],
    ['100 such battles as aliases', 1, creations(100, 400)],
    ['200-round battles', 3, post('/v1/exalted/battles', titans('compassion'), 201)],
    ['battles of 32 armies', 10, post('/v1/openquest/battles', hosts(), 201)],
    ['forecasts', 1, post('/v1/exalted/forecasts', { ...titans('master'), trials: 100_000 })],
    ['advice at the limits', 4, get(`/v1/battles/${titanic}/advice/a`)],
    [
      '10 aliases of a long listing',
      1,
      graphql(`{ ${aliases(10, `listBattles(limit: 1000) { battles { ${ARMIES} } }`)} }`),
    ],
    [
      '100 aliases of a battle',
      1,
      graphql(`{ ${aliases(100, `battle(id: "${wide}") { ${ARMIES} }`)} }`),
    ],
    [
      '100 refs to the largest battles',
      32,
      graphql('query ($refs: [BattleRef!]!) { battles(refs: $refs) { id summary } }', { refs }),
    ],
    ['10 aliases of a page of events', 1, graphql(`{ ${aliases(10, events)} }`)],
    ['batches of 10,000 rolls', 3, post('/v1/rolls/batch', BATCH)],
    [
      'the same in GraphQL',
      1,
      graphql(`mutation ($input: BatchInput!) { rollBatch(input: $input) { ${ROLLS} } }`, {
        input: BATCH,
      }),
    ],
    ['batches that are never read', 4, { ...post('/v1/rolls/batch', BATCH), unread: true }],
    ['exports of a full battle', 2, get(`/v1/battles/${long}/export`)],
    ['reports of a full battle', 2, get(`/v1/battles/${long}/report`)],
    ['streams of a full battle', 200, get(`/v1/battles/${long}/stream`)],
  ];
}
