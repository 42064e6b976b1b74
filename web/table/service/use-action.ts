import { useState } from 'preact/hooks';
import { dismissNotice, tell } from '../ui/notices.js';
import { explain } from './failure.js';
import { Shared } from './stored.js';

/** From a tap until all that it set off is done. Meanwhile `Lock` holds every control. */
export const underWay = new Shared(false);

/** Runs what a tap sets off, one at a time for the whole page, and tells of its failure. */
export function useAction(): { busy: boolean; run: (work: () => unknown) => Promise<void> } {
  const [busy, setBusy] = useState(false);

  async function run(work: () => unknown): Promise<void> {
    if (underWay.value) return;
    underWay.set(true);
    setBusy(true);
    dismissNotice();
    try {
      await work();
    } catch (error) {
      tell(explain(error));
    }
    setBusy(false);
    underWay.set(false);
  }

  return { busy, run };
}
