import assert from 'node:assert/strict';
import { Database } from '../../dist/storage/database.js';
import { send } from '../support/http.js';
import { auditLog } from './audit.js';
import { Chance } from './chance.js';
import { cheat } from './cheats.js';
import { bodyOf, reportCount, shareOut, times, total } from './helpers.js';
import { createBattle, Table } from './load/table.js';
import { Model } from './model/battle.js';
import { Door } from './model/door.js';
import { RandomCommands, randomSetup } from './random-commands.js';

/** In battles. */
export const sizes = { full: 200, small: 32 };

const COMMANDS_A_BATTLE = 60;

const COMMANDED =
  /^((order|deed|hero)_.*|army_(changed|joined)|note_added|rewound|token_replaced|battle_finished)$/;
const DEED = { id: 0, hero: '', army: '', status: '', for: '', round: 0, worth: 0 };
const NO_OFFER = { min: null, max: null, diceToRoll: null, targets: null };

/** Each must come up, or the commands were too tame to show much. */
const KINDS = [
  ...['order', 'withdraw', 'plan', 'patch', 'join', 'rewind', 'concede', 'rule', 'token'],
  ...['addHero', 'removeHero', 'deed', 'ruleOnDeed', 'withdrawDeed', 'note'],
  ...['patchHero', 'ready'],
];
const REFUSALS = [
  ...['unauthenticated', 'forbidden', 'illegal_order', 'bad_faces'],
  ...['phase_not_open', 'phase_closed', 'not_awaited', 'battle_finished', 'deed_closed'],
];

/** The service's fields that the model also keeps. */
const like = (kept, object) =>
  Object.fromEntries(Object.keys(kept).map((field) => [field, object[field]]));

function compare(model, battle, events) {
  const { state } = model;
  const { round, phase, outcome } = state;
  const { holds } = model.wait;
  assert.deepEqual(
    {
      ...like({ round, phase, outcome }, battle),
      armies: battle.armies.map((army, index) => like(state.armies[index], army)),
      deeds: battle.deeds.map((deed) => like(DEED, deed)),
      awaiting: battle.awaiting.map((awaited) => like({ army: null, ...NO_OFFER }, awaited)),
      awaitingHeroes: battle.awaitingHeroes,
      awaitsGameMaster: battle.awaitsGameMaster,
      seed: battle.fairness.seed,
      log: events
        .filter(({ type }) => COMMANDED.test(type))
        .map(({ type, army }) => (army ? `${type} ${army}` : type)),
    },
    {
      ...{ round, phase, outcome },
      armies: state.armies,
      deeds: state.deeds.map((deed) => like(DEED, deed)),
      awaiting: model.awaited.map((army) => ({
        army: army.key,
        ...NO_OFFER,
        ...model.phase.offer(state, army),
      })),
      awaitingHeroes: holds.flatMap(({ key, late }) => late.map((hero) => ({ hero, army: key }))),
      awaitsGameMaster: holds.some(({ late }) => late.length === 0),
      seed: outcome && model.seed,
      log: model.log,
    },
  );
}

/** One battle, played on the service and on the model in step. */
class Match {
  events = [];

  constructor({ url, seedOf }, table, setup) {
    this.url = url;
    this.seedOf = seedOf;
    this.table = table;
    this.model = new Model(setup);
    this.door = new Door(this.model, table.tokens);
  }

  /** Resolves to the answer on which the two agree. */
  async give(command) {
    const { url, table, model, door } = this;
    const before = table.battle;
    const { status, body } = await send(command.method, url + table.path + command.path, command);
    const answer = door.answer(command, body);
    const obeyed = answer === 'ok' || answer === 'repeat';
    assert.equal(status < 300 ? 'ok' : body.code, obeyed ? 'ok' : answer, body.detail);

    if (answer === 'ok' && command.kind === 'rewind' && before.status === 'finished') {
      const seed = await this.seedOf(before.id);
      assert.notEqual(seed, model.seed, 'A reopened battle kept the seed that it had shown');
      model.seed = seed;
    }
    table.tokens = door.current;
    await this.catchUp();
    if (answer !== 'ok') assert.deepEqual(table.battle, before, 'It should have changed nothing');
    if (obeyed && command.kind !== 'token') assert.deepEqual(body.battle ?? body, table.battle);

    // A command bears on the orders of other armies too. A hero sees what its army does.
    for (const army of model.parties.filter(({ doctrine }) => !doctrine)) {
      const seat = army.heroes[0]?.key ?? army.key;
      const { sealedOrder, plan } = await table.read(url, '/seat', seat);
      const planned = (plan?.rounds ?? []).flatMap(({ round, ...orders }) =>
        Object.keys(orders).map((phase) => `${round}/${phase}`),
      );
      assert.deepEqual(planned, model.plans.leftOf(army.key));
      const expected = model.standingOrder(army);
      assert.deepEqual(sealedOrder && like(expected ?? sealedOrder, sealedOrder), expected);
    }
    return answer;
  }

  async catchUp() {
    const { battle, events } = await this.table.record(this.url, this.events.length);
    this.table.battle = battle;
    this.events.push(...events);
    auditLog({ battle, events: this.events });
    this.model.version = battle.version;
    this.model.play(events);
    compare(this.model, battle, this.events);
  }
}

async function playBattle(host, seed, { count, tally }) {
  const chance = new Chance(seed);
  const setup = randomSetup(chance);
  const match = new Match(host, new Table(bodyOf(await createBattle(host.url, setup))), setup);
  const commands = new RandomCommands(chance, setup.ruleset, match.model, match.door);
  const told = [];

  try {
    await match.catchUp();
    // Random commands, then orders alone until the battle ends: it must be possible to end it.
    while (told.length < COMMANDS_A_BATTLE || !match.table.isOver) {
      const command = told.length < COMMANDS_A_BATTLE ? commands.next() : commands.nextInTurn();
      const { method, path, body = {}, token, key = 'no key' } = command;
      told.push(
        `${match.door.issued.get(token)}: ${method} ${path} ${JSON.stringify(body)} ${key}`,
      );
      const answer = await match.give(command);
      count(answer === 'ok' ? command.kind : answer);
    }
    for (const { type, attempt } of match.events) tally(attempt > 1 ? 'again' : type, 1);
    tally('reopened', match.table.battle.fairness.earlier.length);
  } catch (cause) {
    const story = [
      `Battle ${seed} went wrong at the last of these:`,
      JSON.stringify(setup),
      ...told,
    ];
    throw new Error(story.join('\n'), { cause });
  }
}

/** Seeded random commands from every role, each checked against a model. */
export async function run({ serve, store, seed, size }) {
  const { url } = await serve();
  // No route shows a reopened battle's seed, which the model must roll by. Only its host can read it.
  const database = await Database.open(store.url, 'DATABASE_URL');
  async function seedOf(id) {
    const { secrets } = await database.use((db) =>
      db.selectFrom('warcouncil_battles').select('secrets').where('id', '=', id).executeTakeFirst(),
    );
    return JSON.parse(secrets).seed;
  }
  const [counts, seen] = [{}, {}];
  const tally = (name, more) => (seen[name] = (seen[name] ?? 0) + more);
  const count = (name) => (counts[name] = (counts[name] ?? 0) + 1);
  await shareOut(
    times(size, (index) => `${seed}/${index}`),
    (battleSeed) => playBattle({ url, seedOf }, battleSeed, { count, tally }),
  ).finally(() => database.close());

  reportCount('battles, each then played to its end', size, 0);
  reportCount(
    'commands on which the service and the model agree',
    total(Object.values(counts), (commands) => commands),
  );
  for (const kind of KINDS) reportCount(`  obeyed: ${kind}`, counts[kind] ?? 0);
  reportCount('  known by its idempotency key', counts.repeat ?? 0);
  for (const code of REFUSALS) reportCount(`  refused: ${code}`, counts[code] ?? 0);
  reportCount('battles reopened under a new seed', seen.reopened ?? 0);
  reportCount('deeds rolled at a later attempt', seen.again ?? 0);
  reportCount('wounds', seen.hero_hurt ?? 0);
  await cheat(url, seed, Math.ceil(size / 20));
}
