import { setImmediate } from 'node:timers/promises';
import { createParamDecorator } from '@nestjs/common';
import { graphqlCallOf } from '../platform/graphql/context.js';
import { invalidInput } from '../platform/problem.js';
import { MAX_TRIALS } from '../rules/battle/forecast.js';
import { figure } from '../rules/words.js';

export const MAX_BATCH_ENTRIES = 100;
export const MAX_RESULTS = 10_000;
export const MAX_REQUEST_DICE = 100_000;
export const MAX_REFS = 100;
export const MAX_ADVICE = 8;
export const MAX_ODDS_DICE = 5000;
export const MAX_FORECASTS = 4;

const LIMITS = [
  { cost: 'entries', most: MAX_BATCH_ENTRIES, name: 'batch entries' },
  { cost: 'results', most: MAX_RESULTS, name: 'results' },
  { cost: 'dice', most: MAX_REQUEST_DICE, name: 'dice' },
  { cost: 'refs', most: MAX_REFS, name: 'battle refs' },
  { cost: 'advice', most: MAX_ADVICE, name: 'calls for advice' },
  { cost: 'oddsDice', most: MAX_ODDS_DICE, name: 'dice and points of difficulty in its odds' },
  { cost: 'forecasts', most: MAX_FORECASTS, name: 'forecasts' },
  { cost: 'trials', most: MAX_TRIALS, name: 'trials' },
] as const;

type Costs = Partial<Record<(typeof LIMITS)[number]['cost'], number>>;

/** What one request may still ask for. All the aliases of a GraphQL request share one. */
export class RequestBudget {
  readonly #spent: Costs = {};
  #lastTurn = Promise.resolve();

  /** Call it before the work. `field` is the one to blame. */
  spend(field: string, costs: Costs): void {
    for (const { cost, most, name } of LIMITS) {
      const total = (this.#spent[cost] ?? 0) + (costs[cost] ?? 0);
      this.#spent[cost] = total;
      if (total <= most) continue;
      const message = `takes this request to ${figure(total)} ${name}, and ${figure(most)} is the most: split it up`;
      throw invalidInput([{ field, message }]);
    }
  }

  /** GraphQL starts all of a query's aliases at once. This lets other requests in between them. */
  turnForOdds(oddsDice: number): Promise<void> {
    this.spend('input', { oddsDice });
    this.#lastTurn = this.#lastTurn.then(() => setImmediate());
    return this.#lastTurn;
  }
}

const BUDGETS = new WeakMap<object, RequestBudget>();

export const Budget = createParamDecorator((_data, host): RequestBudget => {
  const context = graphqlCallOf(host)?.context;
  if (!context) return new RequestBudget();
  const budget = BUDGETS.get(context) ?? new RequestBudget();
  BUDGETS.set(context, budget);
  return budget;
});
