import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Chance } from './chance.js';
import { bodyOf, reportCount, shareOut, total, until } from './helpers.js';
import { auditCampaign, newCampaigners } from './load/campaigner.js';
import { audit, eventsOf } from './load/orders.js';
import { newPlayers, newWaiters } from './load/player.js';
import { ALLOW_LOOPBACK, Receiver } from './load/receiver.js';
import { auditTimeouts } from './load/timeouts.js';

export const sizes = { full: 100, small: 3 };

const hasMaster = ({ battle }) => battle.armies.some(({ doctrine }) => doctrine === 'master');

/** Plays for a random number of answers and a few milliseconds more, then kills the service. */
async function playAndKill(service, players, chance) {
  let answersLeft = chance.between(50, 400);
  let killed = false;

  async function play(player) {
    while (!killed) {
      const reply = await player.move(service.url).catch((error) => assert(killed, error));
      if (reply) bodyOf(reply);
      answersLeft--;
    }
  }
  async function kill() {
    await until(() => answersLeft <= 0, 'play to go on');
    await sleep(chance.between(0, 20));
    killed = true;
    await service.stop('SIGKILL');
  }
  await Promise.all([kill(), ...players.map(play)]);
}

/** Kills the service under load, again and again, and audits what each new process finds. */
export async function run({ serve, seed, size }) {
  const chance = new Chance(seed);
  const receiver = await Receiver.start();
  const players = newPlayers(seed, receiver);
  const waiters = newWaiters(seed, receiver);
  const campaigners = newCampaigners();
  const all = [...players, ...waiters, ...campaigners];
  const cutOff = { campaigns: 0, orders: 0, stored: 0, beforeMaster: 0 };
  let service = await serve(ALLOW_LOOPBACK);

  for (let kill = 0; kill < size; kill++) {
    const firstOpen = players.map(({ tables }) => Math.max(0, tables.length - 1));
    await playAndKill(service, all, chance);
    cutOff.campaigns += campaigners.filter(({ isPlaying }) => isPlaying).length;
    service = await serve(ALLOW_LOOPBACK);

    // Before any retry, which could put back what was lost.
    await shareOut([...players.keys()], async (index) => {
      const { tables, table, unanswered } = players[index];
      let events;
      for (const played of tables.slice(firstOpen[index]))
        events = await audit(service.url, played);
      if (!unanswered || table.acknowledged.includes(unanswered)) return;
      cutOff.orders++;
      if (eventsOf(events, unanswered, 'order_sealed').length > 0) cutOff.stored++;
      if (hasMaster(table)) cutOff.beforeMaster++;
    });
  }

  await shareOut(all, async (player) => {
    while (player.isPlaying) bodyOf(await player.move(service.url));
  });
  const tables = players.flatMap((player) => player.tables);
  await shareOut(tables, async (table) => {
    const events = await audit(service.url, table);
    // Doctrines fight some to their end as they are created.
    if (table.acknowledged.length > 0) await receiver.audit(table, events);
  });
  const timedOut = waiters.flatMap((waiter) => waiter.tables);
  await shareOut(timedOut, async (table) => {
    const { events, timeouts } = await auditTimeouts(service.url, table);
    assert(timeouts.length > 0, `${table.path} lost its deadline`);
    await receiver.audit(table, events);
  });
  receiver.stop();
  const campaigns = campaigners.flatMap((campaigner) => campaigner.campaigns);
  await shareOut([...campaigns.entries()], ([index, campaign]) =>
    auditCampaign(service.url, campaign, campaigns.at(index - 1)),
  );

  reportCount('kills', size, 0);
  reportCount(
    'orders acknowledged, each there once',
    total(tables, (table) => table.acknowledged.length),
  );
  reportCount('orders cut off by a kill, and retried', cutOff.orders);
  reportCount('  in a battle with a master', cutOff.beforeMaster);
  reportCount('  already stored', cutOff.stored, 0);
  reportCount('battles played to their end', tables.length);
  reportCount('battles that timed out, with no order given twice', timedOut.length);
  reportCount('campaigns in which each token has just its own seat', campaigns.length, 2);
  reportCount('  sequels and new tokens cut off by a kill, and retried', cutOff.campaigns);
  reportCount('events sent to webhooks, in order and with no gap', receiver.eventCount);
  reportCount('  letters repeated after a kill', receiver.repeats, 0);
}
