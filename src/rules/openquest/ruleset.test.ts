import { expect, test } from '@jest/globals';
import { field, refusalOf, sealRolls } from '../../../test/support/rules.js';

test('an army is its own side and can retreat, under the default house rules', () => {
  const battle = field();
  expect(battle.army('a')).toMatchObject({
    side: 'a',
    canRetreat: true,
    equipment: 0,
    training: 0,
  });
  expect(battle.state.houseRules).toEqual({
    preset: 'as_written',
    breakingPoint: 0,
    casualtyPercent: 50,
    casualtyBase: 'attacker',
    criticals: 'tenth',
    casualties: 'each_success',
    bothFail: 'lower_roll_wins',
    cornered: 'surrenders',
  });
});

test.each([
  ['one side', { side: 'a' }, 'armies'],
  ['a repeated key', { key: 'a' }, 'armies.1.key'],
  ['no skill for morale', { commander: { influence: null } }, 'armies.1.commander.influence'],
])('a setup with %s cannot be played', (_name, b, name) => {
  expect(refusalOf(() => field({ a: {}, b }))).toMatchObject({
    code: 'invalid_input',
    faults: [{ field: name }],
  });
});

test('the worked round of docs/openquest.md', () => {
  const battle = field({
    rome: {
      name: "Scipio's legions",
      strength: 35_000,
      training: 1,
      specialForces: ['Numidian horse'],
      commander: { tactics: 70 },
    },
    carthage: {
      name: "Hannibal's army",
      strength: 40_000,
      specialForces: ['Elephants'],
      commander: { tactics: 85, influence: 75 },
    },
  });
  const situational = [{ reason: 'Raw levies', value: -25 }];
  sealRolls(battle, { rome: 71, carthage: [38, { situational }] });
  expect(battle.standing).toMatch(/^Waiting for Hannibal's army \(on table dice\) to check morale/);
  sealRolls(battle, { carthage: 82 });

  expect(battle.story).toEqual([
    "The battle begins: Scipio's legions (35,000 men) against Hannibal's army (40,000 men).",
    "Scipio's legions attacked Hannibal's army at 120% (tactics 70; +25 Better trained; +25 Numidian horse) and rolled 71: a success, inflicting 17,500 casualties.",
    "Hannibal's army attacked Scipio's legions at 85% (tactics 85; +25 Elephants; -25 Raw levies) and rolled 38: a success, inflicting 20,000 casualties. Scipio's legions won the engagement on the higher roll, so Hannibal's army must check morale.",
    "Scipio's legions lost 20,000 men (10,000 dead, 10,000 injured), leaving 15,000.",
    "Hannibal's army lost 17,500 men (8,750 dead, 8,750 injured), leaving 22,500.",
    "Hannibal's army checked morale with Influence and rolled 82 against 75%: a failure. The army broke.",
    "Hannibal's army lost 2,250 men in the rout, leaving 20,250.",
    "Hannibal's army fled the field with 20,250 men.",
    "Victory for Scipio's legions in round 1: no enemy is left fighting.",
  ]);
});

test('the worked pitched rounds of docs/openquest.md', () => {
  const armies = {
    town: { name: 'The town', strength: 2000 },
    raiders: { name: 'The raiders', strength: 3000, breakingPoint: 15 },
  };
  const battle = field(armies, { preset: 'pitched' });
  expect(battle.state.armies).toMatchObject([{ breaksAt: 1600 }, { breaksAt: 2550 }]);

  sealRolls(battle, { town: 52, raiders: 31 });
  expect(battle.moment).toBe('2/attack');
  expect(battle.state.armies).toMatchObject([{ strength: 1800 }, { strength: 2800 }]);

  sealRolls(battle, { town: [8, { heroics: ['A night sortie'] }], raiders: 74 });
  sealRolls(battle, { raiders: 44 });
  expect(battle.story.slice(-6)).toEqual([
    'The town attacked The raiders at 85% (tactics 60; +25 A night sortie) and rolled 8: a critical success, inflicting 360 casualties.',
    'The raiders attacked The town at 60% and rolled 74: a failure, inflicting no casualties. The town won the engagement with a critical success against a failure, so The raiders must check morale.',
    'The raiders lost 360 men (180 dead, 180 injured), leaving 2,440. The army has reached its breaking point.',
    'The raiders checked morale with Influence and rolled 44 against 60%: a success. The army kept its order.',
    'The raiders retreated in good order with 2,440 men.',
    'Victory for The town in round 2: no enemy is left fighting.',
  ]);
});
