import { expect, test } from '@jest/globals';
import { Battle, duel, exaltedArmy, refusalOf } from '../../../test/support/rules.js';
import { exalted } from './ruleset.js';

test('there are two armies, each its own side, under the default house rules', () => {
  const { armies, houseRules } = duel().state;
  expect(armies.map(({ side }) => side)).toEqual(['a', 'b']);
  expect(houseRules).toEqual({
    preset: 'as_written',
    breakingPoint: 100,
    explode: 'after_discards',
    percentOf: 'current',
    leastLoss: 'tens',
    overcome: 'meet',
    objectiveBotch: 'no_progress',
    objectiveEndsBattle: true,
    sizeBonus: 'none',
  });
});

test.each([[['a']], [['a', 'b', 'c']]])('armies %j are no duel', (keys) => {
  const armies = keys.map((key) => exaltedArmy(key));
  expect(refusalOf(() => new Battle(exalted, { armies }))).toMatchObject({
    code: 'invalid_input',
    faults: [{ field: 'armies' }],
  });
});

test('the worked round of docs/exalted.md', () => {
  const battle = duel({
    a: {
      name: 'The Legion',
      objective: 'Hold the pass',
      commander: { intelligence: 4, lore: 3, willpower: 7, virtues: { valor: 3 } },
    },
    b: { name: 'The hill clans', strength: 4200, objective: 'Burn the granary' },
  }).round({
    a: {
      tactics: { channel: 'valor', faces: [10, 9, 8, 7, 7, 6, 4, 3, 2, 1] },
      valor: { successes: 3 },
      conviction: { successes: 2 },
      casualty: { faces: [4] },
      objective: { faces: [10, 5] },
    },
    b: {
      tactics: { faces: [10, 8, 8, 7, 5, 2] },
      conviction: { successes: 3 },
      compassion: { black: 1, subtract: 1 },
      casualty: { faces: [3, 10, 6, 10, 2, 4] },
      objective: { faces: [9, 1] },
    },
  });

  expect(battle.story).toEqual([
    'The battle begins: The Legion (5,000 men) against The hill clans (4,200 men).',
    'The Legion channelled Valor and rolled tactics on 10 dice (10, 9, 8, 7, 7, 6, 4, 3, 2, 1): 6 successes. At least 3 must go to Valor.',
    'The hill clans rolled tactics on 6 dice (10, 8, 8, 7, 5, 2): 5 successes.',
    'The Legion put 3 successes into Valor: 3 red dice against The hill clans. That leaves 3 to allocate.',
    'The hill clans put nothing into Valor. That leaves 5 to allocate.',
    'The Legion put 2 successes into Conviction. That leaves 1 to allocate.',
    'The hill clans put 3 successes into Conviction. That leaves 2 to allocate.',
    'The Legion put nothing into Compassion. That leaves 1 to allocate.',
    'The hill clans put 2 successes into Compassion: 1 black die and 1 off the Casualty result. That leaves none to allocate.',
    "The Legion put 1 success into Temperance, cancelling 1 of the enemy's Conviction. The army's own Objective pool grew to 2 dice.",
    "The hill clans put nothing into Temperance. The army's own Objective pool grew to 2 dice.",
    'The Legion rolled for casualties: white 4. Kept 4: result 4.',
    'The Legion lost 200 men, leaving 4,800.',
    'The hill clans rolled for casualties: white 3; red 10+4, 6, 10; black 2. Kept 14, less 1: result 13.',
    'The hill clans lost 546 men, leaving 3,654.',
    'The Legion rolled for "Hold the pass" on 2 dice (10, 5): 2 successes. Progress: 2 of the 6 needed.',
    'The hill clans rolled for "Burn the granary" on 2 dice (9, 1): 1 success. Progress: 1 of the 7 needed.',
  ]);
  expect(battle.army('a').commander).toMatchObject({ willpower: 6, channels: { valor: 2 } });
  expect(battle.standing).toBe(
    'Waiting for The Legion (on table dice) and The hill clans (on table dice) to roll tactics ' +
      'in round 2. The Legion: 4,800 men; The hill clans: 3,654 men.',
  );
});

test('the worked pitched round of docs/exalted.md', () => {
  const battle = duel({
    a: { name: 'The Legion', strength: 4400, startingStrength: 5000 },
    b: { name: 'The hill clans', strength: 3600, startingStrength: 4200 },
    houseRules: { preset: 'pitched' },
  });
  expect(battle.state.armies).toMatchObject([{ breaksAt: 3750 }, { breaksAt: 3150 }]);
  battle.round({
    a: {
      tactics: { faces: [10, 8, 7, 5, 3, 2] },
      valor: { successes: 3 },
      compassion: { black: 1 },
      casualty: { faces: [9, 4, 7] },
    },
    b: {
      tactics: { faces: [9, 7, 6, 4, 4, 2] },
      valor: { successes: 1 },
      compassion: { subtract: 1 },
      casualty: { faces: [2, 10, 5, 8, 3] },
    },
  });

  expect(battle.story.slice(-6)).toEqual([
    'The Legion rolled for casualties: white 9; red 4; black 7. Kept 7: result 7.',
    'The Legion lost 280 men, leaving 4,120.',
    'The hill clans rolled for casualties: white 2; red 10+3, 5, 8. Kept 13, less 1: result 12.',
    'The hill clans lost 480 men, leaving 3,120. The army has reached its breaking point.',
    'The hill clans fled the field with 3,120 men.',
    'Victory for The Legion in round 1: no enemy is left fighting.',
  ]);
});
