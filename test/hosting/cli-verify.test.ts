import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { MAIN, runNode } from '../support/process.js';
import { stored } from '../support/rules.js';
import { useService } from '../support/service.js';

const service = useService();
const folder = mkdtempSync(join(tmpdir(), 'warcouncil-'));
const file = join(folder, 'battle.json');

afterAll(() => rmSync(folder, { recursive: true }));

function verifyBytes(bytes, ...flags) {
  writeFileSync(file, bytes);
  return runNode([MAIN, 'verify', file, ...flags]);
}

const verify = (exported, ...flags) => verifyBytes(JSON.stringify(exported), ...flags);
const saying = (status, text) => ({ status, stdout: expect.stringContaining(text), stderr: '' });
const rollsIn = ({ events }) => events.filter(({ roll }) => roll);
const another = (face) => (face === 1 ? 2 : face - 1);

async function finish(table) {
  await table.referee('PUT', '/outcome', { winner: 'a' }).expect(200);
  return table.read('/export');
}

describe.each([
  {
    game: 'Exalted',
    create: exaltedBattle,
    diceIn: ({ dice }) => dice.flatMap((die) => [die.face, ...(die.explosions ?? [])]).length,
    falsify: ({ dice }) => (dice[0].face = another(dice[0].face)),
  },
  {
    game: 'OpenQuest',
    create: openQuestBattle,
    diceIn: () => 1,
    falsify: (check) => (check.roll = another(check.roll)),
  },
])('an $game export', ({ create, diceIn, falsify }) => {
  let honest, commitment;

  beforeAll(async () => {
    const table = await create(service, { seed: undefined });
    commitment = table.created.fairness.commitment;
    await table.playUntil();
    honest = await table.read('/export');
  });

  test('is verified against the commitment that was saved, counting every die', async () => {
    const dice = rollsIn(honest).reduce((sum, { roll }) => sum + diceIn(roll), 0);
    expect(await verify(honest, '--commitment', commitment.toUpperCase())).toEqual({
      status: 0,
      stdout: `Verified: ${dice.toLocaleString('en')} server dice, all from the seed.\n`,
      stderr: '',
    });
  });

  test.each([
    ['flattened to text', (event) => (event.roll = JSON.stringify(event.roll))],
    ['emptied', (event) => (event.roll = null)],
    ['taken out', (event) => delete event.roll],
  ])('with a roll %s is called damaged, not false', async (_case, damage) => {
    const damaged = stored(honest);
    const [first] = rollsIn(damaged);
    damage(first);
    const stderr = expect.stringContaining(`damaged: event ${first.seq} is not`);
    expect(await verify(damaged)).toEqual({ status: 1, stdout: '', stderr });
  });

  test('with two false dice fails, naming the first', async () => {
    const forged = stored(honest);
    const [first, second] = rollsIn(forged);
    falsify(second.roll);
    const face = falsify(first.roll);
    const where = `${first.type}, round 1, ${first.phase} phase, a`;
    expect(await verify(forged)).toEqual(
      saying(1, `die 1 of event ${first.seq} (${where}) shows ${face}, but the seed gives`),
    );
  });
});

describe('a finished battle', () => {
  let honest;

  beforeAll(async () => {
    const armies = ['a', 'b'].map((key) =>
      exaltedArmy(key, { objective: null, doctrine: 'balanced' }),
    );
    honest = await (await exaltedBattle(service, { armies, seed: 'tens' })).read('/export');
  });

  const explosionsIn = (forged) =>
    rollsIn(forged)
      .flatMap(({ roll }) => roll.dice)
      .find(({ explosions }) => explosions?.length).explosions;

  test.each([
    ['a false explosion', (forged) => (explosionsIn(forged)[0] += 1), '(casualties_rolled,'],
    ['another seed', ({ battle }) => (battle.fairness.seed = 'x'), "export's own commitment"],
    ['an event taken out', ({ events }) => events.splice(3, 1), 'event 4 is missing'],
    ['its end cut off', ({ events }) => events.splice(9), 'event 10 is missing'],
    [
      'a roll moved to another round',
      ({ events }) => (events.find((e) => e.roll).round = 2),
      'die',
    ],
    ['a later format', (forged) => (forged.formatVersion = 4), 'a later release'],
  ])('with %s fails', async (_case, forge, why) => {
    const forged = stored(honest);
    forge(forged);
    expect(await verify(forged)).toEqual(saying(1, why));
  });

  test('fails against the commitment of another battle', async () => {
    const result = await verify(honest, '--commitment', 'ab'.repeat(32));
    expect(result).toEqual(saying(1, 'the commitment that you gave'));
  });

  test('says what it cannot prove, and reads a file with a byte order mark', async () => {
    const result = await verifyBytes(`\uFEFF${JSON.stringify(honest, null, 2)}`);
    expect(result).toEqual(saying(0, 'The commitment came from the file itself'));
    expect(result.stdout).toContain('creator chose the seed');
  });
});

test('a battle that is still on cannot be verified yet', async () => {
  const table = await exaltedBattle(service);
  expect(await verify(await table.read('/export'))).toEqual(saying(1, 'secret until'));
});

test('dice that a rewind undid are checked too', async () => {
  const table = await exaltedBattle(service, { seed: 'again' });
  await table.playUntil(({ round }) => round > 1);
  await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' }).expect(200);
  await table.playUntil(({ round }) => round > 1);
  const exported = await finish(table);
  expect(await verify(exported)).toEqual(saying(0, 'The battle was rewound'));

  const [undone] = rollsIn(exported);
  undone.roll.dice[2].face = another(undone.roll.dice[2].face);
  expect(await verify(exported)).toEqual(saying(1, `die 3 of event ${undone.seq} `));
});

describe('a battle that was reopened, with a second attempt at a deed', () => {
  let honest, commitments;

  beforeAll(async () => {
    const armies = [exaltedArmy('a', { heroes: [{ key: 'jade' }] }), exaltedArmy('b')];
    const table = await exaltedBattle(service, { armies, seed: undefined });
    const deed = { hero: 'jade', text: 'Leaps', check: { dice: 20 } };
    const play = async () => {
      await table.referee('POST', '/deeds', deed).expect(200);
      await table.referee('POST', '/deeds', deed).expect(200);
      return finish(table);
    };
    await play();
    const { body } = await table.referee('POST', '/rewinds', { round: 1, phase: 'tactics' });
    commitments = [table.created, body].map(({ fairness }) => fairness.commitment);
    honest = await play();
  });

  test.each([0, 1])('is verified against its commitment %i', async (index) => {
    const result = await verify(honest, '--commitment', commitments[index]);
    expect(result).toEqual(saying(0, 'Verified: 80 server dice'));
    expect(result.stdout).toContain('reopened under a new seed');
  });

  const first = ({ battle }) => battle.fairness.earlier[0];

  test.each([
    ['a false first seed', (forged) => (first(forged).seed = 'x'), "export's own commitment"],
    ['its first seed left out', ({ battle }) => (battle.fairness.earlier = []), 'of event 3 '],
    ['a seed given up early', (forged) => (first(forged).untilSeq = 5), 'before the battle had'],
    ['a seed kept on', (forged) => (first(forged).untilSeq = 9), 'of event 9 '],
    ['an attempt left out', (forged) => delete rollsIn(forged)[1].attempt, 'of event 5 '],
  ])('with %s fails', async (_case, forge, why) => {
    const forged = stored(honest);
    forge(forged);
    expect(await verify(forged)).toEqual(saying(1, why));
  });
});

test('table dice are counted apart, unchecked', async () => {
  const armies = [openQuestArmy('a', { dice: 'table' }), openQuestArmy('b')];
  const table = await openQuestBattle(service, { armies, seed: 'table' });
  await table.order('1/attack/a', { faces: [70] }).expect(200);
  await table.order('1/attack/b').expect(200);
  const result = await verify(await finish(table));

  expect(result).toEqual(saying(0, 'Verified: 1 server die,'));
  expect(result.stdout).toContain('1 die rolled at the table cannot be checked');
});

test.each([
  ['Markdown', '# A report', 'is not valid JSON'],
  ['an error', '{"code":"unauthenticated"}', 'it has no "formatVersion"'],
  ['UTF-16', Buffer.from('\uFEFF{}', 'utf16le'), 'not valid for encoding utf-8'],
  ['a flattened battle', '{"formatVersion":1,"battle":"{}","events":[]}', 'damaged: "battle"'],
  ['null', 'null', 'it has no "formatVersion"'],
])('a file that holds %s is refused in one line', async (_case, text, why) => {
  const { status, stderr } = await verifyBytes(text);
  expect([status, stderr.split('\n')]).toEqual([1, [expect.stringContaining(why), '']]);
});

test('a file that is not there is refused by name', async () => {
  const { status, stderr } = await runNode([MAIN, 'verify', join(folder, 'absent.json')]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/absent\.json.*no such file/)]);
});
