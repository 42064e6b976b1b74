import { type BattleClient, battleClient } from './battle.js';
import type * as Api from './schema.js';
import { type CallOptions, type ClientOptions, createTransport } from './transport.js';
import { freshKey } from './writes.js';

export type QueryOf<Path extends keyof Api.paths> = NonNullable<
  NonNullable<Api.paths[Path]['get']>['parameters']['query']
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
  const { call, callOnce, routes } = createTransport(settings);

  return {
    rollPool: (body, options) =>
      call((init) => routes.POST('/v1/exalted/rolls/pool', { ...init, body }), options),
    rollCasualty: (body = {}, options) =>
      call((init) => routes.POST('/v1/exalted/rolls/casualty', { ...init, body }), options),
    rollCheck: (body, options) =>
      call((init) => routes.POST('/v1/openquest/rolls/check', { ...init, body }), options),
    rollOpposed: (body, options) =>
      call((init) => routes.POST('/v1/openquest/rolls/opposed', { ...init, body }), options),
    rollClash: (body, options) =>
      call((init) => routes.POST('/v1/openquest/rolls/clash', { ...init, body }), options),
    rollBatch: (body, options) =>
      call((init) => routes.POST('/v1/rolls/batch', { ...init, body }), options),

    poolOdds: (query, options) =>
      call((init) => routes.GET('/v1/exalted/odds/pool', { ...init, params: { query } }), options),
    casualtyOdds: (query, options) =>
      call(
        (init) => routes.GET('/v1/exalted/odds/casualty', { ...init, params: { query } }),
        options,
      ),
    objectiveOdds: (query, options) =>
      call(
        (init) => routes.GET('/v1/exalted/odds/objective', { ...init, params: { query } }),
        options,
      ),
    checkOdds: (query, options) =>
      call(
        (init) => routes.GET('/v1/openquest/odds/check', { ...init, params: { query } }),
        options,
      ),
    opposedOdds: (body, options) =>
      call((init) => routes.POST('/v1/openquest/odds/opposed', { ...init, body }), options),
    clashOdds: (body, options) =>
      call((init) => routes.POST('/v1/openquest/odds/clash', { ...init, body }), options),
    exaltedForecast: (body, options) =>
      call((init) => routes.POST('/v1/exalted/forecasts', { ...init, body }), options),
    openQuestForecast: (body, options) =>
      call((init) => routes.POST('/v1/openquest/forecasts', { ...init, body }), options),

    createExaltedBattle(setup, options) {
      const body = withCreationKey(setup);
      return call((init) => routes.POST('/v1/exalted/battles', { ...init, body }), options);
    },
    createOpenQuestBattle(setup, options) {
      const body = withCreationKey(setup);
      return call((init) => routes.POST('/v1/openquest/battles', { ...init, body }), options);
    },
    listBattles: (query, options) =>
      call((init) => routes.GET('/v1/battles', { ...init, params: { query } }), options),
    battle: (id, token = settings.token) =>
      battleClient(createTransport({ ...settings, token }), id),

    live: (options) => callOnce((init) => routes.GET('/health/live', init), options),
    ready: (options) => callOnce((init) => routes.GET('/health/ready', init), options),
    metrics: (options) =>
      call((init) => routes.GET('/metrics', { ...init, parseAs: 'text' }), options),
  };
}
