import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { RequestBudget } from '../../platform/request-budget.js';
import { EXPLODE } from '../../rules/exalted/house-rules.js';
import { batchJson } from './batch-json.js';
import { Batch } from './batch.js';

const casualty = fc.record(
  {
    red: fc.nat(40),
    black: fc.nat(40),
    subtract: fc.nat(12),
    strength: fc.integer({ min: 1, max: 100_000_000 }),
    houseRules: fc.record({ explode: fc.constantFrom(...EXPLODE) }),
  },
  { requiredKeys: [] },
);
const entry = fc
  .tuple(
    fc.oneof(fc.record({ casualty }), fc.constant({ pool: { dice: 5 } })),
    fc.record(
      { times: fc.integer({ min: 1, max: 100 }), label: fc.string({ unit: 'binary' }) },
      { requiredKeys: [] },
    ),
  )
  .map(([roll, rest]) => ({ ...roll, ...rest }));
const input = fc.record({ seed: fc.string(), rolls: fc.array(entry, { minLength: 1 }) });

test('the pieces of a batch join into what JSON.stringify gives', () => {
  let mostPieces = 0;
  const sameJson = (sent) => {
    const batch = new Batch(sent, new RequestBudget());
    const whole = JSON.stringify({ results: [...batch.results()], ...batch.ending() });
    const pieces = [...batchJson(new Batch(sent, new RequestBudget()))];
    mostPieces = Math.max(mostPieces, pieces.length);
    return pieces.join('') === whole;
  };
  fc.assert(fc.property(input, sameJson), { seed: 1, numRuns: 50 });
  expect(mostPieces).toBeGreaterThan(2);
});
