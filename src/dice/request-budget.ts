import { createParamDecorator } from '@nestjs/common';
import { graphqlCallOf } from '../platform/graphql/context.js';
import { invalidInput } from '../platform/problem.js';
import { figure } from '../rules/words.js';

export const MAX_BATCH_ENTRIES = 100;
export const MAX_RESULTS = 10_000;
export const MAX_REQUEST_DICE = 100_000;
export const MAX_REFS = 100;

const LIMITS = [
  { cost: 'entries', most: MAX_BATCH_ENTRIES, name: 'batch entries' },
  { cost: 'results', most: MAX_RESULTS, name: 'results' },
  { cost: 'dice', most: MAX_REQUEST_DICE, name: 'dice' },
  { cost: 'refs', most: MAX_REFS, name: 'battle refs' },
] as const;

type Costs = Record<(typeof LIMITS)[number]['cost'], number>;

/** What one request may still ask for. All the aliases of a GraphQL request share one. */
export class RequestBudget {
  readonly #spent: Costs = { entries: 0, results: 0, dice: 0, refs: 0 };

  /** Call it before the work. `field` is the one to blame. */
  spend(field: string, costs: Partial<Costs>): void {
    for (const { cost, most, name } of LIMITS) {
      const total = (this.#spent[cost] += costs[cost] ?? 0);
      if (total <= most) continue;
      const message = `takes this request to ${figure(total)} ${name}, and ${figure(most)} is the most: split it up`;
      throw invalidInput([{ field, message }]);
    }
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
