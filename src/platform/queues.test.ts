import { setImmediate } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import { Queues } from './queues.js';

/** Work that ends when it is told to. */
function errand(lines, name, departure = undefined) {
  const state = { begun: false };
  state.ended = lines.run(
    name,
    () => {
      state.begun = true;
      return new Promise((resolve, reject) => Object.assign(state, { end: resolve, fail: reject }));
    },
    departure,
  );
  return state;
}

test('work waits only behind its own line, also when that fails', async () => {
  const lines = new Queues(1);
  const [first, second, other] = ['a', 'a', 'b'].map((name) => errand(lines, name));
  await setImmediate();
  expect([first.begun, second.begun, other.begun]).toEqual([true, false, true]);

  first.fail(new Error('lost'));
  await expect(first.ended).rejects.toThrow('lost');
  await setImmediate();
  expect(second.begun).toBe(true);
});

test('a full line refuses, until it has moved', async () => {
  const lines = new Queues(1, 1);
  const [first] = [errand(lines, 'a'), errand(lines, 'a')];
  await expect(errand(lines, 'a').ended).rejects.toMatchObject({ code: 'unavailable' });
  expect(await lines.run('b', async () => 'done')).toBe('done');

  first.end();
  await first.ended;
  expect(await Promise.race([errand(lines, 'a').ended, setImmediate('waits')])).toBe('waits');
});

test('one who leaves frees a place at once, and is never served', async () => {
  const lines = new Queues(1, 1);
  const caller = new AbortController();
  const [first, leaver] = [errand(lines, 'a'), errand(lines, 'a', caller.signal)];
  caller.abort(new Error('gone'));
  await expect(leaver.ended).rejects.toThrow('gone');

  const next = lines.run('a', async () => 'served');
  await setImmediate();
  first.end();
  expect([await next, leaver.begun]).toEqual(['served', false]);
});

test('work that has waited too long is refused when its turn comes', async () => {
  const lines = new Queues(1, Infinity, 60_000);
  const [first, second] = [errand(lines, 'a'), errand(lines, 'a')];
  await setImmediate();
  const later = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_001);
  first.end();

  await expect(second.ended).rejects.toMatchObject({ code: 'unavailable' });
  later.mockRestore();
  expect(second.begun).toBe(false);
});
