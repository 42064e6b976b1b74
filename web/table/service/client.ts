import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { type Client, createClient } from 'warcouncil/client';
import { keptBattles, useKeyring } from './kept-battles.js';
import { Stored, useStored } from './stored.js';

export const hostKey = new Stored('api-key', '');

/** The service is wherever this page came from, path prefix and all. */
export function connect(credentials: { apiKey?: string; token?: string } = {}): Client {
  return createClient({ baseUrl: new URL('.', location.href), ...credentials });
}

/** A guest's token admits rolls, odds and forecasts. Beside a wrong API key, it would hide that. */
export function useHostClient(): Client {
  const apiKey = useStored(hostKey);
  const [latest] = useStored(keptBattles);
  const [token] = Object.values(useKeyring(latest?.id ?? ''));
  return useMemo(() => connect(apiKey ? { apiKey } : { token }), [apiKey, token]);
}

export const ClientContext = createContext(connect());

export const useClient = (): Client => useContext(ClientContext);
