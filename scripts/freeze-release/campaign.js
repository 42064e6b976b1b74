import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough to stop the service in, so that the deadline is frozen before it is acted on. */
const TURN_SECONDS = 10;

const setup = {
  name: 'A campaign',
  seed: 'frozen',
  creationKey: 'a creation key that is no secret',
  bonuses: 'ruled',
  houseRules: { preset: 'pitched' },
  armies: ['a', 'b'].map((key) => ({
    key,
    strength: 3000,
    breakingPoint: 60,
    heroes: [{ key: `${key}-jade`, name: 'Jade' }, { key: `${key}-swan` }],
    commander: { tactics: 50, influence: 95, heroPoints: 2 },
  })),
};

/** In round 2, with a deed spent, one rolled and one waiting, an order sealed and a plan to come. */
async function inFullSwing(call, given) {
  const { battle, tokens } = await call('POST', '/v1/openquest/battles', given);
  const path = `/v1/battles/${battle.id}`;
  const give = (method, suffix, body) => call(method, path + suffix, body);
  async function grantRisk(hero) {
    const { version } = await give('POST', '/deeds', { hero, text: 'Duels', check: { skill: 60 } });
    await give('PUT', `/deeds/${version}/ruling`, { granted: true, worth: 30 });
  }

  await grantRisk('a-jade');
  for (const army of ['a', 'b']) await give('PUT', `/rounds/1/attack/${army}`, { reroll: true });
  await grantRisk('b-jade');
  await give('POST', '/deeds', { hero: 'a-swan', text: 'Scouts' });
  await give('POST', '/notes', { text: 'Rain.\nThen «snow».' });
  const rounds = [2, 3].map((round) => ({ round, attack: { heroics: [`In round ${round}`] } }));
  await give('PUT', '/armies/a/plan', { rounds });
  return { path, give, tokens };
}

async function frozen(call, { path, tokens }) {
  const { battle, events } = await call('GET', `${path}/export`);
  const asHero = { authorization: `Bearer ${tokens.heroes[0].token}` };
  return { battle, tokens, events, seat: await call('GET', `${path}/seat`, undefined, asHero) };
}

/** The same battle twice: at rest, and with a deadline running and a webhook told of all so far. */
export async function campaign(call) {
  const resting = await frozen(call, await inFullSwing(call, setup));

  const receiver = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  await once(receiver, 'listening');
  const timed = await inFullSwing(call, { ...setup, creationKey: undefined });
  const url = `http://127.0.0.1:${receiver.address().port}/hook`;
  const webhook = await timed.give('POST', '/webhooks', { url, after: 0 });
  const { version } = await timed.give('PUT', '/turn-limit', { seconds: TURN_SECONDS });
  while ((await timed.give('GET', '/webhooks')).webhooks[0].deliveredSeq < version) await sleep(20);
  receiver.close();
  return { setup, resting, timed: { ...(await frozen(call, timed)), webhook } };
}
