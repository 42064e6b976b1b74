import { spawnService } from '../../../bench/support/service.js';
import { STORES } from '../../../bench/support/stores.js';
import { requireFresh } from '../../../scripts/parts.js';

/** Jest's global setup. It starts the service that the files share, and names it in SERVICE_URL. */
export default async function start() {
  requireFresh(['service', 'client', 'table']);
  globalThis.sharedService = await spawnService({ DATABASE_URL: STORES.sqlite().url });
  process.env.SERVICE_URL = globalThis.sharedService.url;
}
