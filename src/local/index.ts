import { createClient, WarcouncilError } from '../client/index.js';
import { Feed } from '../engine/feed/feed.js';
import { MAX_INT } from '../engine/limits.js';
import { Problem } from '../engine/problem.js';
import { openCampaign, saveCampaign } from './campaign-file.js';
import { localFetch } from './local-fetch.js';
import { localHost } from './local-host.js';
import { LocalStore } from './local-store.js';
import { MemoryStore } from './shelf.js';
import type { LocalClient, LocalOptions, TextStore } from './types.js';

export * from '../client/index.js';
export type * from './types.js';

/** Nothing tells a stream of what another tab has stored. */
const POLL_MS = 1000;

/** Clients on one store hear of each other's commands at once. */
const FEEDS = new WeakMap<TextStore, Feed>();

function refuse(error: unknown): never {
  throw error instanceof Problem ? new WarcouncilError(error.code, error.message, error) : error;
}

/** The same client, with the engine in place of a server. */
export function createLocalClient({
  store = new MemoryStore(),
  token,
}: LocalOptions = {}): LocalClient {
  const battles = new LocalStore(store);
  const feed = FEEDS.get(store) ?? new Feed(battles, POLL_MS);
  FEEDS.set(store, feed);
  const fetch = localFetch((signal) => localHost(battles, feed, signal));
  return {
    // No answer can be lost on its way, so none is asked for again or given up on.
    ...createClient({
      baseUrl: 'http://local.invalid',
      fetch,
      token,
      retries: 0,
      timeoutMs: MAX_INT,
    }),
    saveCampaign: (battleId, extra = null) => saveCampaign(store, battleId, extra).catch(refuse),
    openCampaign: (text, { replace = false } = {}) =>
      openCampaign(store, text, replace).catch(refuse),
  };
}
