import fc from 'fast-check';
import { stream } from '../../src/rules/dice/seeded.js';
import { exalted } from '../../src/rules/exalted/ruleset.js';
import { openQuest } from '../../src/rules/openquest/ruleset.js';
import { Battle } from './rules.js';

const int = (min, max) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 3 });

// Most are also the names of properties that every object has.
const KEYS = ['__proto__', 'constructor', 'toString', 'length', 'hasOwnProperty', '0', 'legion'];

const text = (length) =>
  fc.oneof(fc.string({ minLength: 1, unit: 'binary' }), fc.constant('🐘\n'.repeat(length / 3)));

const anyArmy = {
  key: fc.constantFrom(...KEYS),
  name: text(100),
  strength: fc.oneof(int(1, 30), int(31, 5000), int(1, 100_000_000)),
};

const armies = (fields, maxLength) =>
  fc.uniqueArray(fc.record({ ...anyArmy, ...fields }), {
    selector: ({ key }) => key,
    minLength: 2,
    maxLength,
  });

const VIRTUES = ['valor', 'conviction', 'compassion', 'temperance'];

const exaltedSetups = fc.record({
  armies: armies(
    {
      objective: maybe(text(500)),
      bonusDice: int(-3, 5),
      commander: fc.record({
        intelligence: int(1, 10),
        lore: int(0, 10),
        willpower: maybe(int(0, 3)),
        virtues: maybe(fc.record(Object.fromEntries(VIRTUES.map((name) => [name, int(1, 10)])))),
      }),
    },
    2,
  ),
  houseRules: fc.record({
    explode: fc.constantFrom('after_discards', 'before_discards'),
    breakingPoint: fc.constantFrom(100, 100, 25, 1),
    percentOf: fc.constantFrom('current', 'starting', 'average'),
    leastLoss: fc.constantFrom('tens', 'one'),
    overcome: fc.constantFrom('meet', 'exceed'),
    objectiveBotch: fc.constantFrom('no_progress', 'lose_progress'),
    objectiveEndsBattle: fc.constantFrom(true, true, true, false),
    sizeBonus: fc.constantFrom('none', 'die_per_doubling'),
  }),
});

const openQuestSetups = fc.record({
  armies: armies(
    {
      side: fc.constantFrom(...KEYS.slice(0, 3)),
      equipment: int(-1, 1),
      training: int(-1, 1),
      specialForces: fc.array(fc.oneof(fc.constantFrom(...KEYS), text(100)), { maxLength: 2 }),
      defensivePosition: fc.boolean(),
      fortifications: fc.boolean(),
      canRetreat: fc.boolean(),
      commander: fc.record({
        tactics: int(0, 130),
        influence: int(0, 130),
        performance: maybe(int(0, 500)),
      }),
    },
    6,
  ).filter((all) => all.some(({ side }) => side !== all[0].side)),
  houseRules: fc.record({
    preset: fc.constantFrom('as_written', 'pitched'),
    criticals: fc.constantFrom('tenth', 'doubles'),
    casualties: fc.constantFrom('each_success', 'winner_only'),
    bothFail: fc.constantFrom('lower_roll_wins', 'indecisive'),
    cornered: fc.constantFrom('surrenders', 'fights_on'),
  }),
});

/** A legal order, chosen at random from what the battle's public state allows. */
function randomOrder(battle, key, random) {
  const between = (min, max) => min + Math.floor(random() * (max - min + 1));
  const pick = (items) => items[between(0, items.length - 1)];
  const { min, max, targets } = battle.bounds(key);
  const { willpower, channels } = battle.army(key).commander;

  switch (battle.state.phase) {
    case 'tactics': {
      const open = VIRTUES.filter((virtue) => willpower !== 0 && channels?.[virtue] > 0);
      return { channel: pick([null, ...open]), bonusSuccesses: between(0, 1) };
    }
    case 'compassion': {
      const total = between(min, max);
      const black = between(0, total);
      return { black, subtract: total - black };
    }
    case 'objective':
      return random() < 0.1 ? { designate: 'Take the ford' } : {};
    case 'attack':
      return { target: pick(targets), heroics: pick([[], ['A ruse']]) };
    case 'morale':
      return { fightOn: random() < 0.8, modifier: between(-25, 25) };
    default:
      return { successes: between(min, max) };
  }
}

/** Plays random legal orders on server dice until nobody is awaited. */
export function playOut({ ruleset, setup, seed }, betweenOrders = () => {}) {
  const battle = new Battle(ruleset, setup, seed);
  const random = stream(seed, 'orders');
  for (let [key] = battle.awaited; key !== undefined; [key] = battle.awaited) {
    battle.seal(key, randomOrder(battle, key, random));
    betweenOrders(battle);
  }
  return battle;
}

const games = (ruleset, setup) =>
  fc.record({ setup, seed: fc.nat().map(String) }).map((game) => ({ ruleset, ...game }));

export const exaltedGames = games(exalted, exaltedSetups);
export const openQuestGames = games(openQuest, openQuestSetups);
