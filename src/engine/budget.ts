import { MAX_TRIALS } from '../rules/battle/forecast.js';
import { figure } from '../rules/words.js';
import { invalidInput } from './problem.js';

export const MAX_BATCH_ENTRIES = 100;
export const MAX_RESULTS = 10_000;
export const MAX_REQUEST_DICE = 100_000;
export const MAX_REFS = 100;
export const MAX_ADVICE = 8;
const MAX_ODDS_DICE = 5000;
export const MAX_FORECASTS = 4;
const MAX_WEBHOOK_TESTS = 5;

const LIMITS = [
  { cost: 'entries', most: MAX_BATCH_ENTRIES, name: 'batch entries' },
  { cost: 'results', most: MAX_RESULTS, name: 'results' },
  { cost: 'dice', most: MAX_REQUEST_DICE, name: 'dice' },
  { cost: 'refs', most: MAX_REFS, name: 'battle refs' },
  { cost: 'battleBytes', most: 14_000_000, name: 'bytes of battles' },
  { cost: 'advice', most: MAX_ADVICE, name: 'calls for advice' },
  { cost: 'oddsDice', most: MAX_ODDS_DICE, name: 'dice and points of difficulty in its odds' },
  { cost: 'forecasts', most: MAX_FORECASTS, name: 'forecasts' },
  { cost: 'trials', most: MAX_TRIALS, name: 'trials' },
  { cost: 'webhookTests', most: MAX_WEBHOOK_TESTS, name: 'tests of webhooks' },
] as const;

export type Costs = Partial<Record<(typeof LIMITS)[number]['cost'], number>>;

/** What one request has asked for, with all of its GraphQL fields. */
export class Budget {
  readonly #spent: Costs = {};

  /** `field` is the one to blame, and `copies` how often the answer repeats each result and die. */
  spend(field: string, costs: Costs, copies = 1): void {
    for (const { cost, most, name } of LIMITS) {
      const times = cost === 'results' || cost === 'dice' ? copies : 1;
      const total = (this.#spent[cost] ?? 0) + times * (costs[cost] ?? 0);
      this.#spent[cost] = total;
      if (total <= most) continue;
      const message = `takes this request to ${figure(total)} ${name}, and ${figure(most)} is the most: split it up`;
      throw invalidInput([{ field, message }]);
    }
  }
}
