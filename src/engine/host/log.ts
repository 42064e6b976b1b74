import { PIECE } from '../paging.js';
import type { Log } from '../report/report.js';
import type { BattleView } from '../view.js';
import { noSuchBattle } from './admit.js';
import type { Host } from './host.js';

/** The log only grows, so its first `version` events match the battle whatever comes after. */
export function logOf(host: Host, { id, version }: BattleView): Log {
  return async function* () {
    for (let after = 0; after < version;) {
      await host.pause();
      const size = { ...PIECE, count: Math.min(PIECE.count, version - after) };
      const { items } = await host.store.events(id, after, size);
      if (items.length === 0) throw noSuchBattle();
      yield items;
      after += items.length;
    }
  };
}
