import assert from 'node:assert/strict';
import { note, report } from '../report.js';
import { Chance } from './chance.js';
import { bodyOf, reportCount, shareOut, times, until } from './helpers.js';
import { ALLOW_LOOPBACK, Receiver } from './load/receiver.js';
import { endlessBattle, keepPace } from './load/steady.js';

/** `seconds` is for each of three measurements. */
export const sizes = {
  full: { battles: 1000, seconds: 15, timed: true },
  small: { battles: 50, seconds: 1, timed: false },
};

/** At twice this, two cores that also run PostgreSQL would time a growing queue, and not delivery. */
const ORDERS_A_SECOND = 100;
const P99_MS = 1000;
const MOST_COST = 1.2;

const ms = (value) => `${value.toFixed(2)} ms`;
const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Resolves to the service's CPU time for each order, and the median time of an answer. */
async function measure(service, battles, seconds, settle = () => {}) {
  for (const battle of battles) battle.orders = [];
  const before = await service.cpuSeconds();
  await keepPace(service.url, battles, ORDERS_A_SECOND, seconds);
  await settle();
  const answers = battles.flatMap(({ orders }) => orders.map(({ answerMs }) => answerMs));
  const cpuMs = (((await service.cpuSeconds()) - before) * 1000) / answers.length;
  return { cpuMs, answerMs: quantile(answers, 0.5) };
}

/** Orders flow through battles with no webhook, then with one each, of which one in ten hangs. */
export async function run({ serve, seed, size: { seconds, timed, ...size } }) {
  const [service, receiver] = await Promise.all([serve(ALLOW_LOOPBACK), Receiver.start()]);
  const battles = [];
  await shareOut(
    times(size.battles, (index) => new Chance(`${seed}/${index}`)),
    async (chance) => battles.push(await endlessBattle(service.url, chance)),
  );
  await keepPace(service.url, battles, ORDERS_A_SECOND, seconds);
  const without = await measure(service, battles, seconds);

  const hanging = new Set(
    battles.filter((_, index) => index % 10 === 0).map(({ table }) => table.path),
  );
  const healthy = battles.filter(({ table }) => !hanging.has(table.path));
  const inboxOf = ({ table }) => receiver.inboxes.get(table.path);
  const caughtUp = (battle) => inboxOf(battle).seq === battle.table.battle.version;
  receiver.answer = (response, path) => hanging.has(path) || response.end();
  await shareOut(battles, async ({ table }) => bodyOf(await receiver.hook(service.url, table)));
  const delivering = await measure(service, battles, seconds, () =>
    until(() => healthy.every(caughtUp), 'every healthy webhook to catch up'),
  );
  const delays = healthy.flatMap((battle) =>
    battle.orders.map(({ dueAt, version }) => inboxOf(battle).arrivals[version] - dueAt),
  );
  const repeats = healthy.filter((battle) => inboxOf(battle).repeats > 0);
  assert.deepEqual(repeats, [], 'A healthy webhook was sent a letter twice');

  // Once each has been asked to wait, what is left is the orders' own cost.
  receiver.answer = (response) => response.writeHead(503, { 'retry-after': 3600 }).end();
  await keepPace(service.url, battles, ORDERS_A_SECOND, battles.length / ORDERS_A_SECOND);
  const waiting = await measure(service, battles, seconds);
  receiver.stop();
  assert.deepEqual(service.errors, [], 'The service logged errors');

  const judge = (what, target, measured, met) =>
    timed ? report(what, target, measured, met) : note(what, measured);
  const against = (cost, base) => `${ms(cost)}, ${(cost / base).toFixed(2)} times`;
  const p99 = quantile(delays, 0.99);
  reportCount('webhooks that hang', hanging.size);
  reportCount("orders whose events reached the others' once each", delays.length);
  note('order to delivery, median', ms(quantile(delays, 0.5)));
  judge('order to delivery, p99', `under ${P99_MS} ms`, ms(p99), p99 < P99_MS);
  note("an order's CPU time with no webhook", ms(without.cpuMs));
  judge(
    '  with one',
    `${MOST_COST} times at most`,
    against(waiting.cpuMs, without.cpuMs),
    waiting.cpuMs <= MOST_COST * without.cpuMs,
  );
  note('  with its delivery too', against(delivering.cpuMs, without.cpuMs));
  note("an order's median answer with no webhook", ms(without.answerMs));
  note('  amid deliveries', against(delivering.answerMs, without.answerMs));
}
