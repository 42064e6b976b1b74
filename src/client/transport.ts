import createRoutes from 'openapi-fetch';
import { Exchange, type Fetch, type Send } from './exchange.js';
import { type RetryOptions, type RetryPolicy, retryPolicy, withRetries } from './retry.js';
import type { Answer, Parts, Route } from './routes.js';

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

/** A caller's options, for a request that is sent again only if they ask for that. */
export function once({ signal, retries = 0 }: CallOptions = {}): CallOptions {
  return { signal, retries };
}

/** The way to one service, under one set of credentials. */
export interface Transport {
  readonly policy: RetryPolicy;
  /** Its caller must close the exchange. */
  readonly open: (signal: AbortSignal | undefined) => Exchange;
  readonly request: <At extends Route>(route: At, parts: Parts<At>) => Send<Answer<At>>;
  /** Sends it until it is answered, so it must be safe to send twice. */
  readonly send: <T>(request: Send<T>, options?: CallOptions) => Promise<T>;
  /** Makes a request and sends it. */
  readonly call: <At extends Route>(
    route: At,
    parts: Parts<At>,
    options?: CallOptions,
  ) => Promise<Answer<At>>;
}

export function createTransport(options: ClientOptions): Transport {
  const apiKey = options.apiKey?.trim();
  const token = options.token?.trim();
  const routes = createRoutes({
    baseUrl: serviceAddress(options.baseUrl),
    headers: {
      ...(apiKey && { 'X-API-Key': apiKey }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
  });
  const policy = retryPolicy(options);
  const open: Transport['open'] = (signal) =>
    new Exchange(options.fetch ?? fetch, policy.timeoutMs, signal);

  const request: Transport['request'] = (route, { query, header, body, parseAs, ...path }) => {
    const [method, url] = route.split(' ') as [never, never];
    const parts = { params: { path, query, header }, body, parseAs };
    return (init) => routes.request(method, url, { ...init, ...parts } as never);
  };

  const send: Transport['send'] = (made, { signal, retries = policy.retries } = {}) =>
    withRetries({ ...policy, retries }, signal, async () => {
      const exchange = open(signal);
      try {
        return (await exchange.send(made)).data;
      } finally {
        exchange.close();
      }
    });
  const call: Transport['call'] = (route, parts, each) => send(request(route, parts), each);

  return { policy, open, request, send, call };
}
