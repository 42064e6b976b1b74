import { describe, expect, test } from '@jest/globals';
import {
  Battle,
  exaltedArmy,
  GM,
  openQuestArmy,
  refusalOf,
  ROLL,
  sealRolls,
} from '../../../../test/support/rules.js';
import { armySeat } from '../../../engine/seats.js';
import { exalted } from '../../exalted/ruleset.js';
import { MAX_HEROES } from '../../limits.js';
import { openQuestStrategist } from '../../openquest/doctrine/strategist.js';
import { openQuest } from '../../openquest/ruleset.js';
import { forecast } from '../forecast.js';
import { deploy } from '../start.js';
import { eventsInForce } from '../story.js';
import { ImaginedParty } from './imagined.js';

const heroes = [
  { key: 'jade', name: 'Jade' },
  { key: 'swan', name: 'Swan' },
];
const pool = (face) => ({ dice: 1, difficulty: 1, faces: [face] });
const skill = (face) => ({ skill: 60, modifier: 0, faces: [face] });

const GAMES = {
  Exalted: [exalted, exaltedArmy, { success: pool(7), failure: pool(2), botch: pool(1) }],
  OpenQuest: [
    openQuest,
    openQuestArmy,
    { success: skill(40), failure: skill(80), botch: skill(100) },
  ],
};

function perilous(game, setup = {}, a = {}) {
  const [ruleset, army] = GAMES[game];
  const armies = [army('a', { heroes, ...a }), army('b')];
  return new Battle(ruleset, { armies, stakes: 'perilous', ...setup });
}

/** Reveals the open tactics or attack phase, on dice that decide nothing. */
function spend(battle) {
  if (battle.ruleset === exalted) return battle.round({}, 'casualty');
  return sealRolls(battle, { a: ROLL.fumble, b: ROLL.fumble });
}

describe.each(Object.keys(GAMES))('under perilous stakes in %s', (game) => {
  const [{ deeds: rules }, , CHECKS] = GAMES[game];
  const risk = (battle, result, hero = 'jade') => battle.propose(hero, { check: CHECKS[result] });
  const jade = (battle) => battle.hero('jade').condition;

  test.each([
    ['fit', 'success', 'fit'],
    ['fit', 'failure', 'wounded'],
    ['fit', 'botch', 'down'],
    ['wounded', 'success', 'wounded'],
    ['wounded', 'failure', 'down'],
    ['wounded', 'botch', 'down'],
  ])('a %s hero after a %s is %s', (before, result, condition) => {
    const battle = perilous(game, {}, { heroes: [{ ...heroes[0], condition: before }] });
    const told = { army: 'a', hero: 'jade', deed: 2, condition, summary: `Jade is ${condition}.` };

    expect(jade(risk(battle, result))).toBe(condition);
    expect(battle.events('hero_hurt')).toMatchObject(condition === before ? [] : [told]);
  });

  test('but not under none, a botch hurts and safe deeds are few', () => {
    const battle = perilous(game, { stakes: undefined });
    for (const { key } of heroes) battle.propose(key, {}, battle.seatOf(key));
    expect(battle.state.deeds).toHaveLength(2);
    expect(jade(risk(battle, 'botch'))).toBe('fit');
  });

  test.each(['trusted', 'ruled'])('an army has one safe deed, where bonuses are %s', (bonuses) => {
    const battle = perilous(game, { bonuses });
    const safe = (hero, seat = battle.seatOf(hero)) => battle.propose(hero, {}, seat);
    safe('jade');
    safe('jade');

    for (const seat of [battle.seatOf('swan'), armySeat('a')]) {
      expect(refusalOf(() => safe('swan', seat))).toMatchObject({
        code: 'illegal_order',
        message: expect.stringContaining('Jade holds the one safe deed'),
      });
    }
    battle.addHero('b', { key: 'owl' });
    safe('owl');
    expect(safe('swan', GM).state.deeds).toHaveLength(3);
  });

  test('the safe deed is free again once it is spent or withdrawn', () => {
    const battle = spend(perilous(game).propose('jade'));
    battle.propose('swan', {}, battle.seatOf('swan'));
    battle.withdrawDeed(battle.state.deeds[0].id).propose('jade', {}, battle.seatOf('jade'));
    expect(battle.state.deeds).toMatchObject([{ hero: 'jade' }]);
  });

  test('a hero who is down does no deeds, nor is granted one', () => {
    const battle = perilous(game, { bonuses: 'ruled' }).propose('jade');
    battle.patchHero('jade', { condition: 'down' });
    expect(refusalOf(() => battle.propose('jade')).code).toBe('illegal_order');
    expect(refusalOf(() => battle.ruleOn(2, { granted: true })).code).toBe('illegal_order');
  });

  test('a ruling deals the wound, and a second ruling no other', () => {
    const battle = risk(perilous(game, { bonuses: 'ruled' }), 'failure');
    expect(jade(battle)).toBe('fit');
    battle.ruleOn(2, { granted: true }).ruleOn(2, { granted: true, worth: 9 });
    expect(jade(battle.ruleOn(2, { granted: false }))).toBe('wounded');
  });

  test.each([{ dice: 'server' }, { doctrine: 'balanced' }])(
    'real dice that await a ruling still bind after the army takes %j',
    (patch) => {
      const battle = risk(perilous(game, { bonuses: 'ruled' }), 'failure').patch('a', patch);
      const regranted = () => battle.ruleOn(2, { granted: true, check: CHECKS.success });

      expect(refusalOf(regranted).code).toBe('bad_faces');
      expect(battle.ruleOn(2, { granted: true }).last('deed_rolled')).toMatchObject({
        dice: 'table',
        result: 'failure',
      });
    },
  );

  const fail = (battle) => risk(battle, 'failure');
  const back = (battle) => battle.rewind(1, rules.phase);
  const set = (condition) => (battle) => battle.patchHero('jade', { condition });

  test.each([
    ['falls with its roll', [fail, back], 'fit', 0],
    ['stands with a deed that is put back', [fail, spend, back], 'wounded', 1],
    ['stands through a second rewind', [fail, spend, back, back], 'wounded', 1],
    ['of a later phase falls alone', [fail, spend, fail, back], 'wounded', 1],
    [
      'falls with a deed that was replaced',
      [fail, (b) => risk(b, 'success'), spend, back],
      'fit',
      0,
    ],
    ['that was healed stays healed', [fail, spend, set('fit'), back], 'fit', 1],
    ['by the game master outlasts a rewind', [set('down'), back], 'down', 0],
    ['falls back to what the game master set', [set('wounded'), fail, back], 'wounded', 0],
  ])('a wound %s', (_what, steps, condition, told) => {
    const battle = steps.reduce((current, step) => step(current), perilous(game));
    const wounds = eventsInForce(battle.events()).filter(({ type }) => type === 'hero_hurt');
    expect([jade(battle), wounds.length]).toEqual([condition, told]);
  });

  test('a deed that is put back counts as an attempt, through every rewind', () => {
    const battle = back(spend(risk(perilous(game), 'success')));
    back(spend(risk(battle.withdrawDeed(2), 'success', 'swan')));

    expect(battle.state.deeds).toMatchObject([{ hero: 'jade' }, { hero: 'swan' }]);
    for (const { key } of heroes) expect(risk(battle, 'success', key).last().attempt).toBe(2);
    expect(risk(spend(battle), 'success').last().attempt).toBe(1);
  });

  test("a newcomer under a hero's key has neither its deed nor its wound", () => {
    const battle = spend(fail(perilous(game)))
      .removeHero('jade')
      .addHero('a', { key: 'jade' });
    expect([back(battle).state.deeds, jade(battle)]).toEqual([[], 'fit']);
  });
});

describe('a hero who moves', () => {
  const armyOf = (battle) => battle.seatOf('jade').army;

  test('leaves its deed, and stays moved and renamed through a rewind', () => {
    const battle = perilous('OpenQuest').propose('jade');
    battle.patchHero('jade', { army: 'b', name: 'Turncoat', note: 'Gold' });

    expect(battle.last().summary).toBe(
      'Jade is now called Turncoat. Turncoat left a for b. Note: "Gold"',
    );
    expect(battle.state.deeds).toEqual([]);
    expect([armyOf(battle.rewind(1, 'attack')), battle.hero('jade').name]).toEqual([
      'b',
      'Turncoat',
    ]);
  });

  test('returns to its former army when a rewind removes the new one', () => {
    const battle = perilous('OpenQuest').join(openQuestArmy('c')).join(openQuestArmy('d'));
    for (const army of 'bcd') battle.patchHero('jade', { army });
    expect(armyOf(battle.rewind(1, 'attack'))).toBe('b');
    expect(battle.last().summary).toMatch(/played again\. Jade went back to b\.$/);
  });

  test('keeps a rewind from overfilling its former army, until there is room', () => {
    const battle = perilous('OpenQuest').join(openQuestArmy('c')).patchHero('jade', { army: 'c' });
    for (let count = 1; count < MAX_HEROES; count++) battle.addHero('a', { key: `h${count}` });

    expect(refusalOf(() => battle.rewind(1, 'attack'))).toMatchObject({
      code: 'invalid_input',
      message: expect.stringContaining('would leave a with 13 heroes'),
    });
    battle.patchHero('swan', { army: 'b' }).rewind(1, 'attack');
    expect(battle.army('a').heroes).toHaveLength(MAX_HEROES);
  });

  test("from an army that joined takes no deed of its key's last holder", () => {
    const battle = spend(perilous('OpenQuest').propose('jade')).removeHero('jade');
    battle.join(openQuestArmy('c', { heroes: [{ key: 'jade' }] })).patchHero('jade', { army: 'a' });
    expect(battle.rewind(1, 'attack').state.deeds).toEqual([]);
  });
});

describe('a deed for morale', () => {
  const MORALE = { for: 'morale' };
  const beaten = (battle) => sealRolls(battle, { a: ROLL.failure, b: ROLL.success });

  test('is left by the attack, added to the morale check, and put back by a rewind', () => {
    const battle = beaten(perilous('OpenQuest').propose('jade', MORALE));
    expect(battle.last('attack_rolled', 'a').roll.target).toBe(60);

    expect(sealRolls(battle, { a: 80 }).last('morale_rolled')).toMatchObject({
      roll: { target: 85, grade: 'success' },
      deeds: [{ hero: 'jade', worth: 25 }],
      summary: expect.stringContaining('That counts the deeds of Jade (+25%).'),
    });
    expect(battle.state.deeds).toEqual([]);
    expect(battle.rewind(1, 'morale').state.deeds).toMatchObject([MORALE]);
  });

  test('counts under a doctrine, and one for the battle does not', () => {
    const battle = beaten(perilous('OpenQuest').propose('jade', MORALE));
    battle.propose('swan').patch('a', { doctrine: 'balanced' });
    expect(battle.last('morale_rolled').roll.target).toBe(85);
    expect(battle.state.deeds).toMatchObject([{ hero: 'swan' }]);
  });

  test('that was rolled binds its hero until the next round', () => {
    const battle = perilous('OpenQuest', { houseRules: { preset: 'pitched' } });
    const jade = battle.seatOf('jade');
    battle.propose('jade', { ...MORALE, check: skill(80) }, jade);
    expect(refusalOf(() => battle.withdrawDeed(2, jade)).code).toBe('deed_closed');

    expect(beaten(battle).moment).toBe('2/attack');
    expect(battle.withdrawDeed(2, jade).state.deeds).toEqual([]);
  });
});

describe('a forecast', () => {
  const party = (...conditions) =>
    conditions.map((condition, at) => ({ key: `h${at}`, condition }));
  const openingOf = (stakes, own) =>
    deploy(openQuest, {
      stakes,
      armies: [openQuestArmy('a', { heroes: own }), openQuestArmy('b')],
    });

  test('gives the most hurt the safe deed, and the others one that is 60% sure and botches 1%', () => {
    const opening = openingOf('perilous', party('fit', 'wounded', 'down', 'fit', 'fit', 'fit'));
    const draws = [0.599, 0.6, 0.989, 0.99, 0.599, 0.6, 0.599];
    const imagined = new ImaginedParty({ worth: 25 }, () => draws.shift());
    const round = () => imagined.deedsIn(opening).map(({ hero, worth }) => `${hero} ${worth}`);

    expect(round()).toEqual(['h0 25', 'h1 25', 'h3 0', 'h4 0', 'h5 -25']);
    expect(round()).toEqual(['h0 25', 'h1 25', 'h3 0', 'h4 25']);
    draws.push(0, 0);
    expect(round()).toEqual(['h0 25', 'h1 25', 'h4 25']);
  });

  test('counts each hero who is not down as +25 to a commander, and says so', () => {
    const foresee = (opening) =>
      forecast(openQuest, openQuestStrategist, { opening, trials: 200, seed: 's' });
    const armies = [openQuestArmy('a', { commander: { tactics: 85 } }), openQuestArmy('b')];
    const [withHero, alone] = [
      openingOf('none', party('wounded', 'down')),
      deploy(openQuest, { armies }),
    ].map(foresee);

    expect(withHero.sides).toEqual(alone.sides);
    expect([withHero.caveat, alone.caveat]).toEqual([
      'Each hero who is not down does a deed a round.',
      null,
    ]);
  });
});
