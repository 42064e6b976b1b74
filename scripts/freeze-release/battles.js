const GAMES = {
  exalted: {
    phases: ['tactics', 'valor', 'conviction', 'compassion', 'temperance', 'casualty', 'objective'],
    army: {
      strength: 3000,
      objective: 'Hold the «Pass»',
      bonusDice: 8,
      commander: { intelligence: 4, lore: 4, willpower: 5, virtues: { valor: 3 } },
    },
  },
  openquest: {
    phases: ['attack', 'morale'],
    army: {
      strength: 3000,
      canRetreat: false,
      specialForces: ['cavalry'],
      commander: { tactics: 20, influence: 95 },
    },
  },
};

function orderFor(phase, { min, targets }) {
  if (phase === 'attack') return { target: targets[0] };
  if (phase === 'compassion') return { black: 1 };
  return phase === 'valor' || phase === 'conviction' ? { successes: Math.max(min, 2) } : {};
}

/** Plays to a phase and has army `a` seal in it. With no phase, it plays to the end. */
async function stopIn(call, ruleset, stop, doctrine) {
  const { phases, army } = GAMES[ruleset];
  const name = [ruleset, stop ? `in ${stop}` : 'finished', doctrine && `against ${doctrine}`]
    .filter(Boolean)
    .join(' ');
  const armies = [
    { key: 'a', ...army },
    { key: 'b', ...army, doctrine },
  ];
  const created = await call('POST', `/v1/${ruleset}/battles`, {
    name,
    armies,
    seed: 'frozen',
    externalRef: ruleset,
  });
  const { tokens } = created;
  const path = `/v1/battles/${created.battle.id}`;
  const asA = { authorization: `Bearer ${tokens.armies[0].token}` };

  const firstOrder = { at: `1/${phases[0]}/a`, key: 'the first order' };
  await call(
    'PUT',
    `${path}/rounds/${firstOrder.at}`,
    {},
    { ...asA, 'idempotency-key': firstOrder.key },
  );
  let battle = await call('GET', path);
  while (battle.status === 'active' && battle.phase !== stop) {
    // The Casualty phase waits only for an army on table dice.
    if (stop === 'casualty' && battle.phase === 'temperance')
      await call('PATCH', `${path}/armies/b`, { dice: 'table' });
    const [awaiting] = battle.awaiting;
    battle = await call('PUT', awaiting.href, orderFor(battle.phase, awaiting));
  }
  if (stop && battle.status !== 'active') throw new Error(`${name} ended before its phase`);

  if (battle.awaiting.length === 2) {
    await call('PUT', battle.awaiting[0].href, orderFor(stop, battle.awaiting[0]), asA);
  }
  const { battle: stopped, events } = await call('GET', `${path}/export`);
  return {
    battle: stopped,
    tokens,
    events,
    firstOrder,
    seat: await call('GET', `${path}/seat`, undefined, asA),
  };
}

export async function battlesInEveryPhase(call) {
  const battles = [];
  for (const [ruleset, { phases }] of Object.entries(GAMES)) {
    for (const phase of [...phases, null]) battles.push(await stopIn(call, ruleset, phase));
  }
  return [...battles, await stopIn(call, 'exalted', 'conviction', 'master')];
}
