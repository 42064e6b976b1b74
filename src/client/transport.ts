import createRoutes, { type Client } from 'openapi-fetch';
import { Exchange, type Fetch, type Send } from './exchange.js';
import { type RetryOptions, type RetryPolicy, retryPolicy, withRetries } from './retry.js';
import type { paths } from './schema.js';

export interface ClientOptions extends RetryOptions {
  /** Where the service is, with any path that a proxy serves it under. */
  readonly baseUrl: string | URL;
  /** Needed where the host has API keys. It acts as game master of the battles that it creates. */
  readonly apiKey?: string;
  /** A seat's token. It also admits rolls, odds and forecasts where the host has API keys. */
  readonly token?: string;
  readonly fetch?: Fetch;
}

export interface CallOptions {
  /** Aborting it rejects the call with its reason, and stops any retry. */
  readonly signal?: AbortSignal;
  /** Replaces the client's `retries` for this call. */
  readonly retries?: number;
}

/** In a browser, a relative address is taken from the page's. */
function serviceAddress(baseUrl: string | URL): string {
  const page = (globalThis as { location?: { href: string } }).location?.href;
  try {
    const { protocol, origin, pathname } = new URL(baseUrl, page);
    if (protocol === 'http:' || protocol === 'https:') return origin + pathname;
  } catch {
    // Refused below, in words that say what is wanted.
  }
  const example = 'such as "http://localhost:3000"';
  throw new TypeError(
    `baseUrl must be an http or https URL, ${example}, not "${String(baseUrl)}".`,
  );
}

/** The way to one service, under one set of credentials. */
export interface Transport {
  readonly routes: Client<paths>;
  readonly policy: RetryPolicy;
  /** Its caller must close the exchange. */
  readonly open: (signal: AbortSignal | undefined) => Exchange;
  /** For a request that is safe to send twice. */
  readonly call: Call;
  /** For a request that is sent again only if its caller asks for that. */
  readonly callOnce: Call;
}

type Call = <T>(send: Send<T>, options?: CallOptions) => Promise<T>;

export function createTransport(options: ClientOptions): Transport {
  const apiKey = options.apiKey?.trim();
  const token = options.token?.trim();
  const routes = createRoutes<paths>({
    baseUrl: serviceAddress(options.baseUrl),
    headers: {
      ...(apiKey && { 'X-API-Key': apiKey }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
  });
  const policy = retryPolicy(options);
  const open: Transport['open'] = (signal) =>
    new Exchange(options.fetch ?? fetch, policy.timeoutMs, signal);

  const call: Call = (send, { signal, retries = policy.retries } = {}) =>
    withRetries({ ...policy, retries }, signal, async () => {
      const exchange = open(signal);
      try {
        return (await exchange.send(send)).data;
      } finally {
        exchange.close();
      }
    });
  const callOnce: Call = (send, { signal, retries = 0 } = {}) => call(send, { signal, retries });

  return { routes, policy, open, call, callOnce };
}
