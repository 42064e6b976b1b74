import { describe, expect, it } from '@jest/globals';
import { duel, range, scoring } from '../../../../../test/support/rules.js';
import { certainly, Effort } from '../../../battle/strategist.js';
import { nextPhase, phaseOf } from '../../../battle/round.js';
import { stream } from '../../../dice/seeded.js';
import { sum } from '../../../lists.js';
import { meanOf } from '../../../odds/distribution.js';
import { opponentOf } from '../../army.js';
import { exaltedStrategist } from '../strategist.js';
import { successChances } from '../../odds/pool.js';
import { exalted } from '../../ruleset.js';
import { masterOrders, typicalRolls } from './master.js';
import { Prospects } from './round-game.js';

const { advise } = exaltedStrategist;
const virtues = { valor: 3, conviction: 3, compassion: 3, temperance: 3 };
const pitched = { preset: 'pitched' };
const host = (more = {}) => ({ strength: 200, objective: 'Hold', ...more });

/** The battle once both armies have rolled so many tactics successes. */
function rolled(setup, [own, enemy], channel = null) {
  const battle = duel(setup);
  const roll = (key, successes, more) => {
    const dice = battle.bounds(key).diceToRoll + (more.channel ? 3 : 0);
    battle.seal(key, { ...scoring(0, dice), bonusSuccesses: successes, ...more });
  };
  roll('a', own, { channel });
  roll('b', enemy, {});
  return battle;
}

/** The most that an army can make of the round against a known strategy, by trying every reply. */
function bestReply(state, key, strategy, prospects) {
  const army = state.armies.find((one) => one.key === key);
  const enemy = opponentOf(state, army);
  if (state.phase === 'casualty') {
    const [own, other] = [army, enemy].map(({ allocation }) => ({
      ...allocation,
      compassion: allocation.black + allocation.subtract,
    }));
    return prospects.worth(own, other);
  }
  const phase = phaseOf(exalted, state);
  const { min, max } = phase.bounds(state, army);
  const mix = strategy(state, enemy);
  const worths = range(min, max).map((successes) => {
    const reply =
      state.phase === 'compassion'
        ? prospects.survival.against(enemy.allocation.valor, successes).split
        : { successes };
    const outcomes = mix.map(({ order, probability }) => {
      const moves = state.armies.map((one) => ({ army: one, order: one === army ? reply : order }));
      const next = nextPhase(exalted, phase.resolve(state, moves));
      return probability * bestReply(next, key, strategy, prospects);
    });
    return sum(outcomes);
  });
  return Math.max(...worths);
}

/** Zero at an equilibrium, where the game's values to the two armies cancel out. */
function exploitability({ state }, strategy) {
  return sum(
    state.armies.map((army) => bestReply(state, army.key, strategy, new Prospects(state, army))),
  );
}

describe("the master's allocation", () => {
  const otherRules = { explode: 'before_discards', percentOf: 'starting', overcome: 'exceed' };

  it.each([
    ['small armies', { a: host(), b: host() }, [5, 5]],
    ['large armies', { a: host({ strength: 1000 }), b: host({ strength: 1000 }) }, [7, 4]],
    ['one objective', { a: host({ objective: null }), b: host({ progress: 4 }) }, [4, 6]],
    ['other rules', { a: host({ strength: 60 }), b: host(), houseRules: otherRules }, [6, 3]],
    ['a debt', { a: host({ commander: { virtues } }), b: host() }, [6, 5], 'compassion'],
    ['no successes', { a: host(), b: host() }, [0, 10]],
    ['pitched rules', { a: host({ breakingPoint: 10 }), b: host(), houseRules: pitched }, [5, 4]],
  ])(
    'with %s leaves a best response nothing to gain',
    (_name, setup, successes, channel = null) => {
      expect(Math.abs(exploitability(rolled(setup, successes, channel), advise))).toBeLessThan(
        1e-6,
      );
    },
  );

  it("is unlike balanced's, from which a best response gains much", () => {
    const balanced = (state, army) => certainly(exaltedStrategist.order(state, army));
    const battle = rolled({ a: host(), b: host() }, [5, 5]);
    expect(exploitability(battle, balanced)).toBeGreaterThan(0.1);
  });

  it('is all Valor for a vast army with no objective, against a remnant', () => {
    const a = host({ strength: 100_000, objective: null });
    const battle = rolled({ a, b: host({ strength: 80 }) }, [4, 0]);
    expect(advise(battle.state, battle.army('a'))).toEqual(certainly({ successes: 4 }));
  });

  it('turns from its objective to Valor once the enemy is near its breaking point', () => {
    const valorAgainst = (breakingPoint) => {
      const b = host({ strength: 5000, breakingPoint });
      const battle = rolled({ a: host({ strength: 5000 }), b, houseRules: pitched }, [4, 1]);
      return sum(
        advise(battle.state, battle.army('a')).map((one) => one.probability * one.order.successes),
      );
    };
    expect(valorAgainst(90)).toBe(0);
    expect(valorAgainst(7)).toBeGreaterThanOrEqual(3);
  });

  it('is thought out once for two masters, and costs the same whatever was thought before', () => {
    const { state } = rolled({ a: host(), b: host({ progress: 3 }), houseRules: pitched }, [5, 4]);
    const costOf = (armies) => {
      const effort = new Effort(Infinity);
      for (const army of armies)
        expect(masterOrders(state, army, effort)).toEqual(advise(state, army));
      return effort.spent;
    };
    const cold = costOf(state.armies);
    expect(cold).toBeGreaterThan(0);
    expect(costOf(state.armies.slice(1))).toBe(cold);
  });

  it('is drawn as often as the advice says', () => {
    const battle = rolled({ a: host({ strength: 100 }), b: host({ strength: 100 }) }, [5, 3]);
    const master = { ...battle.army('a'), doctrine: 'master' };
    const choose = stream('mix', 'choice');
    const orders = range(1, 500).map(() =>
      exaltedStrategist.order(battle.state, master, choose, new Effort(Infinity)),
    );
    const advice = advise(battle.state, master);
    expect(advice.length).toBeGreaterThan(1);
    for (const { order, probability } of advice) {
      const share = orders.filter(({ successes }) => successes === order.successes).length / 500;
      expect(share).toBeCloseTo(probability, 1);
    }
  });

  it.each([
    ['past 12 successes', 310, Infinity, 12],
    ['past the work budget', 20, 0, 4],
  ])('is dealt in lots %s', (_name, successes, budget, lots) => {
    const battle = rolled({ a: host(), b: host() }, [successes, 6]);
    const marks = range(0, lots).map((lot) => Math.round((lot * successes) / lots));
    const orders = masterOrders(battle.state, battle.army('a'), new Effort(budget));
    expect(marks).toEqual(expect.arrayContaining(orders.map(({ order }) => order.successes)));
  });
});

describe("the master's channel", () => {
  const channelOf = (commander, a = {}, b = {}) => {
    const battle = duel({ a: host({ ...a, commander }), b: host(b) });
    return advise(battle.state, battle.army('a'))[0].order.channel;
  };

  it.each([
    ['no Virtues', {}],
    ['no Willpower', { virtues, willpower: 0 }],
    ['no channels', { virtues: { valor: 3 }, channels: { valor: 0 } }],
  ])('is none with %s', (_name, commander) => {
    expect(channelOf(commander)).toBeNull();
  });

  it('is Conviction in a race of large armies', () => {
    expect(channelOf({ virtues }, { strength: 5000 }, { strength: 5000 })).toBe('conviction');
  });

  it('is Temperance against the Conviction that only another master is expected to channel', () => {
    const own = { intelligence: 4, lore: 5, virtues: { valor: 5, temperance: 3 } };
    const commander = { intelligence: 5, lore: 5, virtues: { conviction: 3 } };
    const against = (doctrine) =>
      channelOf(own, { strength: 250 }, { strength: 300, commander, doctrine });
    expect(['master', 'balanced'].map(against)).toEqual(['temperance', 'valor']);
  });

  it('is saved where the battle is as good as won', () => {
    expect(channelOf({ virtues }, { strength: 5000 }, { strength: 1, bonusDice: -6 })).toBeNull();
  });

  it("is weighed on typical rolls with the whole pool's mean, and about its spread", () => {
    for (const dice of range(0, 90)) {
      const [poor, good] = typicalRolls(dice);
      const chances = successChances(dice);
      const mean = meanOf(chances);
      const deviation = Math.sqrt(meanOf(chances, (successes) => (successes - mean) ** 2));
      expect((poor + good) / 2).toBeCloseTo(mean, 7);
      expect(Math.abs(good - mean - deviation)).toBeLessThan(0.51);
    }
  });
});

describe("the master's battles", () => {
  it.each([
    ['balanced', {}, { doctrine: 'balanced' }],
    ['a master that cannot channel', { commander: { virtues } }, { doctrine: 'master' }],
    ['all Compassion, when pitched', {}, { doctrine: 'compassion' }, pitched],
  ])('are mostly won against %s', (_name, a, b, houseRules = {}) => {
    const setup = {
      houseRules,
      a: host({ strength: 1000, doctrine: 'master', ...a }),
      b: host({ strength: 1000, ...b }),
    };
    const winners = range(1, 24).map((seed) => {
      return duel({ ...setup, seed: `${seed}` }).state.outcome.winner;
    });
    const winsOf = (key) => winners.filter((winner) => winner === key).length;
    expect(winsOf('a')).toBeGreaterThan(2 * winsOf('b'));
  });
});
