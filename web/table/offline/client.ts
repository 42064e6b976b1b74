// Stands in for `warcouncil/client` in offline.html.
import { createLocalClient, type LocalClient, type TextStore } from '../../../src/local/index.js';

export * from '../../../src/local/index.js';

/** Where storage is denied, even naming it throws, and a call must tell of that. */
const store: TextStore = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => {
    localStorage.setItem(key, value);
  },
  removeItem: (key) => {
    localStorage.removeItem(key);
  },
};

export function createClient({ token }: { token?: string }): LocalClient {
  return createLocalClient({ store, token });
}
