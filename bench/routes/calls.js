import { times } from '../trials/helpers.js';

const heroesOf = (army, count) => times(count, (hero) => ({ key: `h${army}-${hero}` }));

/** OpenQuest armies that can neither win nor leave. A person plays one, and the rest have generals. */
export function setupOf({ armies, heroes }) {
  return {
    seed: 'routes',
    bonuses: 'ruled',
    houseRules: { bothFail: 'indecisive', cornered: 'fights_on' },
    armies: times(armies, (army) => ({
      key: `a${army}`,
      side: army % 2 ? 'odd' : 'even',
      doctrine: army === 1 ? null : 'balanced',
      strength: 50_000_000,
      fortifications: true,
      canRetreat: false,
      commander: { tactics: 0, influence: 500 },
      heroes: heroesOf(army, heroes),
    })),
  };
}

function duelOf({ heroes }) {
  const army = { strength: 5000, objective: 'Hold', commander: { intelligence: 4, lore: 3 } };
  return { armies: times(2, (n) => ({ ...army, key: `a${n}`, heroes: heroesOf(n, heroes) })) };
}

/** Calls each route that needs no battle. `call(name, values, body)` gives the answer. */
export async function callStateless(call, size) {
  const { dice, rolls } = size;
  const casualty = { red: dice / 2, black: dice / 2 - 1, strength: 5000 };
  const checks = [{ skill: 50 }, { skill: 70 }];
  const armies = setupOf(size).armies.map(({ doctrine, heroes, ...army }) => army);
  for (const name of ['live', 'ready', 'metrics', 'listBattles']) await call(name);
  for (const [roll, input] of Object.entries({ Pool: { dice }, Casualty: casualty })) {
    await call(`roll${roll}`, {}, input);
    await call(`roll${roll}ByUrl`, input);
    await call(`${roll.toLowerCase()}Odds`, input);
  }
  await call('objectiveOdds', { dice, difficulty: 5 });
  await call('rollCheck', {}, checks[0]);
  for (const name of ['rollCheckByUrl', 'checkOdds']) await call(name, checks[0]);
  for (const name of ['rollOpposed', 'opposedOdds']) await call(name, {}, { checks });
  const orders = armies.map(({ key }, n) => ({
    army: key,
    attack: { target: n % 2 ? 'a0' : 'a1' },
  }));
  await call('rollClash', {}, { armies, orders });
  await call('clashOdds', {}, { armies: armies.slice(0, 2) });
  await call('rollBatch', {}, { rolls: [{ casualty: { red: 3, black: 3 }, times: rolls }] });
  await call('exaltedForecast', {}, { ...duelOf(size), trials: 100 });
  await call('openQuestForecast', {}, { ...setupOf(size), trials: 10 });
  await call('createExaltedBattle', {}, duelOf(size));
}

/** Fights a new battle for the size's rounds, and then calls each route on it. */
export async function callOnBattle(call, size, receiver) {
  const { battle } = await call('createOpenQuestBattle', {}, setupOf(size));
  const round = size.rounds + 1;
  const at = { id: battle.id, round, phase: 'attack', army: 'a1', hero: 'h0-0' };
  const on = (name, body, values) => call(name, { ...at, ...values }, body);
  for (let past = 1; past < round; past++) {
    await on('markReady', {}, { round: past });
    const { phase } = await on('submitOrder', { target: 'a0' }, { round: past });
    if (phase === 'morale') await on('submitOrder', {}, { round: past, phase });
  }

  for (const name of ['battle', 'seat', 'advice', 'events', 'export', 'report']) await on(name);
  for (const name of ['battleEvents', 'battleUpdates', 'sequel']) await on(name);
  await on('submitOrder', { target: 'a0' });
  await on('withdrawOrder');
  await on('givePlan', { rounds: [{ round: round + 1, attack: { target: 'a0' } }] });
  const { version: deed } = await on('proposeDeed', { hero: at.hero, text: 'Scouts' });
  await on('ruleOnDeed', { granted: true }, { deed });
  await on('withdrawDeed', undefined, { deed });
  await on('patchHero', { condition: 'wounded' });
  await on('removeHero');
  await on('addHero', { key: 'late', army: 'a0' });
  await on('addNote', { text: 'Rain' });
  await on('patchArmy', { name: 'The Legion' });
  await on('addArmy', { ...setupOf(size).armies[1], key: 'relief', heroes: [] });
  await on('setTurnLimit', { seconds: 3600 });
  await on('removeTurnLimit');
  await on('replaceToken', { role: 'spectator' });
  const { id: webhook } = await on('addWebhook', { url: receiver });
  for (const name of ['webhooks', 'testWebhook', 'removeWebhook'])
    await on(name, undefined, { webhook });
  await on('rewind', { round: 1, phase: 'attack' });
  await on('concede', undefined, { army: 'a0' });
  await on('endBattle', { winner: null });
  await on('beginSequel', setupOf(size));
  for (const name of ['campaign', 'campaignReport', 'deleteBattle']) await on(name);
}
