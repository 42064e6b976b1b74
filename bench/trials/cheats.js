import assert from 'node:assert/strict';
import { send } from '../support/http.js';
import { Chance } from './chance.js';
import { bodyOf, reportCount, shareOut, times } from './helpers.js';
import { createBattle, Table } from './load/table.js';

const army = (key, more) => ({
  key,
  strength: 1000,
  commander: { tactics: 50, influence: 50 },
  ...more,
});

const NOTE = { text: '🐉'.repeat(1500) };
const SHARE_BYTES = 2 ** 20;

/** Two players and a general with a hero, and a way to give any seat's command under a fresh key. */
async function newTable(url) {
  const armies = [
    army('a'),
    army('b'),
    army('c', { doctrine: 'balanced', heroes: [{ key: 'jade' }] }),
  ];
  const setup = { ruleset: 'openquest', armies, bonuses: 'ruled', turnLimit: { seconds: 3600 } };
  const table = new Table(bodyOf(await createBattle(url, setup)));
  let keys = 0;
  const give = (seat, method, path, body) =>
    send(method, url + table.path + path, { token: table.tokens[seat], body, key: `k${keys++}` });
  const seal = (key) => give(key, 'PUT', `/rounds/1/attack/${key}`, { target: 'c' });
  const takeBack = (key) => give(key, 'DELETE', `/rounds/1/attack/${key}`);
  return { table, give, seal, takeBack };
}

/** Players take turns at waiting. Nobody who is late may ever have more time than it once had left. */
async function gainTime(url, chance) {
  const { table, give, seal, takeBack } = await newTable(url);
  const moves = [
    ...['a', 'b'].flatMap((key) => [() => seal(key), () => takeBack(key), () => takeBack(key)]),
    () => give('jade', 'POST', '/deeds', { text: 'Stalls' }),
  ];
  const least = {};
  let { battle } = table;
  let resumed = 0;
  for (let tries = 0; tries < 100; tries++) {
    const before = battle;
    battle = bodyOf(await chance.pick(moves)());
    const leftIn = ({ deadline }) => Date.parse(deadline) - Date.parse(battle.updatedAt);
    const lateIn = ({ awaiting, awaitingHeroes }) => [
      ...awaiting.map(({ army }) => army),
      ...awaitingHeroes.map(({ hero }) => hero),
    ];

    if (before.deadline && battle.deadline) assert.equal(battle.deadline, before.deadline);
    else if (before.deadline) for (const seat of lateIn(before)) least[seat] = leftIn(before);
    else if (battle.deadline) {
      const known = lateIn(battle).filter((seat) => seat in least);
      for (const seat of known) assert(leftIn(battle) <= least[seat], `${seat} gained time`);
      resumed += Number(known.length > 0);
    }
  }
  return resumed;
}

/** One army sends all that it can. It must be stopped at its share, and everybody must play on. */
async function takeRoom(url, chance) {
  const { table, give, seal, takeBack } = await newTable(url);
  const note = () => give('a', 'POST', '/notes', NOTE);
  const plan = () => give('a', 'PUT', '/armies/a/plan', { rounds: [{ round: 2 }] });
  const moves = [note, note, note, plan, () => seal('a'), () => takeBack('a')];
  let refused = 0;
  for (let tries = 0; tries < 400; tries++) {
    const reply = await chance.pick(moves)();
    if (reply.body.code === 'battle_full') refused++;
    else bodyOf(reply);
  }
  const { events } = await table.record(url, 0);
  assert(Buffer.byteLength(JSON.stringify(events)) < 1.05 * SHARE_BYTES, 'It passed its share');

  bodyOf(await give('gm', 'POST', '/rewinds', { round: 1, phase: 'attack' }));
  bodyOf(await give('b', 'POST', '/notes', NOTE));
  for (const key of ['a', 'b']) bodyOf(await seal(key));
  bodyOf(await give('jade', 'PUT', '/rounds/1/ready'));
  return refused;
}

/** What the model knows nothing of: the clock, and room. */
export async function cheat(url, seed, battles) {
  for (const [what, attempt] of [
    ['clocks resumed with no time gained', gainTime],
    ["commands refused for a seat's share, sparing the rest", takeRoom],
  ]) {
    let count = 0;
    await shareOut(
      times(battles, (index) => new Chance(`${seed}/${what}/${index}`)),
      async (chance) => {
        const more = await attempt(url, chance);
        count += more;
      },
    );
    reportCount(what, count);
  }
}
