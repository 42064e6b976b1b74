import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { auditLog } from '../audit.js';
import { total } from '../helpers.js';

const ALLOCATION = {
  choose: (chance, { min, max }) => ({ successes: chance.between(min, max) }),
  event: 'allocation_revealed',
  told: ({ successes }) => ({ successes }),
};

/** For each phase that awaits people on server dice: a legal order, and how the log reveals it. */
const PHASES = {
  tactics: {
    choose: (chance) => ({ bonusSuccesses: chance.between(0, 2) }),
    event: 'tactics_rolled',
    told: ({ roll }) => ({
      bonusSuccesses: roll.successes - total(roll.dice, (die) => die.successes),
    }),
  },
  valor: ALLOCATION,
  conviction: ALLOCATION,
  compassion: {
    choose(chance, { min, max }) {
      const spent = chance.between(min, max);
      const black = chance.between(0, spent);
      return { black, subtract: spent - black };
    },
    event: 'allocation_revealed',
    told: ({ black, subtract }) => ({ black, subtract }),
  },
  temperance: ALLOCATION,
  objective: { choose: () => ({}), event: 'objective_rolled', told: () => ({}) },
  attack: {
    choose: (chance, { targets }) => ({ target: chance.pick(targets) }),
    event: 'attack_rolled',
    told: ({ target }) => ({ target }),
  },
  morale: {
    choose: (chance) => ({ modifier: chance.between(0, 20) }),
    event: 'morale_rolled',
    told: ({ roll }) => ({ modifier: roll.modifier }),
  },
};

/** Half come from the game master, whose every order is logged, so one that counted twice shows. */
export function anyOrder(chance, { round, phase, awaiting }, awaited = chance.pick(awaiting)) {
  const { army, href } = awaited;
  const body = PHASES[phase].choose(chance, awaited);
  return { round, phase, army, href, body, seat: chance.pick([army, 'gm']), key: randomUUID() };
}

export function eventsOf(events, { round, phase, army }, type) {
  return events.filter(
    (event) =>
      event.type === type && event.round === round && event.phase === phase && event.army === army,
  );
}

async function auditOrder(url, table, { battle, events }, order) {
  const { round, phase, army, href, body } = order;
  const seals = eventsOf(events, order, 'order_sealed').length;
  assert.equal(seals, 1, `${href} was acknowledged once, and is sealed ${seals} times`);

  if (battle.status === 'active' && battle.round === round && battle.phase === phase) {
    const { sealedOrder } = await table.read(url, '/seat', army);
    assert.deepEqual(sealedOrder, { ...sealedOrder, ...body }, `${href} is not held as given`);
  } else {
    const { event, told } = PHASES[phase];
    const revealed = eventsOf(events, order, event).map(told);
    assert.deepEqual(revealed, [body], `${href} is not revealed once, as given`);
  }
}

/** Holds a battle at rest to all that its clients were told, and resolves to its log. */
export async function audit(url, table) {
  const record = await table.record(url);
  auditLog(record);
  if (record.battle.version <= table.battle.version) {
    assert.deepEqual(record.battle, table.battle, 'The battle is not as it was last answered');
  }
  for (const order of table.acknowledged) await auditOrder(url, table, record, order);
  return record.events;
}
