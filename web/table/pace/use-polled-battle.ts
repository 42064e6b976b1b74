import { useEffect, useState } from 'preact/hooks';
import type { Battle } from 'warcouncil/client';
import { connect } from '../service/client.js';
import { failedWith } from '../service/failure.js';

const POLL_SECONDS = 20;

interface Polled {
  readonly battle?: Battle;
  /** It was deleted, or has expired. */
  readonly gone?: boolean;
}

/**
 * A battle as it stands, for a list. A stream for each would use up the browser's connections, and
 * an unchanged battle is answered with no body. It asks while the tab is hidden, and after the
 * end, since a rewind may reopen the battle.
 */
export function usePolledBattle(id: string, token?: string): Polled {
  const [polled, setPolled] = useState<Polled>({});

  useEffect(() => {
    const api = connect({ token }).battle(id);
    const watching = new AbortController();
    const { signal } = watching;
    let etag: string | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function look(): Promise<void> {
      clearTimeout(timer);
      timer = setTimeout(() => void look(), 1000 * POLL_SECONDS);
      try {
        const news = await api.poll(etag, { signal, retries: 0 });
        if (!news) return;
        etag = news.etag;
        setPolled(news);
      } catch (error) {
        const gone = failedWith(error, 'not_found');
        if (!gone && !failedWith(error, 'unauthenticated')) return;
        setPolled({ gone });
        stop();
      }
    }

    function stop(): void {
      clearTimeout(timer);
      watching.abort();
    }

    if (token) {
      void look();
      document.addEventListener('visibilitychange', () => void look(), { signal });
    }
    return stop;
  }, [id, token]);

  return polled;
}
