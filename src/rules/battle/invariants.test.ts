import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { exaltedGames, openQuestGames, playOut } from '../../../test/support/random-battles.js';
import { field, range, repeat, sealRolls, stored } from '../../../test/support/rules.js';
import { SeededDice } from '../dice/seeded.js';
import { sum } from '../lists.js';

function forAll(games, numRuns, check) {
  fc.assert(fc.property(games, check), { seed: 202, numRuns });
}

const statesOf = (battle) => [...battle.openings, battle.state];
const isOneLine = (text) => /^.{1,1999}$/.test(text) && text.isWellFormed();

describe.each([
  ['Exalted', exaltedGames, 25],
  ['OpenQuest', openQuestGames, 100],
])('any %s battle', (_name, games, runs) => {
  test('ends, once, by round 200', () => {
    forAll(games, runs, (game) => {
      const battle = playOut(game);
      expect(battle.state.round).toBeLessThanOrEqual(200);
      expect(battle.events('battle_finished')).toEqual([battle.events().at(-1)]);
      expect(battle.events().at(-1)).toMatchObject(battle.state.outcome);
    });
  });

  test('accounts for every man in its log', () => {
    forAll(games, runs, (game) => {
      const battle = playOut(game);
      for (const { key, strength, startingStrength, status } of battle.state.armies) {
        const losses = battle.events('casualties_taken', key).map(({ menLost }) => menLost);
        expect(losses.every((lost) => Number.isInteger(lost) && lost > 0)).toBe(true);
        expect(strength).toBe(startingStrength - sum(losses));
        expect(Math.sign(strength)).toBe(status === 'destroyed' ? 0 : 1);
      }
    });
  });

  test('plays the same when stored as JSON between orders', () => {
    forAll(games, runs / 2.5, (game) => {
      const reloaded = playOut(game, (battle) => {
        battle.stored = stored(battle.stored);
      });
      const kept = playOut(game);
      expect([reloaded.snapshot, reloaded.events()]).toEqual([kept.snapshot, kept.events()]);
    });
  });

  test('tells each event on one line of under 2,000 characters', () => {
    forAll(games, runs, (game) => {
      const standings = [];
      const battle = playOut(game, ({ standing }) => standings.push(standing));
      const told = battle.events().flatMap(({ summary, roll }) => [summary, roll?.summary ?? '-']);
      const isWrong = (text) => !isOneLine(text) || /undefined|NaN|\[object/.test(text);
      expect([...standings, ...told].filter(isWrong)).toEqual([]);
    });
  });

  test('logs only dice that follow from its seed', () => {
    forAll(games, runs / 2.5, (game) => {
      const rolls = playOut(game)
        .events()
        .filter(({ type }) => type.endsWith('_rolled'));
      expect(rolls.length).toBeGreaterThan(1);
      for (const event of rolls) {
        const { faces, sides } = game.ruleset.drawOf(event);
        const dice = new SeededDice(game.seed, `${event.round}/${event.phase}/${event.army}`);
        expect(faces).toEqual(dice.roll(faces.length, sides));
      }
    });
  });
});

test('no Exalted allocation passes its successes or leaves a debt unpaid', () => {
  forAll(exaltedGames, 25, (game) => {
    const allocated = statesOf(playOut(game)).filter(({ phase }) => phase === 'casualty');
    for (const army of allocated.flatMap(({ armies }) => armies)) {
      const { allocation, channel, commander, successes, unallocated } = army;
      const parts = [...Object.values(allocation), unallocated];
      expect(Math.min(...parts, commander.willpower)).toBeGreaterThanOrEqual(0);
      expect(sum(parts)).toBe(successes);
      if (channel === null) continue;
      const paid = { ...allocation, compassion: allocation.black + allocation.subtract }[channel];
      expect(paid).toBeGreaterThanOrEqual(Math.min(commander.virtues[channel], successes));
    }
  });
});

test('every OpenQuest man is in the ranks, dead, injured or lost in a rout', () => {
  forAll(openQuestGames, 100, (game) => {
    for (const army of statesOf(playOut(game)).flatMap(({ armies }) => armies)) {
      expect(army.strength + army.dead + army.injured + army.lostInRout).toBe(
        army.startingStrength,
      );
    }
  });
});

test('the wordiest battle that the limits allow keeps its summaries short and its results in', () => {
  const long = 'x'.repeat(500);
  const army = (index) => [`k${index}`, { name: 'n'.repeat(100), side: index ? 'many' : 'one' }];
  const battle = field(Object.fromEntries(range(0, 31).map(army)));
  const order = { heroics: repeat(20, long), situational: repeat(20, { reason: long }) };
  const standing = battle.standing;
  battle.patch('k0', { specialForces: repeat(20, long) }, long);
  for (const key of battle.awaited) {
    sealRolls(battle, {
      [key]: [key === 'k0' ? 100 : 40, { ...order, target: battle.bounds(key).targets[0] }],
    });
  }

  expect(battle.state.outcome.winner).toBe('many');
  expect([standing, battle.standing, ...battle.story].filter((text) => !isOneLine(text))).toEqual(
    [],
  );
  expect(battle.last('attack_rolled').summary).toMatch(/rolled 40: .* won the engagement .*\.$/);
});
