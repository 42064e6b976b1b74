import { Parser } from '@dice-roller/rpg-dice-roller';
import { SeededDice } from '../../dist/rules/dice/seeded.js';
import { rollCasualty } from '../../dist/rules/exalted/casualty.js';
import { exaltedHouseRules } from '../../dist/rules/exalted/house-rules.js';
import { AT_ONCE, compare, inParallel, judge } from './measure.js';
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
    pid: process.pid,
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

function peerRolls() {
  const [dice] = Parser.parse(NOTATION);
  return inProcess(25_000, () => dice.roll().value);
}

function posts({ pid, url }, path, body, { each = 125, unitsEach = 1 } = {}) {
  return {
    pid,
    async work() {
      await inParallel(async () => {
        for (let sent = 0; sent < each; sent++) await ask('POST', url + path, { body });
      });
      return AT_ONCE * each * unitsEach;
    },
  };
}

export const restRolls = (server) => posts(server, '/v1/exalted/rolls/casualty', CASUALTY);

export const graphqlRolls = (service) =>
  posts(service, '/graphql', { query: MUTATION, variables: { input: CASUALTY } });

export function batchRolls(service) {
  const body = { rolls: [{ casualty: CASUALTY, times: BATCH_SIZE }] };
  return posts(service, '/v1/rolls/batch', body, { each: 4, unitsEach: BATCH_SIZE });
}

export async function roll() {
  const names = ['a Casualty roll in process', `rpg-dice-roller, ${NOTATION} parsed once`];
  judge(names, await compare(ourRolls(), peerRolls()), { must: 1 / 8, aim: 1 / 20 });
}

export async function rest() {
  const result = await withService((service) =>
    withPeer('echo', (echo) => compare(restRolls(service), restRolls(echo))),
  );
  judge(['a Casualty roll over REST', 'a bare node:http JSON echo'], result, { must: 5, aim: 3 });
}

export async function graphql() {
  const result = await withService((service) => compare(graphqlRolls(service), restRolls(service)));
  judge(['a Casualty roll over GraphQL', 'the same over REST'], result, { must: 2.5, aim: 1.5 });
}

export async function batch() {
  const result = await withService((service) => compare(batchRolls(service), peerRolls()));
  const names = ['one roll in a REST batch of 1,000', 'rpg-dice-roller in process'];
  judge(names, result, { must: 2, aim: 1 });
}
