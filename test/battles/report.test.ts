import { expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { useService } from '../support/service.js';
import { awaitingMorale } from '../support/situations.js';

const service = useService();

const START = { round: 1, phase: 'attack' };
const reportOf = async (table) => (await table.referee('GET', '/report').expect(200)).text;

async function play(table, ...commands) {
  for (const command of commands)
    expect((await table.referee(...command)).status).toBeLessThan(300);
  return reportOf(table);
}

const field = (setup = {}) =>
  openQuestBattle(service, {
    armies: [
      openQuestArmy('legion-1', { name: 'The Legion', heroes: [{ key: 'cyra', name: 'Cyra' }] }),
      openQuestArmy('aux-2', { name: 'The Allies', side: 'legion-1' }),
      openQuestArmy('gauls-3', { name: 'The Gauls' }),
    ],
    ...setup,
  });

async function attack(table) {
  for (const { href, targets } of (await table.read()).awaiting) {
    await service.put(href, { target: targets[0] }, table.as('gm')).expect(200);
  }
  return reportOf(table);
}

test('the table of armies has the men that each began with, its side by name, and its fate', async () => {
  const report = await play(
    await field(),
    ['PATCH', '/armies/aux-2', { reinforcements: 300 }],
    ['POST', '/armies', openQuestArmy('late-4', { name: 'The Belgae', side: 'gauls-3' })],
    ['PUT', '/armies/late-4/concession'],
    ['PUT', '/outcome', { winner: 'legion-1' }],
  );

  expect(report).toContain(
    [
      '| The Legion | The Legion |  | 1,000 | 1,000 | victorious |',
      '| The Allies | The Legion |  | 1,000 | 1,300 | victorious |',
      '| The Gauls | The Gauls |  | 1,000 | 1,000 | defeated |',
      '| The Belgae | The Gauls |  | came later | 1,000 | conceded |',
    ].join('\n'),
  );
  expect(report).not.toMatch(/[a-z]-\d/);
});

test('an army that was rewound away takes the story of its heroes with it', async () => {
  const report = await play(
    await field(),
    ['POST', '/armies', openQuestArmy('ghosts')],
    ['POST', '/heroes', { key: 'wisp', army: 'ghosts' }],
    ['POST', '/heroes', { key: 'owl', army: 'aux-2' }],
    ['POST', '/rewinds', START],
  );
  expect(report).not.toMatch(/ghosts|wisp/);
  expect(report).toContain('owl joined The Allies.');
});

test("what the game master did to a hero in such an army is still told, as is the hero's return", async () => {
  const report = await play(
    await field(),
    ['POST', '/armies', openQuestArmy('ghosts')],
    ['PATCH', '/heroes/cyra', { army: 'ghosts' }],
    ['PATCH', '/heroes/cyra', { name: 'Dame Cyra', condition: 'wounded' }],
    ['POST', '/rewinds', START],
  );
  expect(report).toMatch(
    /Cyra is now called Dame Cyra\. Dame Cyra is wounded.*\n.*Dame Cyra went back to The Legion/,
  );
});

test('a hero who was removed from such an army keeps its deeds from a newcomer', async () => {
  const table = await field({ houseRules: { preset: 'pitched', breakingPoint: 90 } });
  await play(table, ['POST', '/deeds', { hero: 'cyra', text: 'Scouts' }]);
  await attack(table);
  const report = await play(
    table,
    ['POST', '/armies', openQuestArmy('ghosts')],
    ['PATCH', '/heroes/cyra', { army: 'ghosts' }],
    ['DELETE', '/heroes/cyra'],
    ['POST', '/rewinds', { round: 2, phase: 'attack' }],
    ['POST', '/heroes', { key: 'cyra', name: 'Dax', army: 'aux-2' }],
  );
  expect(report).toContain('No deed is recorded.\n\n### Cyra\n\n- Round 1: Scouts');
});

test('a note keeps its paragraphs and its author, however long', async () => {
  const dragons = '🐉'.repeat(700);
  const report = await play(await field(), [
    'POST',
    '/notes',
    { text: `Dusk: ${dragons}\r\n\r\n- ${dragons}` },
  ]);
  expect(report).toContain(`- *The game master: Dusk: ${dragons}*\n\n  *\\- ${dragons}*\n`);
});

test("the game master's changes are told in the game's words", async () => {
  const report = await play(
    await field(),
    ['PUT', '/armies/aux-2/concession'],
    ['PATCH', '/armies/aux-2', { status: 'fighting', fortifications: true, canRetreat: false }],
    ['PATCH', '/armies/gauls-3', { doctrine: 'balanced' }],
    ['PATCH', '/armies/gauls-3', { doctrine: null, dice: 'table' }],
  );
  for (const sentence of [
    'it now has fortifications and it no longer has a way of retreat.',
    'The Allies rallied, and fights on.',
    'The balanced doctrine took command of The Gauls.',
    'A player took command of The Gauls from the balanced doctrine.',
    'The table now rolls for The Gauls.',
  ]) {
    expect(report).toContain(sentence);
  }
});

test('a morale check that a patch calls off is not left hanging', async () => {
  const table = await awaitingMorale(service, { houseRules: { breakingPoint: 40 } });
  expect(await play(table, ['PATCH', '/armies/b', { reinforcements: 5000 }])).toMatch(
    /b must check morale\.[^]*The army need no longer check morale/,
  );
});

test('a failed deed counts for nothing, and its wound is told by name', async () => {
  const armies = [exaltedArmy('a', { heroes: [{ key: 'c', name: 'Cyra' }] }), exaltedArmy('b')];
  const report = await play(
    await exaltedBattle(service, { armies, stakes: 'perilous' }),
    ['POST', '/deeds', { hero: 'c', text: 'Leaps', check: { dice: 0 } }],
    ['PUT', '/rounds/1/tactics/a'],
    ['PUT', '/rounds/1/tactics/b'],
  );

  expect(report).not.toMatch(/\+0|counts the deeds/);
  expect(report).toContain(
    '### Cyra, of a (wounded)\n\n- Round 1: Leaps (it came to nothing)\n- Round 1: Cyra is wounded.',
  );
  expect(report).toContain('- Perilous stakes');
});

test('a hero who left keeps its deeds from a newcomer, and is never named by its key', async () => {
  const table = await field({ stakes: 'perilous', houseRules: { preset: 'pitched' } });
  await play(table, ['POST', '/deeds', { hero: 'cyra', text: 'Scouts' }]);
  await play(
    table,
    ['POST', '/heroes', { key: 'bo-5', name: 'Bo', army: 'aux-2' }],
    ['POST', '/deeds', { hero: 'bo-5', text: 'Duels', check: { skill: 0 } }],
    ['DELETE', '/heroes/bo-5'],
  );
  await attack(table);
  const report = await play(
    table,
    ['DELETE', '/heroes/cyra'],
    ['POST', '/heroes', { key: 'cyra', name: 'Cyra II', army: 'aux-2' }],
  );

  expect(report).toContain('Bo is wounded.');
  expect(report).toContain(
    '## Heroes\n\n### Cyra II, of The Allies\n\nNo deed is recorded.\n\n### Cyra\n\n- Round 1: Scouts (+25%)\n\n## Rules',
  );
});

const CHOICES = [
  [
    exaltedBattle,
    {
      breakingPoint: [45],
      explode: ['before_discards'],
      percentOf: ['current', 'starting', 'average'],
      leastLoss: ['tens', 'one'],
      overcome: ['exceed'],
      objectiveBotch: ['lose_progress'],
      objectiveEndsBattle: [false],
      sizeBonus: ['die_per_doubling'],
    },
  ],
  [
    openQuestBattle,
    {
      breakingPoint: [45],
      casualtyPercent: [15],
      casualtyBase: ['attacker', 'smaller'],
      criticals: ['doubles'],
      casualties: ['winner_only'],
      bothFail: ['indecisive'],
      cornered: ['fights_on'],
    },
  ],
];

test.each(CHOICES)(
  'each house rule that departs from the preset is told in words: %#',
  async (create, choices) => {
    for (const [preset, title] of Object.entries({
      as_written: 'The rules as written',
      pitched: 'A pitched battle',
    })) {
      const usual = (await create(service, { houseRules: { preset } })).created.houseRules;
      expect(Object.keys(usual).sort()).toEqual(['preset', ...Object.keys(choices)].sort());

      for (const [name, value] of Object.entries(choices).flatMap(([each, values]) =>
        values.map((one) => [each, one]),
      )) {
        const report = await reportOf(
          await create(service, { houseRules: { preset, [name]: value } }),
        );
        const figure = typeof value === 'number' ? `${value}%[a-z ]*` : '';
        const told = value === usual[name] ? '' : `- House rule: [a-zO' ]+${figure}\n`;
        expect(report).toMatch(RegExp(`- ${title}\n${told}- Seed`));
      }
    }
  },
);

test('a reopened battle shows its earlier seed, and not the new one', async () => {
  const table = await field({ seed: 'first' });
  const report = await play(
    table,
    ['PUT', '/outcome', { winner: null }],
    ['POST', '/rewinds', START],
  );
  expect(report).toContain(
    '- Seed before it was reopened: first (chosen by whoever set up the battle)\n- Seed: secret until the battle ends\n',
  );
});

test('to destroy an army that has conceded unseals nobody', async () => {
  const table = await field();
  await table.referee('PUT', '/armies/aux-2/concession').expect(200);
  await table.order('1/attack/legion-1').expect(200);
  const { body } = await table.referee('PATCH', '/armies/aux-2', { losses: 1000 }).expect(200);
  expect(body.awaiting).toMatchObject([{ army: 'gauls-3' }]);
});
