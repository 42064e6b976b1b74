// Leads Rome at Zama against the service: node examples/apollo-app/main.js [service's address] [seed]
import { randomUUID } from 'node:crypto';
import * as rx from 'rxjs';
import { createApollo } from './apollo.js';
import { CREATE_BATTLE, SUBMIT_ATTACK, SUBMIT_MORALE } from './documents.js';
import { followBattle } from './live.js';

const [baseUrl = 'http://127.0.0.1:3000', seed] = process.argv.slice(2);
const apollo = createApollo(baseUrl, process.env.WARCOUNCIL_API_KEY);

const ARMY = 'rome';
const armies = [
  {
    key: ARMY,
    name: "Scipio's legions",
    strength: 35_000,
    training: 1,
    commander: { tactics: 70, influence: 80 },
  },
  {
    key: 'carthage',
    name: "Hannibal's army",
    strength: 40_000,
    doctrine: 'MASTER',
    commander: { tactics: 85, influence: 75 },
  },
];

const { data } = await apollo.mutate({
  mutation: CREATE_BATTLE,
  variables: { input: { name: 'Zama', armies, seed } },
});
const { battle, tokens } = data.createOpenQuestBattle;
const { token } = tokens.armies.find(({ army }) => army === ARMY);
const seat = { id: battle.id, token };

/** Where a real app would show a form. */
function giveOrder({ id, round, phase }) {
  const [mutation, order] =
    phase === 'attack'
      ? [SUBMIT_ATTACK, { heroics: ['Opened lanes for the elephants'] }]
      : [SUBMIT_MORALE, { fightOn: true }];
  const at = { battleId: id, round, army: ARMY };
  return apollo.mutate({ mutation, variables: { at, order, token, idempotencyKey: randomUUID() } });
}

const updates = followBattle(apollo, seat, 0);

const telling = updates.pipe(
  rx.concatMap(({ events }) => events),
  rx.tap(({ summary }) => console.log(summary)),
  rx.takeWhile(({ type }) => type !== 'BATTLE_FINISHED', true),
);

const playing = updates.pipe(
  rx.map((update) => update.battle),
  rx.takeWhile(({ status }) => status === 'ACTIVE'),
  rx.filter(({ awaiting }) => awaiting.some(({ army }) => army === ARMY)),
  rx.distinct(({ round, phase }) => `${round}/${phase}`),
  rx.concatMap(giveOrder),
);

await rx.lastValueFrom(rx.merge(telling, playing));
