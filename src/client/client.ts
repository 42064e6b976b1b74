import { type BattleClient, battleClient } from './battle.js';
import { freshKey } from './battle-calls.js';
import type * as Api from './schema.js';
import { type CallOptions, type ClientOptions, createTransport, once } from './transport.js';

export type QueryOf<Path extends keyof Api.paths> = Omit<
  NonNullable<NonNullable<Api.paths[Path]['get']>['parameters']['query']>,
  'format' | 'token'
>;

export interface Client {
  /** An Exalted pool of d10s. */
  rollPool(input: Api.PoolInput, options?: CallOptions): Promise<Api.PoolResult>;
  /** An Exalted Casualty roll. */
  rollCasualty(input?: Api.CasualtyInput, options?: CallOptions): Promise<Api.CasualtyResult>;
  /** An OpenQuest percentile check. */
  rollCheck(input: Api.CheckInput, options?: CallOptions): Promise<Api.CheckResult>;
  /** Two opposed OpenQuest checks. */
  rollOpposed(input: Api.OpposedInput, options?: CallOptions): Promise<Api.OpposedResult>;
  /** One whole OpenQuest round, with no battle to keep it. */
  rollClash(input: Api.ClashInput, options?: CallOptions): Promise<Api.ClashResult>;
  /** Many rolls of either game, in one request. */
  rollBatch(input: Api.BatchInput, options?: CallOptions): Promise<Api.BatchResult>;

  /** The exact chance of each number of successes. House rules go among the other fields. */
  poolOdds(input: QueryOf<'/v1/exalted/odds/pool'>, options?: CallOptions): Promise<Api.PoolOdds>;
  /** The exact chance of each result of a Casualty roll. */
  casualtyOdds(
    input?: QueryOf<'/v1/exalted/odds/casualty'>,
    options?: CallOptions,
  ): Promise<Api.CasualtyOdds>;
  /** The exact chance of having achieved an objective by each round. */
  objectiveOdds(
    input: QueryOf<'/v1/exalted/odds/objective'>,
    options?: CallOptions,
  ): Promise<Api.ObjectiveOdds>;
  /** The exact chance of each grade. */
  checkOdds(
    input: QueryOf<'/v1/openquest/odds/check'>,
    options?: CallOptions,
  ): Promise<Api.CheckOdds>;
  /** The exact chance that each of two checks wins. */
  opposedOdds(input: Api.OpposedInput, options?: CallOptions): Promise<Api.OpposedOdds>;
  /** The exact chance of each army's fate in one round. */
  clashOdds(input: Api.ClashInput, options?: CallOptions): Promise<Api.ClashOdds>;
  /** How often each side wins when the service fights this battle many times. */
  exaltedForecast(input: Api.ExaltedForecastInput, options?: CallOptions): Promise<Api.Forecast>;
  /** How often each side wins when the service fights this battle many times. */
  openQuestForecast(
    input: Api.OpenQuestForecastInput,
    options?: CallOptions,
  ): Promise<Api.Forecast>;

  /** Fills in a `creationKey`, so that its retries make one battle. */
  createExaltedBattle(
    setup: Api.ExaltedBattleInput,
    options?: CallOptions,
  ): Promise<Api.CreatedExaltedBattle>;
  /** Fills in a `creationKey`, so that its retries make one battle. */
  createOpenQuestBattle(
    setup: Api.OpenQuestBattleInput,
    options?: CallOptions,
  ): Promise<Api.CreatedOpenQuestBattle>;
  /** The battles that this client's API key created, newest first. */
  listBattles(query?: QueryOf<'/v1/battles'>, options?: CallOptions): Promise<Api.BattleList>;
  /** One battle, from the seat of `token`, or else of the client's own token or API key. */
  battle(id: string, token?: string): BattleClient;

  /** Whether the process answers. Not retried. */
  live(options?: CallOptions): Promise<Api.Health>;
  /** Whether it can reach its database too. Not retried. */
  ready(options?: CallOptions): Promise<Api.Health>;
  /** In Prometheus's text format. */
  metrics(options?: CallOptions): Promise<string>;
}

function withCreationKey<Setup extends { creationKey?: string | null }>(setup: Setup): Setup {
  return setup.creationKey?.trim() ? setup : { ...setup, creationKey: freshKey() };
}

export function createClient(settings: ClientOptions): Client {
  const { call } = createTransport(settings);

  return {
    rollPool: (body, options) => call('POST /v1/exalted/rolls/pool', { body }, options),
    rollCasualty: (body = {}, options) =>
      call('POST /v1/exalted/rolls/casualty', { body }, options),
    rollCheck: (body, options) => call('POST /v1/openquest/rolls/check', { body }, options),
    rollOpposed: (body, options) => call('POST /v1/openquest/rolls/opposed', { body }, options),
    rollClash: (body, options) => call('POST /v1/openquest/rolls/clash', { body }, options),
    rollBatch: (body, options) => call('POST /v1/rolls/batch', { body }, options),

    poolOdds: (query, options) => call('GET /v1/exalted/odds/pool', { query }, options),
    casualtyOdds: (query, options) => call('GET /v1/exalted/odds/casualty', { query }, options),
    objectiveOdds: (query, options) => call('GET /v1/exalted/odds/objective', { query }, options),
    checkOdds: (query, options) => call('GET /v1/openquest/odds/check', { query }, options),
    opposedOdds: (body, options) => call('POST /v1/openquest/odds/opposed', { body }, options),
    clashOdds: (body, options) => call('POST /v1/openquest/odds/clash', { body }, options),
    exaltedForecast: (body, options) => call('POST /v1/exalted/forecasts', { body }, options),
    openQuestForecast: (body, options) => call('POST /v1/openquest/forecasts', { body }, options),

    createExaltedBattle: (setup, options) =>
      call('POST /v1/exalted/battles', { body: withCreationKey(setup) }, options),
    createOpenQuestBattle: (setup, options) =>
      call('POST /v1/openquest/battles', { body: withCreationKey(setup) }, options),
    listBattles: (query, options) => call('GET /v1/battles', { query }, options),
    battle: (id, token = settings.token) =>
      battleClient(createTransport({ ...settings, token }), id),

    live: (options) => call('GET /health/live', {}, once(options)),
    ready: (options) => call('GET /health/ready', {}, once(options)),
    metrics: (options) => call('GET /metrics', { parseAs: 'text' }, options),
  };
}
