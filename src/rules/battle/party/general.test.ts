import { describe, expect, test } from '@jest/globals';
import { Battle, exaltedArmy, openQuestArmy, refusalOf } from '../../../../test/support/rules.js';
import { exalted } from '../../exalted/ruleset.js';
import { openQuest } from '../../openquest/ruleset.js';

const heroes = [
  { key: 'jade', name: 'Jade' },
  { key: 'swan', name: 'Swan' },
];

describe.each([
  ['Exalted', exalted, exaltedArmy],
  ['OpenQuest', openQuest, openQuestArmy],
])('in %s', (_game, ruleset, army) => {
  const { phase } = ruleset.deeds;

  /** Jade and Swan under a doctrine, against another. Nobody breaks for some rounds. */
  function led({ a, b, ...setup } = {}) {
    const general = { doctrine: 'balanced', dice: 'server', breakingPoint: 100 };
    const armies = [army('a', { ...general, heroes, ...a }), army('b', { ...general, ...b })];
    return new Battle(ruleset, { armies, houseRules: { preset: 'pitched' }, ...setup });
  }

  /** The round, and all whom it waits for. */
  function waits({ view: { round, awaiting, awaitingHeroes, awaitsGameMaster } }) {
    const players = [
      ...awaiting.map(({ army }) => army),
      ...awaitingHeroes.map(({ hero }) => hero),
    ];
    return [round, ...players, ...(awaitsGameMaster ? ['gm'] : [])].join(' ');
  }

  const ready = (hero) => (battle) => battle.ready(hero);
  const moveOn = ready();
  const propose = (hero) => (battle) => battle.propose(hero, {}, battle.seatOf(hero));
  const rule = (granted) => (battle) => battle.ruleOn(battle.state.deeds[0].id, { granted });
  const withdraw = (battle) => battle.withdrawDeed(battle.state.deeds[0].id);
  const set = (hero, patch) => (battle) => battle.patchHero(hero, patch);
  const seal = (battle) => battle.seal('b');
  const [DOWN, RULED] = [{ condition: 'down' }, { bonuses: 'ruled' }];
  const PERSON = { b: { doctrine: null } };

  test.each([
    [
      'waits for each hero, each round',
      {},
      [ready('jade'), '1 swan', ready('swan'), '2 jade swan'],
    ],
    ['is not hurried by a deed', {}, [propose('jade'), '1 jade swan']],
    ["goes on at the game master's word", {}, [ready('swan'), '1 jade', moveOn, '2 jade swan']],
    ...Object.entries({ granted: rule(true), refused: rule(false), withdrawn: withdraw }).map(
      ([how, settle]) => [
        `waits until a deed is ${how}`,
        RULED,
        [propose('jade'), ready('jade'), '1 swan', ready('swan'), '1 gm', settle, '2 jade swan'],
      ],
    ),
    ['waits for no hero who is down', {}, [ready('jade'), set('swan', DOWN), '2 jade']],
    [
      'waits for no hero who has gone',
      {},
      [ready('jade'), (battle) => battle.removeHero('swan'), '2 jade'],
    ],
    [
      'waits for a newcomer, even under the key of one who was ready',
      {},
      [ready('jade'), (battle) => battle.removeHero('jade').addHero('a', heroes[0]), '1 swan jade'],
    ],
    [
      'waits each round for the game master, once all are down',
      {},
      [
        set('jade', DOWN),
        set('swan', DOWN),
        '1 gm',
        moveOn,
        '2 gm',
        set('jade', { condition: 'fit' }),
        '2 jade',
      ],
    ],
    [
      "waits beside the enemy's player",
      PERSON,
      ['1 b jade swan', seal, '1 jade swan', ready('jade'), '1 swan'],
    ],
    [
      'holds back again for a deed that comes after its order',
      { ...PERSON, ...RULED },
      [ready('jade'), ready('swan'), '1 b', propose('jade'), '1 b gm', seal, '1 gm'],
    ],
    [
      "waits for both sides' parties",
      { b: { heroes: [{ key: 'owl' }] } },
      [ready('jade'), ready('swan'), '1 owl', ready('owl'), '2 jade swan owl'],
    ],
    [
      'waits from the moment that it takes command',
      { a: { doctrine: null } },
      ['1 a', (battle) => battle.patch('a', { doctrine: 'master' }), '1 jade swan'],
    ],
    [
      'waits again after a rewind',
      {},
      [
        moveOn,
        ready('jade'),
        '2 swan',
        (battle) => battle.rewind(2, phase),
        '2 jade swan',
        (battle) => battle.rewind(1, phase),
        '1 jade swan',
      ],
    ],
  ])('a general %s', (_what, setup, script) => {
    const battle = led(setup);
    for (const step of script) {
      if (typeof step === 'string') expect(waits(battle)).toBe(step);
      else step(battle);
    }
  });

  test("the game master's word leaves a deed with no ruling proposed, and unspent", () => {
    const battle = led(RULED).propose('jade').ready();
    expect(battle.state).toMatchObject({ round: 2, deeds: [{ status: 'proposed' }] });
    expect(waits(battle.ready('jade').ready('swan'))).toBe('2 gm');
  });

  test('the log and the summary say who is ready, and who is awaited', () => {
    const battle = led().ready('jade');
    expect(battle.last()).toMatchObject({
      type: 'hero_ready',
      army: 'a',
      hero: 'jade',
      summary: 'Jade is ready for round 1.',
    });
    expect(battle.view.summary).toMatch(/^Waiting for Swan to be ready in round 1\./);
  });

  test('to be ready again, or for a past round, changes nothing', () => {
    const battle = led().ready().ready('jade');
    const before = battle.snapshot;
    expect(battle.ready('jade').ready('swan', 1).ready(undefined, 1).snapshot).toEqual(before);
  });

  test.each([
    ['a later round', {}, 'jade', 2, 'phase_not_open'],
    ["a later round, by the game master's word", {}, undefined, 2, 'phase_not_open'],
    ['a hero under a person', { a: { doctrine: null } }, 'jade', 1, 'not_awaited'],
    ['a hero who is down', { a: { heroes: [{ key: 'jade', ...DOWN }] } }, 'jade', 1, 'not_awaited'],
  ])('to be ready is refused for %s', (_case, setup, hero, round, code) => {
    expect(refusalOf(() => led(setup).ready(hero, round)).code).toBe(code);
  });

  describe('under a turn limit', () => {
    /** The deadline after each step, in seconds. They come ten seconds apart, under a limit of 100. */
    function deadlines(battle, ...steps) {
      battle.limit(100);
      return steps.map((step) => {
        battle.now += 10_000;
        const { deadline } = step(battle).view;
        return deadline && Date.parse(deadline) / 1000;
      });
    }
    const takeBack = (battle) => battle.withdraw('b');
    const SOLO = { a: { heroes: heroes.slice(0, 1) } };

    test.each([
      [
        'runs once a hero is ready',
        {},
        [propose('jade'), ready('jade'), ready('swan')],
        [null, 120, null],
      ],
      ['runs once a player has sealed', PERSON, [seal, ready('jade')], [110, 110]],
      ['runs for a player whom a hero waits on', { ...PERSON, ...SOLO }, [ready('jade')], [110]],
      [
        'leaves late heroes the time they had',
        PERSON,
        [seal, takeBack, ready('jade')],
        [110, null, 120],
      ],
      [
        'is not moved by deeds',
        RULED,
        [ready('jade'), propose('swan'), withdraw, propose('jade'), ready('swan')],
        [110, 110, 110, 110, 110],
      ],
      ['runs for a ruling', { ...RULED, ...SOLO }, [propose('jade'), ready('jade')], [null, 120]],
      ["never runs for the game master's word", SOLO, [set('jade', DOWN)], [null]],
    ])('the clock %s', (_what, setup, steps, expected) => {
      expect(deadlines(led(setup), ...steps)).toEqual(expected);
    });

    test('a late hero passes, and the round moves on once', () => {
      const battle = led().limit(100).ready('jade').timeOut();
      expect(battle.events('timed_out')).toMatchObject([
        { army: 'a', hero: 'swan', summary: 'Swan ran out of time in round 1, and passed.' },
      ]);
      expect([waits(battle), battle.view.deadline]).toEqual(['2 jade swan', null]);
    });

    test('a late ruling leaves its deed proposed', () => {
      const battle = led(RULED).limit(100).propose('jade').ready('jade').ready('swan').timeOut();
      expect(battle.events('timed_out')).toMatchObject([{ army: null, hero: null }]);
      expect(battle.state).toMatchObject({ round: 2, deeds: [{ status: 'proposed' }] });
    });

    test('a late player on real dice and a late hero are both given up on', () => {
      const battle = led({ b: { doctrine: null, dice: 'table' } })
        .limit(100)
        .ready('jade')
        .timeOut();
      expect(battle.events('timed_out')).toMatchObject([
        { hero: 'swan' },
        { army: 'b', hero: null },
      ]);
      expect(battle.last(`${phase}_rolled`, 'b').dice).toBe('server');
      expect(battle.army('b').dice).toBe('table');
    });
  });

  describe('as release 1.1.0 stored it', () => {
    const CHECK = { tactics: { dice: 5, difficulty: 1 }, attack: { skill: 60, modifier: 0 } }[
      phase
    ];

    /** It had no campaigns, a deed had no purpose or round, and nothing counted rolls. */
    function upgraded(battle) {
      const { campaignId, state, ...record } = battle.stored.record;
      const deeds = state.deeds.map(({ for: purpose, round, ...deed }) => deed);
      battle.stored.record = { ...record, state: { ...state, deeds, progress: undefined } };
      return battle;
    }

    test('a general who had sealed waits for the heroes that the view names', () => {
      const battle = upgraded(led(PERSON).ready('jade').ready('swan'));
      expect(battle.secrets.sealed).toMatchObject([{ army: 'a' }]);
      expect(waits(battle)).toBe('1 b jade swan');
      expect(waits(battle.seal('b'))).toBe('1 jade swan');
      expect(battle.ready('jade').ready('swan').events(`${phase}_rolled`)).toHaveLength(2);
    });

    test('a hero who had rolled gets a new die for the next deed', () => {
      const battle = upgraded(led().propose('jade', { check: CHECK }));
      battle.propose('jade', { check: CHECK }).propose('swan', { check: CHECK });
      expect(battle.events('deed_rolled').map(({ attempt }) => attempt)).toEqual([1, 2, 1]);
    });
  });
});
