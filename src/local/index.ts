import { type Client, createClient, WarcouncilError } from '../client/index.js';
import { Feed } from '../engine/feed/feed.js';
import { MAX_INT } from '../engine/limits.js';
import { Problem } from '../engine/problem.js';
import { openCampaign, type OpenedCampaign, saveCampaign } from './campaign-file.js';
import { localFetch } from './local-fetch.js';
import { localHost } from './local-host.js';
import { LocalStore } from './local-store.js';
import { inMemory, type TextStore } from './shelf.js';

export * from '../client/index.js';
export type { OpenedCampaign, TextStore };

export interface LocalOptions {
  /** By default, battles live in this client's memory. */
  readonly store?: TextStore;
  /** The seat of a battle that is asked for with no token. */
  readonly token?: string;
}

export interface LocalClient extends Client {
  /** A battle's whole campaign as text, secrets included, with any JSON of the app's own. */
  saveCampaign(battleId: string, extra?: unknown): Promise<string>;
  /** Stores such text. Only with `replace` does it overwrite the same campaign at another point. */
  openCampaign(text: string, options?: { replace?: boolean }): Promise<OpenedCampaign>;
}

/** Clients on one store hear of each other's commands at once. */
const FEEDS = new WeakMap<TextStore, Feed>();

function refuse(error: unknown): never {
  throw error instanceof Problem ? new WarcouncilError(error.code, error.message, error) : error;
}

/** The same client, with the engine in place of a server. */
export function createLocalClient({ store = inMemory(), token }: LocalOptions = {}): LocalClient {
  const battles = new LocalStore(store);
  const feed = FEEDS.get(store) ?? new Feed(battles);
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
