import { type Client, type ClientOptions, createClient as createClientAt } from './index.js';

export * from './index.js';

/** As served at /client.js, it speaks by default to the service that it was loaded from. */
export function createClient(options: Partial<ClientOptions> = {}): Client {
  const baseUrl = options.baseUrl ?? new URL(/* @vite-ignore */ '.', import.meta.url);
  return createClientAt({ ...options, baseUrl });
}
