import { setImmediate } from 'node:timers/promises';
import { Queues } from './queues.js';

/** Long enough that commands which arrive together still share a commit. */
const SLICE_MS = 10;

const WAITING = new Queues(1);

/** When work on this thread last took over from the event loop. */
let sliceBegan: number | undefined;

export function sliceIsOver(): boolean {
  if (sliceBegan === undefined) {
    sliceBegan = performance.now();
    void setImmediate().then(() => (sliceBegan = undefined));
  }
  return performance.now() > sliceBegan + SLICE_MS;
}

/** Waits in a line for a slice of the event loop that has time left. */
export function nextSlice(line: string): Promise<void> {
  return WAITING.run(line, async () => {
    // By then the last piece, and all that its promises led to, has been done and timed.
    await new Promise((resolve) => {
      process.nextTick(resolve);
    });
    if (!sliceIsOver()) return;
    await setImmediate();
    // Starts the new slice's clock.
    sliceIsOver();
  });
}
