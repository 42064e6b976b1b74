import { SeededDice } from '../../dist/rules/dice/seeded.js';
import { rollCasualty } from '../../dist/rules/exalted/casualty.js';
import { exaltedHouseRules } from '../../dist/rules/exalted/house-rules.js';
import { AT_ONCE, compare, inParallel, judgeLead, noteCost } from './measure.js';
import { rollerOf } from './peers/dice-roller.js';
import { ask, withPeer, withService } from './servers.js';

const CASUALTY = { red: 3, black: 3, strength: 5000 };
const NOTATION = '7d10!!dl3dh3';
const BATCH_SIZE = 1000;

/** Every field that REST answers with. */
const MUTATION = `mutation ($input: CasualtyInput) {
  rollCasualty(input: $input) {
    dice { face color discarded explosions }
    kept subtract result capped menLost survivors summary seed
  }
}`;

function inProcess(count, rollOnce) {
  return {
    pids: [process.pid],
    work() {
      let total = 0;
      for (let made = 0; made < count; made++) total += rollOnce();
      if (!(total >= count)) throw new Error(`${count} rolls came to ${total}`);
      return count;
    },
  };
}

function ourRolls() {
  const dice = new SeededDice('bench', 'roll');
  const pool = { red: CASUALTY.red, black: CASUALTY.black, subtract: 0 };
  const ranks = { strength: CASUALTY.strength, startingStrength: CASUALTY.strength };
  const houseRules = exaltedHouseRules();
  return inProcess(500_000, () => rollCasualty(dice, pool, ranks, houseRules).result);
}

function posts({ pid, url }, path, body, each = 125) {
  return {
    pids: [pid],
    async work() {
      await inParallel(async () => {
        for (let sent = 0; sent < each; sent++) await ask('POST', url + path, { body });
      });
      return AT_ONCE * each;
    },
  };
}

export const restRolls = (server) => posts(server, '/v1/exalted/rolls/casualty', CASUALTY);

export const graphqlRolls = (service) =>
  posts(service, '/graphql', { query: MUTATION, variables: { input: CASUALTY } });

export function batchRolls(service) {
  const body = { rolls: [{ casualty: CASUALTY, times: BATCH_SIZE }] };
  return posts(service, '/v1/rolls/batch', body, 4);
}

export async function roll() {
  const [ours, peers] = await compare([ourRolls(), inProcess(25_000, rollerOf(NOTATION))]);
  noteCost('a Casualty roll in process', ours);
  noteCost(`rpg-dice-roller, ${NOTATION} parsed once`, peers);
  judgeLead(ours, peers, { limit: 5, aim: 10 });
}

export async function rest() {
  const [ours, peers, floor] = await withService((service) =>
    withPeer(['nest'], (nest) =>
      withPeer(['echo'], (echo) => compare([service, nest, echo].map(restRolls))),
    ),
  );
  noteCost('a Casualty roll over REST', ours);
  noteCost('the same from a stock Nest service', peers);
  judgeLead(ours, peers, { limit: 1.4, aim: 2 });
  noteCost('floor: a bare node:http JSON echo', floor);
}
