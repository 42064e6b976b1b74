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
    return createLocalClient();
  }
}

const local = openClient();

export function createClient({ token }: { token?: string }): LocalClient {
  return { ...local, battle: (id, own = token) => local.battle(id, own) };
}
