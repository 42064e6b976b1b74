import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { UNREVEALED, VIRTUES } from '../../src/rules/exalted/army.js';
import { exalted } from '../../src/rules/exalted/ruleset.js';
import { splitOf } from '../../web/table/games/exalted/split.js';
import { tellTimeLeft } from '../../web/table/pace/time.js';

test('a planned split is legal at every Virtue, spends all, and holds as its phases pass', () => {
  const few = fc.nat(8);
  const wishful = fc.record({ valor: few, conviction: few, black: few, subtract: few });
  const channels = fc.constantFrom(null, ...VIRTUES);
  const valuesOf = (split) =>
    Object.fromEntries(Object.entries(split).map(([part, { value }]) => [part, value]));

  const holds = fc.property(few, channels, few, wishful, (unallocated, channel, dots, wishes) => {
    const debt = channel ? Math.min(dots, unallocated) : 0;
    let army = { key: 'a', objective: null, unallocated, channel, debt, allocation: UNREVEALED };
    const values = valuesOf(splitOf(army, wishes));
    const { black, subtract } = values;
    const enemy = { ...army, key: 'b' };

    for (const virtue of VIRTUES) {
      const phase = exalted.phases.find(({ name }) => name === virtue);
      const order = virtue === 'compassion' ? { black, subtract } : { successes: values[virtue] };
      const state = { armies: [army, enemy] };
      expect(phase.fault(state, army, order)).toBeNull();
      const moves = state.armies.map((each) => ({ army: each, order }));
      [army] = phase.resolve(state, moves).armies;
      expect(valuesOf(splitOf(army, wishes))).toEqual(values);
    }
    expect(army).toMatchObject({ unallocated: 0, debt: 0, allocation: values });
  });
  fc.assert(holds, { seed: 1 });
});

test.each([
  [-3, 'Time is up'],
  [5.9, '0:05 left'],
  [599, '9:59 left'],
  [600, '10 min left'],
  [7199, '119 min left'],
  [172_799, '47 h left'],
  [604_799, '6 days left'],
])('%d seconds read as "%s"', (seconds, text) => {
  expect(tellTimeLeft(seconds)).toBe(text);
});
