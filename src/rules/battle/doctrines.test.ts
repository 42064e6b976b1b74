import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { exaltedGames, openQuestGames, playOut } from '../../../test/support/random-battles.js';
import { exaltedArmy, openQuestArmy, range, stored } from '../../../test/support/rules.js';
import { stream } from '../dice/seeded.js';
import { EXALTED_DOCTRINES } from '../exalted/army.js';
import { exaltedStrategist } from '../exalted/doctrine/strategist.js';
import { sum } from '../lists.js';
import { OPENQUEST_DOCTRINES } from '../openquest/army.js';
import { openQuestStrategist } from '../openquest/doctrine/strategist.js';
import { drawIndex, Effort } from './strategist.js';
import { playDoctrines, WORK_PER_COMMAND } from './doctrines.js';
import { advance } from './advance.js';
import { resume } from './play.js';
import { startBattle } from './start.js';
import { exalted } from '../exalted/ruleset.js';
import { openQuest } from '../openquest/ruleset.js';
import { sealOrder } from './orders.js';
import { checkOrder } from './seals.js';
import { phaseOf } from './round.js';

/** A battle before any doctrine has thought. The engine would have played them already. */
function opened(ruleset, armyOf, armies, houseRules, seed = 'seed') {
  const setups = Object.entries(armies).map(([key, army]) => armyOf(key, army));
  return { ruleset, play: startBattle(ruleset, { armies: setups, houseRules }, seed) };
}
const duel = ({ a, b, houseRules, seed }) =>
  opened(exalted, exaltedArmy, { a, b }, houseRules, seed);
const field = (armies, houseRules) => opened(openQuest, openQuestArmy, armies, houseRules);

const play = ({ ruleset, play: opening }, strategist = exaltedStrategist, effort = undefined) =>
  playDoctrines(ruleset, strategist, opening, effort);

describe.each([
  ['Exalted', exaltedGames, exaltedStrategist, EXALTED_DOCTRINES],
  ['OpenQuest', openQuestGames, openQuestStrategist, OPENQUEST_DOCTRINES],
])('wherever people leave a battle of %s', (_name, games, strategist, doctrines) => {
  /** Checks some of the moments of random battles, with every army that has a part in them. */
  function atRandomMoments(check) {
    const phases = new Set();
    const property = fc.property(games, (game) => {
      const states = new Set();
      playOut(game, ({ state }) => state.round <= 2 && !state.outcome && states.add(state));
      for (const state of states) {
        const phase = phaseOf(game.ruleset, state);
        phases.add(phase.name);
        for (const army of phase.armies(state)) {
          const expectLegal = (order) => {
            expect(Object.keys(order)).toEqual(Object.keys(phase.defaults(state, army)));
            checkOrder(game.ruleset, state, army, order);
          };
          check(state, army, expectLegal);
        }
      }
    });
    fc.assert(property, { seed: 4, numRuns: 8 });
    expect(phases.size).toBeGreaterThan(1);
  }

  it.each([
    ['ample', Infinity],
    ['no', 0],
  ])('every doctrine gives a whole, legal order with %s effort left', (_effort, budget) => {
    const choose = stream('legal', 'choice');
    atRandomMoments((state, army, expectLegal) => {
      for (const doctrine of doctrines) {
        const led = { ...army, doctrine };
        const armies = state.armies.map((other) => (other === army ? led : other));
        expectLegal(strategist.order({ ...state, armies }, led, choose, new Effort(budget)));
      }
    });
  });

  it('the advice is distinct legal orders whose chances add up to one', () => {
    atRandomMoments((state, army, expectLegal) => {
      const advice = strategist.advise(state, army);
      for (const { order, probability } of advice) {
        expectLegal(order);
        expect(probability).toBeGreaterThan(0);
      }
      expect(new Set(advice.map(({ order }) => JSON.stringify(order))).size).toBe(advice.length);
      expect(sum(advice.map(({ probability }) => probability))).toBeCloseTo(1, 12);
    });
  });
});

describe('playing the doctrines', () => {
  const masters = (seed) => {
    const master = { doctrine: 'master', strength: 200, objective: 'Hold' };
    return duel({ a: master, b: master, seed });
  };

  it('stops where only people are awaited, and logs no seal', () => {
    const { state, sealed, events } = play(duel({ b: { doctrine: 'valor' } }));
    expect(state).toMatchObject({ round: 1, phase: 'tactics' });
    expect(sealed).toMatchObject([{ army: 'b', by: 'doctrine' }]);
    expect(events.map(({ type }) => type)).toEqual(['battle_started']);
  });

  it('rolls server dice for a doctrine whose army is on table dice', () => {
    const rolls = play(masters('dice')).events.filter((event) => 'roll' in event);
    expect(new Set(rolls.map(({ dice }) => dice))).toEqual(new Set(['server']));
  });

  it('gives one battle for one seed, whatever was thought of in between', () => {
    const first = play(masters('one'));
    expect(first.state.outcome).not.toBeNull();
    expect(play(masters('two')).closings).not.toEqual(first.closings);
    expect(play(masters('one'))).toEqual(first);
  });

  it('goes on from a stored phase as it would have without stopping', () => {
    const battle = masters('stored');
    const whole = play(battle);
    for (const { state } of whole.openings) {
      const resumed = play({
        ...battle,
        play: advance(battle.ruleset, resume(stored(state), { seed: 'stored', sealed: [] })),
      });
      expect(resumed.state).toEqual(whole.state);
    }
  });

  it('hands a commander the public state and the stream labelled for its choice', () => {
    const battle = duel({ a: { dice: 'server' }, b: { doctrine: 'random' }, seed: 'marker' });
    battle.play = sealOrder(exalted, battle.play, 'a', { designate: 'A sealed secret' }, 'army');
    const seen = [];
    const spy = {
      order(state, army, choose, effort) {
        seen.push({ state, army, draw: choose() });
        return exaltedStrategist.order(state, army, choose, effort);
      },
    };
    play(battle, spy);
    expect(seen[0].draw).toBe(stream('marker', '1/tactics/b/choice')());
    expect(JSON.stringify(seen[0])).not.toMatch(/marker|secret/);
  });
});

describe("a battle with no human in it, at the contract's limits", () => {
  const virtues = { valor: 10, conviction: 10, compassion: 10, temperance: 10 };
  const titan = {
    doctrine: 'master',
    strength: 100_000_000,
    objective: 'Hold',
    bonusDice: 50,
    commander: { intelligence: 10, lore: 10, virtues },
  };
  const titans = () => duel({ a: titan, b: titan, houseRules: { objectiveEndsBattle: false } });

  it('lasts 200 rounds of Exalted on less than the budget again, once that is spent', () => {
    const effort = new Effort(0);
    const { outcome } = play(titans(), exaltedStrategist, effort).state;
    expect(outcome.reason).toBe('round_limit');
    expect(effort.spent).toBeLessThan(WORK_PER_COMMAND);
  });

  it('has budget enough for a whole round of Exalted at its finest', () => {
    const effort = new Effort(Infinity);
    const battle = titans();
    const last = { ...battle.play, state: { ...battle.play.state, round: 200 } };
    play({ ...battle, play: last }, exaltedStrategist, effort);
    expect(effort.spent).toBeGreaterThan(0);
    expect(effort.spent).toBeLessThan(WORK_PER_COMMAND);
  });

  it('lasts 200 rounds of OpenQuest with 32 masters, who stop thinking at the budget', () => {
    const master = { doctrine: 'master', commander: { tactics: 0 } };
    const armies = Object.fromEntries(range(1, 32).map((key) => [key, master]));
    const effort = new Effort(100_000);
    const { state } = play(field(armies, { bothFail: 'indecisive' }), openQuestStrategist, effort);
    expect(state.outcome.reason).toBe('round_limit');
    expect(effort.left).toBe(0);
    expect(effort.spent).toBeLessThan(110_000);
  });
});

describe('drawing by weight', () => {
  it.each([
    [0, 1],
    [0.249, 1],
    [0.25, 2],
    [1 - 2 ** -53, 2],
  ])('turns %d into index %d, never one of no weight', (draw, index) => {
    expect(drawIndex([0, 1, 3, 0], () => draw)).toBe(index);
  });
});
