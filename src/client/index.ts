import type { components } from './schema.js';

export type {
  ArmyPatch,
  BattleClient,
  DeedProposal,
  DeedRuling,
  Order,
  OrderAddress,
  Plan,
  Polled,
  Sequel,
  Setup,
} from './battle.js';
export { freshKey, type WriteOptions } from './battle-calls.js';
export { type Client, createClient } from './client.js';
export { type ErrorCode, WarcouncilError } from './error.js';
export type { FollowOptions, WatchOptions } from './follow.js';
export { type AnyRoll, type FoundryResult, type FoundryTerm, toFoundryTerms } from './foundry.js';
export type { RetryOptions } from './retry.js';
export type * from './schema.js';
export type { Event as BattleEvent } from './schema.js';
export type { CallOptions, ClientOptions } from './transport.js';

/** Every shape of the OpenAPI document, by its name there. */
export type Schemas = components['schemas'];
