import { jest } from '@jest/globals';

const LEFT_REAL = [
  'Date',
  'hrtime',
  'nextTick',
  'performance',
  'queueMicrotask',
  'setImmediate',
  'clearImmediate',
  'setTimeout',
  'clearTimeout',
];

/** Intervals begun during `work` tick only by `jest.advanceTimersByTime`. Other timers are real. */
export async function withFakeIntervals(work) {
  jest.useFakeTimers({ doNotFake: LEFT_REAL });
  await work().finally(() => jest.useRealTimers());
}
