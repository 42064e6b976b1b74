import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { MAX_TRIALS } from '../rules/battle/forecast.js';
import { figure } from '../rules/words.js';
import { graphqlCallOf } from './graphql/context.js';
import { copiesAsked } from './graphql/copies.js';
import { Allowance } from './http/rate-limiter.js';
import { Visit } from './request-scope.js';
import { invalidInput } from '../engine/problem.js';
import { Lines, standAside } from './queues.js';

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
  { cost: 'advice', most: MAX_ADVICE, name: 'calls for advice' },
  { cost: 'oddsDice', most: MAX_ODDS_DICE, name: 'dice and points of difficulty in its odds' },
  { cost: 'forecasts', most: MAX_FORECASTS, name: 'forecasts' },
  { cost: 'trials', most: MAX_TRIALS, name: 'trials' },
  { cost: 'webhookTests', most: MAX_WEBHOOK_TESTS, name: 'tests of webhooks' },
] as const;

type Costs = Partial<Record<(typeof LIMITS)[number]['cost'], number>>;

const SPENT = new WeakMap<Visit, Costs>();
const PIECES = new Lines(1);
/** Were the database silent, each in a long line would otherwise wait out its own timeout. */
const MAX_WAIT_FOR_STORE_MS = 5000;
const TRIPS = new Lines(4, Infinity, MAX_WAIT_FOR_STORE_MS);

/** What one request may still ask for, and when. The default is for the service's own work. */
export class RequestBudget {
  /** Where its long work waits. One caller's listings, say, hold up none of its orders. */
  readonly line: string;

  /** `copies` says how often the response will repeat each result and die. */
  constructor(
    readonly visit = new Visit(new Allowance('the service', null), null),
    operation = '',
    private readonly copies = 1,
  ) {
    this.line = `${visit.allowance.caller} ${operation}`;
  }

  /** Call it before the work. `field` is the one to blame. */
  spend(field: string, costs: Costs): void {
    const spent = SPENT.get(this.visit) ?? {};
    SPENT.set(this.visit, spent);
    for (const { cost, most, name } of LIMITS) {
      const times = cost === 'results' || cost === 'dice' ? this.copies : 1;
      const total = (spent[cost] ?? 0) + times * (costs[cost] ?? 0);
      spent[cost] = total;
      if (total <= most) continue;
      const message = `takes this request to ${figure(total)} ${name}, and ${figure(most)} is the most: split it up`;
      throw invalidInput([{ field, message }]);
    }
  }

  /** Await it before working out an answer that may be large. */
  takeTurn(): Promise<void> {
    return this.visit.takeTurn(this.line);
  }

  turnForOdds(oddsDice: number): Promise<void> {
    this.spend('input', { oddsDice });
    return this.takeTurn();
  }

  /** Works out one piece of a stream, which keeps no place in line while its reader reads. */
  inTurn<Piece>(work: () => Piece | Promise<Piece>): Promise<Piece> {
    return PIECES.run(this.line, () => standAside().then(work));
  }

  /** Keeps a flood of one caller's requests from standing before every order at the database. */
  atStore<Result>(work: () => Promise<Result>): Promise<Result> {
    return TRIPS.run(this.line, work);
  }
}

export function budgetOf(host: ExecutionContext): RequestBudget {
  const operation = host.getHandler().name;
  const call = graphqlCallOf(host);
  if (call) {
    const { request, reply } = call.context;
    return new RequestBudget(Visit.of(request, reply), operation, copiesAsked(call.info));
  }
  const http = host.switchToHttp();
  return new RequestBudget(Visit.of(http.getRequest(), http.getResponse()), operation);
}

export const Budget = createParamDecorator((_data, host) => budgetOf(host));
