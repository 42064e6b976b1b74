// Stands in for `warcouncil/client` in offline.html.
import { createLocalClient, type LocalClient } from '../../../src/local/index.js';
import { storageFailed } from '../service/stored.js';

export * from '../../../src/local/index.js';

/** Where storage is denied, even naming it throws, and battles then last as long as the page. */
function openClient(): LocalClient {
  try {
    localStorage.key(0);
    return createLocalClient({ store: localStorage });
  } catch {
    storageFailed.set(true);
    // Locks are denied along with storage, and no other tab shares this page's memory.
    Object.defineProperty(navigator, 'locks', { value: undefined });
    return createLocalClient();
  }
}

const local = openClient();

export function createClient({ token }: { token?: string }): LocalClient {
  return { ...local, battle: (id, own = token) => local.battle(id, own) };
}
