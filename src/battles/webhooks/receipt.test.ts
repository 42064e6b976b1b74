import { afterEach, expect, jest, test } from '@jest/globals';
import { discordFormat } from './discord.js';
import { receiptOf, retryTime, unanswered } from './receipt.js';
import { standardFormat } from './standard.js';

const HOUR = 3_600_000;
const discord = discordFormat(null);
const receipt = (format, status, headers = {}, body = '') =>
  receiptOf(format, { status, headers, body });

afterEach(() => jest.restoreAllMocks());

test('retries begin after a second, slow down to one an hour, and end after three days', () => {
  jest.spyOn(Math, 'random').mockReturnValue(0);
  const times = [0];
  for (let next; (next = retryTime(0, times.at(-1), 0)) !== null;) times.push(next);
  const waits = times.slice(1).map((time, index) => time - times[index]);

  expect(waits.slice(0, 4)).toEqual([1000, 2000, 4000, 8000]);
  expect(waits).toEqual(waits.toSorted((one, other) => one - other));
  expect(waits.at(-1)).toBe(HOUR);
  expect(Math.floor(times.at(-1) / HOUR)).toBe(72);
});

test('a wait is up to a fifth longer, by chance', () => {
  jest.spyOn(Math, 'random').mockReturnValueOnce(0.5).mockReturnValueOnce(0.9999);
  expect([retryTime(0, 0, 0), retryTime(0, 0, 0)]).toEqual([1100, 1200]);
});

test('Retry-After means nothing on a success', () => {
  expect(receipt(standardFormat, 200, { 'retry-after': '120' }).pauseMs).toBe(0);
});

test.each([
  [400, '{"code": 50035}', true],
  [400, '{"code": "the-secret-path"}', false],
  [400, '<html>', false],
  [403, '{"code": 40333}', false],
  [500, '{"code": 0}', false],
])("whether Discord's %i with %s is passed over", (status, body, refused) => {
  expect(receipt(discord, status, {}, body).refused).toBe(refused);
});

test.each([
  [standardFormat, { 'retry-after': '120' }, '', 120_000],
  [standardFormat, { 'retry-after': '1e99' }, '', 0],
  [standardFormat, { 'retry-after': '99999999999' }, '', 72 * HOUR],
  [standardFormat, { 'retry-after': 'Thu, 01 Jan 2015 00:00:00 GMT' }, '', 0],
  [discord, {}, '{"retry_after": 2.5}', 2500],
  [discord, { 'retry-after': '3' }, '<html>', 3000],
  [discord, {}, 'null', 0],
])('the pause that a 429 asks for, case %#', (format, headers, body, pauseMs) => {
  expect(receipt(format, 429, headers, body).pauseMs).toBe(pauseMs);
});

test('Retry-After may be a date', () => {
  const headers = { 'retry-after': new Date(Date.now() + HOUR).toUTCString() };
  expect(receipt(standardFormat, 503, headers).pauseMs / HOUR).toBeCloseTo(1);
});

test('a receiver is gone after a 410, and Discord after a 401 or a 404 too', () => {
  const goneAfter = (format) =>
    [400, 401, 403, 404, 410, 429, 500].filter((status) => receipt(format, status).gone);
  expect([goneAfter(standardFormat), goneAfter(discord)]).toEqual([[410], [401, 404, 410]]);
});

test("an error is told by its code, and never in Node's words", () => {
  const error = Object.assign(new Error('at /the-secret-path'), { code: 'CERT_HAS_EXPIRED' });
  expect(unanswered(error).error).toBe('The request failed (CERT_HAS_EXPIRED).');
});
