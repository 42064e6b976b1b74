import { useRef } from 'preact/hooks';
import type { Battle, Polled } from 'warcouncil/client';
import { failedWith } from '../service/failure.js';
import { useAgain, useAnswer } from '../service/use-answer.js';

export const POLL_MS = 20_000;

/**
 * A battle as it stands, for a list, in which a stream for each would use up the browser's
 * connections. A finished one is asked for too, since a rewind may reopen it.
 */
export function usePolledBattle(id: string, token?: string): { battle?: Battle; gone: boolean } {
  const last = useRef<Polled>(undefined);
  const known = last.current?.battle.id === id ? last.current : undefined;
  const answer = useAnswer({ id, token }, async (client, _asked, options) => {
    const news = token ? await client.battle(id, token).poll(known?.etag, options) : null;
    last.current = news ?? known;
  });
  const gone = failedWith(answer.error, 'not_found');
  const lost = gone || failedWith(answer.error, 'unauthenticated');
  useAgain(answer, !lost && POLL_MS);
  return { battle: lost ? undefined : known?.battle, gone };
}
