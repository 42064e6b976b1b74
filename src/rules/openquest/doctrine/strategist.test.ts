import { describe, expect, it } from '@jest/globals';
import { field, ROLL, sealRolls } from '../../../../test/support/rules.js';
import { Effort } from '../../battle/strategist.js';
import { forecast } from '../../battle/forecast.js';
import { openQuestStrategist } from './strategist.js';
import { clashOdds } from '../odds/clash.js';

function orderBy(doctrine, battle, effort = new Effort(Infinity), draw = 0) {
  const army = { ...battle.army('a'), doctrine };
  const armies = battle.state.armies.map((other) => (other.key === 'a' ? army : other));
  return openQuestStrategist.order({ ...battle.state, armies }, army, () => draw, effort);
}

const against = (b, c, others = {}) =>
  field({ a: { side: 'us' }, b: { side: 'them', ...b }, c: { side: 'them', ...c }, ...others });

describe('the balanced doctrine', () => {
  it.each([
    ['the better modifier', { strength: 600, fortifications: true }, { strength: 9000 }, 'c'],
    ['one that it outnumbers', { strength: 501 }, { strength: 500 }, 'c'],
    ['the weaker on a tie', { strength: 900 }, { strength: 800 }, 'c'],
  ])('attacks %s', (_name, b, c, target) => {
    expect(orderBy('balanced', against(b, c)).target).toBe(target);
    expect(orderBy(null, against(b, c)).target).toBe(target);
  });

  it('draws lots among equals', () => {
    const targetOn = (draw) => orderBy('balanced', against({}, {}), new Effort(0), draw).target;
    expect([0.49, 0.5].map(targetOn)).toEqual(['b', 'c']);
  });

  it('never attacks an ally or an army that has left', () => {
    const battle = against({ strength: 10 }, {}, { d: { side: 'us', strength: 5 } }).concede('b');
    expect(orderBy('balanced', battle).target).toBe('c');
  });
});

describe('the master', () => {
  // Equipment draws the ally to `c`, which the two outnumber only together.
  const pincer = () =>
    against(
      { strength: 1400, equipment: 1 },
      { strength: 1500 },
      { d: { side: 'us', strength: 2000, equipment: 1 } },
    );

  it("joins an ally's attack where together they outnumber the target", () => {
    expect(orderBy('balanced', pincer()).target).toBe('b');
    expect(orderBy('master', pincer()).target).toBe('c');
  });

  it('is what the advice follows', () => {
    const battle = pincer();
    expect(openQuestStrategist.advise(battle.state, battle.army('a'))).toEqual([
      { order: orderBy('master', battle), probability: 1 },
    ]);
  });

  it('plays as balanced past the work budget', () => {
    expect(orderBy('master', pincer(), new Effort(0)).target).toBe('b');
  });

  it('stays off walls that would spoil its check against every attacker', () => {
    const battle = against({ strength: 5000, fortifications: true }, { strength: 200 });
    expect(orderBy('master', battle).target).toBe('c');
  });

  it('goes for an army near its breaking point, where a fresh one would not check morale', () => {
    const armies = (b) => ({
      a: {},
      b: { side: 'them', ...b },
      c: { side: 'them', strength: 900 },
    });
    const targetWith = (b) => orderBy('master', field(armies(b), { preset: 'pitched' })).target;
    expect(targetWith({ breakingPoint: 90 })).toBe('c');
    expect(targetWith({ breakingPoint: 5 })).toBe('b');
  });

  it('weighs a field alike, whichever masters have weighed it before', () => {
    const { state } = pincer();
    const shared = state.armies.map((army) => openQuestStrategist.advise(state, army));
    expect(state.armies.map((army) => openQuestStrategist.advise({ ...state }, army))).toEqual(
      shared,
    );
  });

  it('advises equal targets equally', () => {
    const battle = against({}, {});
    const advice = openQuestStrategist.advise(battle.state, battle.army('a'));
    expect(advice).toMatchObject(
      ['b', 'c'].map((target) => ({ order: { target }, probability: 0.5 })),
    );
  });

  it('spends nothing on a lone enemy', () => {
    const effort = new Effort(Infinity);
    expect(orderBy('master', field(), effort).target).toBe('b');
    expect(effort.spent).toBe(0);
  });
});

it.each(['balanced', 'master'])('three identical armies under %s win alike', (doctrine) => {
  const { ruleset, openings } = field({ a: { doctrine }, b: { doctrine }, c: { doctrine } });
  const request = { opening: openings[0], trials: 3000, seed: 'thirds' };
  const { sides, draw } = forecast(ruleset, openQuestStrategist, request);
  for (const { win } of sides) expect(Math.abs(win - (1 - draw) / 3)).toBeLessThan(0.025);
});

describe('at a morale check', () => {
  it.each(['balanced', 'master'])('%s fights on, with the better skill', (doctrine) => {
    const battle = field({ a: { commander: { influence: 40, performance: 70 } }, b: {} });
    sealRolls(battle, { a: ROLL.failure, b: ROLL.success });
    expect(orderBy(doctrine, battle)).toMatchObject({ skill: 'performance', fightOn: true });
  });

  it.each([true, false])('fighting on has the better odds when canRetreat is %s', (canRetreat) => {
    const { armies } = field({ a: { canRetreat }, b: {} }).state;
    const [staying, leaving] = [true, false].map(
      (fightOn) => clashOdds({ armies, orders: [{ army: 'a', morale: { fightOn } }] }).wins,
    );
    expect(staying[0]).toBe(leaving[0]);
    expect(staying[1]).toBeLessThan(leaving[1]);
  });
});
