import { outside } from './built.js';

// Jest's own fake timers would not reach outside its sandbox.
const { install } = await outside.import('@sinonjs/fake-timers');

/** The service's intervals begun during `work` tick only by the function that it is handed. */
export async function withFakeIntervals(work) {
  const clock = install({
    toFake: ['setInterval', 'clearInterval'],
    shouldClearNativeTimers: true,
  });
  await work(clock.tick).finally(clock.uninstall);
}
