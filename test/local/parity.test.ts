import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createClient } from '../../src/client/index.js';
import { exaltedArmy, openQuestArmy } from '../support/battles.js';
import { built } from '../support/built.js';
import { useService } from '../support/service.js';

const { createLocalClient } = await built('local/index.js');
const service = useService();

const GAMES = {
  Exalted: { armyOf: exaltedArmy, check: { dice: 6, difficulty: 2 } },
  OpenQuest: { armyOf: openQuestArmy, check: { skill: 60 } },
};

function setupOf(game, doctrine) {
  const { armyOf } = GAMES[game];
  const armies = [armyOf('a', { heroes: [{ key: 'owl' }] }), armyOf('b', { doctrine })];
  return { armies, seed: 'the same on both', stakes: 'perilous' };
}

function plainOrder({ phase, awaiting: [{ min = 0 } = {}] }) {
  if (phase === 'compassion') return { black: min };
  return phase === 'valor' || phase === 'conviction' ? { successes: min } : {};
}

const awaited = (battle) => ({ ...battle, army: battle.awaiting[0]?.army ?? 'a' });
const ODD = [
  { faces: [3] },
  { successes: -1 },
  { bonus_dice: 1 },
  [],
  { target: 'a' },
  { modifier: '5' },
];

/** Each takes a seat's client, the battle, and the random terms of its step. */
const ACTS = {
  order: (seat, battle, { key }) => seat.submit(awaited(battle), plainOrder(battle), key),
  oddOrder: (seat, battle, { army, n }) => seat.submit({ ...battle, army }, ODD[n]),
  staleOrder: (seat, battle, { army, n, phase }) => seat.submit({ round: n, phase, army }),
  withdraw: (seat, battle, { army, key }) => seat.withdraw({ ...battle, army }, key),
  plan: (seat, _battle, { army, n, phase }) =>
    seat.givePlan(army, { rounds: [{ round: n, [phase]: {} }] }),
  // A reopened battle draws a new seed.
  rewind: (seat, battle, { n, phase }) =>
    battle.outcome ? seat.get() : seat.rewind({ round: 1 + (n % 2), phase }),
  note: (seat, _battle, { n, key }) => seat.addNote('龍 <b>'.repeat(n ** 7), key),
  deed: (seat, _battle, { hero, n, game }) =>
    seat.proposeDeed({ hero, text: 'Scouts', check: n % 2 ? GAMES[game].check : undefined }),
  ruling: (seat, { deeds }, { n }) => seat.ruleOnDeed(deeds[0]?.id ?? n, { granted: n > 1 }),
  ready: (seat, { round }, { hero }) => seat.markReady(round, { hero }),
  addHero: (seat, _battle, { hero, army, key }) => seat.addHero({ key: hero, army }, key),
  removeHero: (seat, _battle, { hero }) => seat.removeHero(hero),
  addArmy: (seat, _battle, { army, key }) => seat.addArmy(openQuestArmy(army), key),
  patch: (seat, _battle, { army, n }) => seat.patchArmy(army, { strength: n * 400 }),
  concede: (seat, _battle, { army, n }) => (n === 0 ? seat.concede(army) : seat.seat()),
  replaceToken: (seat, _battle, { hero }) => seat.replaceToken({ role: 'hero', hero }),
  sequel: (seat, _battle, { game, key }) => seat.beginSequel(setupOf(game), key),
  delete: (seat, battle) => (battle.id === battle.campaignId ? seat.sequel() : seat.delete()),
  events: (seat, _battle, { n }) => seat.events({ after: n * 3 - 1, limit: n }),
  advice: (seat, _battle, { army }) => seat.advice(army),
  campaign: (seat) => seat.campaign(),
};

const STEP = fc.record({
  act: fc.oneof(fc.constant('order'), fc.constantFrom(...Object.keys(ACTS))),
  who: fc.oneof(
    { weight: 3, arbitrary: fc.constant('gm') },
    fc.constantFrom('a', 'owl', 'spectator', 'nobody'),
  ),
  army: fc.constantFrom('a', 'a', 'b', 'c', 'no/such key'),
  hero: fc.constantFrom('owl', 'owl', 'fox'),
  phase: fc.constantFrom('tactics', 'attack', 'valor', 'lunch'),
  key: fc.constantFrom(undefined, undefined, undefined, { idempotencyKey: 'again' }),
  n: fc.nat(5),
});

/** Numbers ids and tokens by their first showing, and drops times. */
function comparable(answers) {
  const seen = new Map();
  const numbered = (id) => seen.get(id) ?? seen.set(id, `#${seen.size}`).get(id);
  const text = JSON.stringify(answers)
    .replace(/\b([\da-f]{32}|[\da-f-]{36})\b/g, numbered)
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'then');
  return JSON.parse(text);
}

const refusal = ({ name, code, status, message, errors, needs }) => ({
  name,
  code,
  status,
  message,
  errors,
  needs,
});

async function answersOf(client, game, doctrine, steps) {
  const created = await client[`create${game}Battle`](setupOf(game, doctrine));
  const { gm, spectator, armies, heroes } = created.tokens;
  const tokens = { gm, spectator, a: armies[0].token, owl: heroes[0].token, nobody: 'nobody' };
  const answers = [created];
  let { id } = created.battle;
  for (const step of steps) {
    const battle = await client.battle(id, gm).get();
    const seat = client.battle(id, tokens[step.who]);
    const answer = await ACTS[step.act](seat, battle, { ...step, game }).catch(refusal);
    answers.push({ step, answer });
    id = answer ? (answer.battle?.id ?? id) : created.battle.id;
  }
  const last = client.battle(id, gm);
  return comparable([...answers, await last.export(), await last.campaignReport()]);
}

test.each(Object.keys(GAMES))('both hosts answer random commands of %s alike', async (game) => {
  const [codes, done] = [new Set(), new Set()];
  const steps = fc.array(STEP, { minLength: 60, maxLength: 60 });
  const alike = fc.asyncProperty(
    fc.constantFrom(undefined, 'balanced'),
    steps,
    async (...terms) => {
      const hosted = await answersOf(createClient({ baseUrl: service.url }), game, ...terms);
      expect(await answersOf(createLocalClient(), game, ...terms)).toEqual(hosted);
      for (const { step, answer } of hosted) {
        if (answer?.code) codes.add(answer.code);
        else done.add(step?.act);
      }
    },
  );
  await fc.assert(alike, { seed: 4, numRuns: 8, endOnFailure: true });
  expect([...done]).toEqual(expect.arrayContaining(['order', 'rewind', 'sequel', 'replaceToken']));
  const expected = ['invalid_input', 'unauthenticated', 'forbidden', 'not_found', 'phase_not_open'];
  expect([...codes]).toEqual(expect.arrayContaining(expected));
});

test('both hosts roll and forecast alike from one seed', async () => {
  const ask = (client) =>
    Promise.all([
      client.rollBatch({ rolls: [{ casualty: { red: 2 }, times: 5 }], seed: 's' }),
      client.rollBatch({ rolls: [{ pool: { dice: 100 }, times: 9999 }] }).catch(refusal),
      client.exaltedForecast({ ...setupOf('Exalted', 'master'), trials: 5 }),
      client.listBattles().catch(refusal),
    ]);
  expect(await ask(createLocalClient())).toEqual(await ask(createClient({ baseUrl: service.url })));
});
