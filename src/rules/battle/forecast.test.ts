import { describe, expect, it } from '@jest/globals';
import { exaltedStrategist } from '../exalted/doctrine/strategist.js';
import { exalted } from '../exalted/ruleset.js';
import { sum } from '../lists.js';
import { openQuestStrategist } from '../openquest/doctrine/strategist.js';
import { clashOdds } from '../openquest/odds/clash.js';
import { openQuest } from '../openquest/ruleset.js';
import { allAtOnce } from '../steps.js';
import { playDoctrines } from './doctrines.js';
import { forecast, Trials } from './forecast.js';
import { deploy, startBattle } from './start.js';

const EXALTED = { ruleset: exalted, strategist: exaltedStrategist };
const OPENQUEST = { ruleset: openQuest, strategist: openQuestStrategist };

const tactician = (key, more = {}) => ({
  key,
  strength: 200,
  objective: 'Hold the pass',
  commander: { intelligence: 3, lore: 3 },
  ...more,
});
const force = (key, more = {}) => ({
  key,
  strength: 1000,
  commander: { tactics: 60, influence: 50 },
  ...more,
});

const duel = (first = {}, second = first) => ({
  armies: [tactician('a', first), tactician('b', second)],
});
const melee = (more = {}) => ({
  armies: [
    force('van', { side: 'crown', ...more }),
    force('rear', { side: 'crown', strength: 400, ...more }),
    force('rebels', { name: 'The Rebels', strength: 1500, canRetreat: false, ...more }),
  ],
});

function foresee({ ruleset, strategist }, setup, { trials = 500, seed = 'omen', budget } = {}) {
  return forecast(ruleset, strategist, { opening: deploy(ruleset, setup), trials, seed }, budget);
}

describe('a forecast', () => {
  it.each([
    ['Exalted', EXALTED, duel({ doctrine: 'valor' }, { doctrine: 'random' })],
    ['OpenQuest', OPENQUEST, melee({ doctrine: 'balanced' })],
  ])('agrees with real %s battles', (_name, game, setup) => {
    const { ruleset, strategist } = game;
    const ends = Array.from(
      { length: 600 },
      (_, seed) => playDoctrines(ruleset, strategist, startBattle(ruleset, setup, `${seed}`)).state,
    );
    const expectMeanOf = (worth, foreseen) => {
      const mean = sum(ends.map(worth)) / ends.length;
      const error = Math.sqrt(sum(ends.map((end) => (worth(end) - mean) ** 2))) / ends.length;
      expect(Math.abs(foreseen - mean)).toBeLessThan(4 * error);
    };

    const { sides, meanRounds, armies } = foresee(game, setup, { trials: 5000 });
    expectMeanOf(({ round }) => round, meanRounds);
    for (const { side, win } of sides) expectMeanOf(({ outcome }) => outcome.winner === side, win);
    armies.forEach(({ meanStrength }, index) => {
      expectMeanOf((end) => end.armies[index].strength, meanStrength);
    });
  });

  it('holds the exact answer in 95% of its intervals', () => {
    // A lone man survives no success, and with no skill he never fights on after a defeat.
    const commander = { tactics: 50, influence: 0 };
    const setup = { armies: [force('a', { commander }), force('b', { strength: 1, commander })] };
    const { wins, undecided } = clashOdds(setup);
    const exact = wins[0] / (1 - undecided);
    const held = Array.from({ length: 300 }, (_, seed) =>
      foresee(OPENQUEST, setup, { trials: 100, seed: `${seed}` }),
    ).filter(({ sides: [{ low, high }] }) => low <= exact && exact <= high);
    expect(held.length / 300).toBeGreaterThan(0.91);
    expect(held.length / 300).toBeLessThan(0.99);
  });

  it('accounts for every trial, side and army', () => {
    const { trials, sides, draw, armies, summary } = foresee(OPENQUEST, melee());
    expect(trials).toBe(500);
    expect(sides.map(({ side }) => side)).toEqual(['crown', 'rebels']);
    expect(sum(sides.map(({ win }) => win)) + draw).toBeCloseTo(1, 12);
    expect(armies.map(({ key }) => key)).toEqual(['van', 'rear', 'rebels']);
    for (const { statuses } of armies) {
      expect(sum(statuses.map(({ probability }) => probability))).toBeCloseTo(1, 12);
    }
    expect(summary).toMatch(/^Over 500 trials, .* The Rebels won [\d.]+% \(/);
  });

  it.each([
    ['Exalted', EXALTED, duel({ doctrine: 'master' }, { doctrine: 'random' })],
    ['OpenQuest', OPENQUEST, melee({ doctrine: 'master' })],
  ])('of %s gives one answer for one seed, whatever ran before', (_name, game, setup) => {
    const run = (seed) => foresee(game, setup, { seed, trials: 100_000, budget: 60_000 });
    const first = run('one');
    expect(run('two').armies).not.toEqual(first.armies);
    expect(run('one')).toEqual(first);
  });

  it('plays an army with no doctrine as balanced, on server dice', () => {
    expect(foresee(EXALTED, duel({ dice: 'table' }))).toEqual(
      foresee(EXALTED, duel({ doctrine: 'balanced' })),
    );
  });

  it('calls a draw at the round limit', () => {
    const setup = {
      armies: ['a', 'b'].map((key) => force(key, { commander: { tactics: 0, influence: 0 } })),
      houseRules: { bothFail: 'indecisive' },
    };
    expect(foresee(OPENQUEST, setup, { trials: 3 })).toMatchObject({ draw: 1, meanRounds: 200 });
  });

  it('stops where the work budget runs out, and says so', () => {
    const cut = foresee(EXALTED, duel(), { trials: 100_000, budget: 5000 });
    expect(cut.trials).toBeLessThan(1000);
    expect(cut.summary).toContain('the work budget ran out before 100,000');
    expect(cut.sides).toEqual(foresee(EXALTED, duel(), { trials: cut.trials }).sides);
    expect(foresee(EXALTED, duel(), { budget: 0 }).trials).toBe(1);
  });

  it('runs 1,000 trials of eight masters within the budget', () => {
    const armies = [...'abcdefgh'].map((key, index) =>
      force(key, { doctrine: 'master', strength: 1000 + 300 * index, training: index % 3 }),
    );
    const setup = { armies, houseRules: { preset: 'pitched' } };
    expect(foresee(OPENQUEST, setup, { trials: 1000 }).trials).toBe(1000);
  });

  it('charges alike for an opening that it has met before', () => {
    const commander = { intelligence: 3, lore: 3, virtues: { valor: 3, conviction: 2 } };
    const opening = deploy(exalted, duel({ doctrine: 'master', commander }));
    const workOf = () => {
      const trials = new Trials(exalted, exaltedStrategist, 'omen');
      allAtOnce(trials.fight(opening));
      return trials.work;
    };
    expect(workOf()).toBe(workOf());
  });

  it.each([
    ['more dice', EXALTED, duel(), duel({ bonusDice: 50 })],
    ['more armies', OPENQUEST, melee(), { armies: [...'abcdefghijkl'].map((key) => force(key)) }],
  ])('charges more for %s', (_name, game, light, heavy) => {
    const trialsOf = (setup) => foresee(game, setup, { trials: 100_000, budget: 20_000 }).trials;
    expect(trialsOf(heavy)).toBeLessThan(trialsOf(light));
  });

  it("charges for a strategist's thought", () => {
    const strategist = {
      order(state, army, choose, effort) {
        effort.spend(1000);
        return exaltedStrategist.order(state, army, choose, effort);
      },
    };
    expect(foresee({ ruleset: exalted, strategist }, duel(), { budget: 2000 }).trials).toBe(1);
  });
});
