import { times } from './helpers.js';

/** Masters come up often, since only they think for long. */
export const DOCTRINES = {
  exalted: ['master', 'master', 'master', 'balanced', 'random', 'valor', 'compassion'],
  openquest: ['master', 'balanced'],
};

const KEYS = ['a', 'b', 'c', 'd'];

function exaltedArmy(chance, key) {
  return {
    key,
    strength: chance.pick([150, 400, 1000]),
    objective: `The aim of ${key}`,
    commander: {
      intelligence: chance.between(2, 5),
      lore: chance.between(1, 5),
      willpower: chance.between(1, 4),
      virtues: { valor: 3, conviction: 2, compassion: 2, temperance: 1 },
    },
  };
}

/** Low skills, and armies with nowhere to go, make battles of more than one round. */
function openQuestArmy(chance, key) {
  return {
    key,
    side: key === 'c' ? 'a' : key,
    strength: chance.between(500, 1500),
    training: chance.between(0, 1),
    fortifications: chance.happens(0.2),
    canRetreat: chance.happens(0.3),
    commander: { tactics: chance.between(10, 60), influence: chance.between(60, 95) },
  };
}

/** A battle of either game on server dice, with no doctrine. `c` is the ally of `a`. */
export function anySetup(
  chance,
  mostArmies = KEYS.length,
  ruleset = chance.pick(['exalted', 'openquest']),
) {
  const armies =
    ruleset === 'exalted'
      ? times(2, (index) => exaltedArmy(chance, KEYS[index]))
      : times(chance.between(2, mostArmies), (index) => openQuestArmy(chance, KEYS[index]));
  return { ruleset, armies, seed: String(chance.next()) };
}

export const duel = (chance) => anySetup(chance, 2);

/** Hands about a third of the armies to doctrines, and now and then all of them. */
export function setupWithDoctrines(chance) {
  const setup = anySetup(chance);
  for (const army of setup.armies) {
    if (chance.happens(0.3)) army.doctrine = chance.pick(DOCTRINES[setup.ruleset]);
  }
  return setup;
}
