import { setImmediate } from 'node:timers/promises';
import { createParamDecorator } from '@nestjs/common';
import { graphqlCallOf } from './graphql/context.js';
import { copiesAsked } from './graphql/copies.js';
import { invalidInput } from './problem.js';
import { MAX_TRIALS } from '../rules/battle/forecast.js';
import { figure } from '../rules/words.js';

export const MAX_BATCH_ENTRIES = 100;
export const MAX_RESULTS = 10_000;
export const MAX_REQUEST_DICE = 100_000;
export const MAX_REFS = 100;
export const MAX_ADVICE = 8;
const MAX_ODDS_DICE = 5000;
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

/** All the fields of a GraphQL request share one. */
class Account {
  readonly spent: Costs = {};
  lastTurn = Promise.resolve();
}

/** What one request may still ask for. */
export class RequestBudget {
  /** `copies` says how often the response will repeat each result and die. */
  constructor(
    private readonly account = new Account(),
    private readonly copies = 1,
  ) {}

  /** Call it before the work. `field` is the one to blame. */
  spend(field: string, costs: Costs): void {
    for (const { cost, most, name } of LIMITS) {
      const times = cost === 'results' || cost === 'dice' ? this.copies : 1;
      const total = (this.account.spent[cost] ?? 0) + times * (costs[cost] ?? 0);
      this.account.spent[cost] = total;
      if (total <= most) continue;
      const message = `takes this request to ${figure(total)} ${name}, and ${figure(most)} is the most: split it up`;
      throw invalidInput([{ field, message }]);
    }
  }

  /** GraphQL starts all of a query's aliases at once. This lets other requests in between them. */
  turnForOdds(oddsDice: number): Promise<void> {
    this.spend('input', { oddsDice });
    this.account.lastTurn = this.account.lastTurn.then(() => setImmediate());
    return this.account.lastTurn;
  }
}

const ACCOUNTS = new WeakMap<object, Account>();

export const Budget = createParamDecorator((_data, host): RequestBudget => {
  const call = graphqlCallOf(host);
  if (!call) return new RequestBudget();
  const account = ACCOUNTS.get(call.context) ?? new Account();
  ACCOUNTS.set(call.context, account);
  return new RequestBudget(account, copiesAsked(call.info));
});
