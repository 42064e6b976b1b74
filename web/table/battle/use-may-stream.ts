import { useLayoutEffect } from 'preact/hooks';
import { Stored, useStored } from '../service/stored.js';

/** Over HTTP/1.1 a browser allows a host six connections, for all its tabs, and a stream holds one. */
const MOST_STREAMS = 3;

const THIS_TAB = crypto.getRandomValues(new Uint32Array(2)).join('-');

const streamingTabs = new Stored<readonly string[]>('streaming-tabs', []);

function claimStream(): void {
  const others = streamingTabs.value.filter((tab) => tab !== THIS_TAB);
  streamingTabs.set([THIS_TAB, ...others].slice(0, MOST_STREAMS));
}

/** Whether this tab is among the few that were used last. */
export function useMayStream(): boolean {
  useLayoutEffect(() => {
    claimStream();
    addEventListener('focus', claimStream);
    return () => {
      removeEventListener('focus', claimStream);
    };
  }, []);
  return useStored(streamingTabs).includes(THIS_TAB);
}
