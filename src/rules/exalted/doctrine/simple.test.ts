import { describe, expect, it } from '@jest/globals';
import { duel, range, scoring } from '../../../../test/support/rules.js';
import { Effort } from '../../battle/strategist.js';
import { stream } from '../../dice/seeded.js';
import { meanOf } from '../../odds/distribution.js';
import { exaltedStrategist } from './strategist.js';
import { safestSplit } from './safest-split.js';
import { resultChances } from '../odds/casualty.js';

const virtues = { valor: 3, conviction: 3, compassion: 3, temperance: 3 };

/** Army `a`'s allocation by a doctrine, after a roll that a person made for it. */
function allocationBy(doctrine, successes, { channel, red = 0, choose } = {}) {
  const battle = duel({ a: { commander: { intelligence: 5, lore: 5, virtues } } });
  battle.seal('a', { channel, ...scoring(successes, channel ? 13 : 10) }).seal('b', scoring(red));
  while (battle.state.phase !== 'casualty') {
    const [key] = battle.awaited;
    const army = { ...battle.army(key), doctrine: key === 'a' ? doctrine : 'valor' };
    battle.seal(key, exaltedStrategist.order(battle.state, army, choose, new Effort(0)));
  }
  return battle.army('a').allocation;
}

function splitBy(...play) {
  const { valor, conviction, black, subtract, temperance } = allocationBy(...play);
  return [valor, conviction, black + subtract, temperance];
}

describe('the simple doctrines', () => {
  it.each([
    ['valor', 7, [7, 0, 0, 0]],
    ['conviction', 7, [0, 7, 0, 0]],
    ['compassion', 7, [0, 0, 7, 0]],
    ['temperance', 7, [0, 0, 0, 7]],
    ['balanced', 0, [0, 0, 0, 0]],
    ['balanced', 1, [1, 0, 0, 0]],
    ['balanced', 6, [2, 2, 1, 1]],
    ['balanced', 8, [2, 2, 2, 2]],
    [null, 7, [2, 2, 2, 1]],
  ])('%s splits %d successes as %j', (doctrine, successes, split) => {
    expect(splitBy(doctrine, successes)).toEqual(split);
  });

  it.each([
    ['valor', 'temperance', 7, [4, 0, 0, 3]],
    ['temperance', 'valor', 7, [3, 0, 0, 4]],
    ['conviction', 'conviction', 7, [0, 7, 0, 0]],
    ['compassion', 'conviction', 2, [0, 2, 0, 0]],
    ['balanced', 'compassion', 4, [1, 0, 3, 0]],
    ['balanced', 'valor', 5, [3, 1, 1, 0]],
  ])('%s pays a debt to %s out of %d successes', (doctrine, channel, successes, split) => {
    expect(splitBy(doctrine, successes, { channel })).toEqual(split);
  });

  it.each([
    ['no debt', 3, undefined, 20],
    ['a debt', 5, 'conviction', 10],
  ])('random is uniform over the legal splits with %s', (_name, successes, channel, splits) => {
    const choose = stream('uniform', 'choice');
    const seen = new Map();
    for (let draw = 0; draw < splits * 100; draw++) {
      const split = splitBy('random', successes, { channel, choose }).join();
      seen.set(split, (seen.get(split) ?? 0) + 1);
    }
    expect(seen.size).toBe(splits);
    for (const count of seen.values()) expect(Math.abs(count - 100)).toBeLessThan(35);
  });

  it.each([
    [0, 0],
    [0.26, 1],
    [0.51, 2],
    [0.99, 3],
  ])('random turns a draw of %d into %d black dice of 3', (draw, black) => {
    const allocation = allocationBy('random', 3, { channel: 'compassion', choose: () => draw });
    expect(allocation).toMatchObject({ black, subtract: 3 - black });
  });

  it.each(['valor', 'balanced', 'random'])('%s neither channels nor designates', (doctrine) => {
    const battle = duel({ a: { doctrine, commander: { virtues } } });
    const order = (phase) => exaltedStrategist.order({ ...battle.state, phase }, battle.army('a'));
    expect(order('tactics')).toMatchObject({ channel: null, designate: null });
    expect(order('objective')).toMatchObject({ designate: null });
  });
});

describe('the split of Compassion', () => {
  it.each(['after_discards', 'before_discards'])('has the lowest mean result %s', (explode) => {
    const meanWith = (pool) => meanOf(resultChances(pool, { explode }));
    for (const red of [0, 1, 4, 12, 40]) {
      for (const successes of [0, 1, 2, 5, 9, 14, 30]) {
        const split = safestSplit(red, successes, { explode });
        const means = range(0, successes).map((black) =>
          meanWith({ red, black, subtract: successes - black }),
        );
        expect(split.black + split.subtract).toBe(successes);
        expect(meanWith({ red, ...split })).toBeCloseTo(Math.min(...means), 8);
      }
    }
  });

  it("answers the enemy's revealed Valor", () => {
    const [calm, pressed] = [0, 6].map((red) => safestSplit(red, 2, { explode: 'after_discards' }));
    expect(calm).not.toEqual(pressed);
    expect(allocationBy('compassion', 2, { red: 0 })).toMatchObject(calm);
    expect(allocationBy('compassion', 2, { red: 6 })).toMatchObject(pressed);
  });
});
