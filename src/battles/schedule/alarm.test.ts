import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Alarm, LOOK_MS } from './schedule.js';

beforeEach(() => jest.useFakeTimers({ now: 0 }));
afterEach(() => jest.useRealTimers());

/** An alarm over a map of due times. A piece whose id begins with "hung" never ends. */
async function alarmOver(dueTimes, atOnce = 2) {
  const seen = { looks: 0, begun: [], errors: [], outage: false };
  const chore = {
    atOnce,
    async due() {
      seen.looks++;
      if (seen.outage) throw new Error('down');
      return Object.entries(dueTimes).map(([id, at]) => ({ id, at }));
    },
    async perform(id) {
      seen.begun.push([id, Date.now()]);
      if (id.startsWith('hung')) await new Promise(() => {});
      delete dueTimes[id];
    },
  };
  const alarm = new Alarm(chore, (error) => seen.errors.push(error.message));
  alarm.set(0);
  await jest.advanceTimersByTimeAsync(100);
  return { alarm, seen };
}

test('with nothing due, it only looks now and then', async () => {
  const { seen } = await alarmOver({});
  await jest.advanceTimersByTimeAsync(10 * LOOK_MS);
  expect(seen.looks).toBe(11);
});

test('it wakes when a piece is due, and once for many nudges', async () => {
  const dueTimes = { later: 1500 };
  const { alarm, seen } = await alarmOver(dueTimes);
  dueTimes.nudged = 100;
  for (let nudge = 0; nudge < 50; nudge++) alarm.set(Date.now());
  await jest.advanceTimersByTimeAsync(2000);

  expect(seen.begun).toEqual([
    ['nudged', 110],
    ['later', 1500],
  ]);
  expect(seen.looks).toBe(5);
});

test('it finds what no nudge told of, also after an outage', async () => {
  const dueTimes = {};
  const { seen } = await alarmOver(dueTimes);
  Object.assign(seen, { outage: true });
  await jest.advanceTimersByTimeAsync(LOOK_MS);
  Object.assign(seen, { outage: false });
  dueTimes.left = 0;
  await jest.advanceTimersByTimeAsync(LOOK_MS);

  expect(seen).toMatchObject({ errors: ['down'], begun: [['left', expect.any(Number)]] });
});

test('a piece that hangs is begun once, and takes one place from the rest', async () => {
  const { seen } = await alarmOver({ hung: 0, first: 0, second: 0 });
  await jest.advanceTimersByTimeAsync(3 * LOOK_MS);
  expect(seen.begun).toEqual([
    ['hung', 10],
    ['first', 10],
    ['second', 20],
  ]);
});
