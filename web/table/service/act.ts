import { dismissNotice, tell } from '../ui/notices.js';
import { explain } from './failure.js';
import { Shared } from './stored.js';

/** From a tap until all that it set off is done. Meanwhile `Lock` holds every control. */
export const underWay = new Shared(false);

/** Runs what a tap sets off, one at a time for the whole page, and tells of its failure. */
export async function act(work: () => unknown): Promise<void> {
  if (underWay.value) return;
  underWay.set(true);
  dismissNotice();
  try {
    await work();
  } catch (error) {
    tell(explain(error));
  }
  underWay.set(false);
}
