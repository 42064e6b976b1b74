import { times } from '../helpers.js';

const VIRTUES = { valor: 10, conviction: 10, compassion: 10, temperance: 10 };

/** Two Exalted armies with every number at its maximum, and no objective to end their battle. */
export function titans(doctrine, enemyDoctrine = doctrine) {
  const commander = { intelligence: 10, lore: 10, willpower: 10, virtues: VIRTUES };
  const titan = { strength: 100_000_000, bonusDice: 50, commander };
  return {
    armies: [
      { ...titan, key: 'a', doctrine },
      { ...titan, key: 'b', doctrine: enemyDoctrine },
    ],
  };
}

/** 32 OpenQuest armies, as large as they can be written, that can neither win nor leave. */
export function hosts(doctrine) {
  return {
    houseRules: { bothFail: 'indecisive', cornered: 'fights_on' },
    armies: times(32, (army) => ({
      key: `army${army}`,
      doctrine,
      strength: 100_000_000,
      fortifications: true,
      canRetreat: false,
      commander: { tactics: 0, influence: 500 },
      specialForces: times(20, (force) => `${force} `.padEnd(100, 'x')),
    })),
  };
}

/** Two Exalted armies with all the heroes that they can have, whose deeds take most room in a view. */
export function parties() {
  const heroesOf = (army) => times(12, (hero) => ({ key: `${army}${hero}` }));
  return { armies: titans(null).armies.map((army) => ({ ...army, heroes: heroesOf(army.key) })) };
}

/** An ordinary battle of a person against the master. */
export function skirmish() {
  const army = { strength: 5000, commander: { intelligence: 4, lore: 3 } };
  return {
    ruleset: 'exalted',
    seed: 'skirmish',
    armies: [
      { ...army, key: 'a' },
      { ...army, key: 'b', doctrine: 'master' },
    ],
  };
}
