import { times } from './helpers.js';
import { rollsAtTable } from './model/dice.js';

/** Few, so that commands come to name those who have left, or are already there. */
export const HEROES = ['jade', 'swan', 'owl', 'fox'];

const CONDITIONS = ['fit', 'wounded', 'down'];

const CHECKS = {
  exalted: { check: { dice: 2, difficulty: 1 }, dice: 2, sides: 10 },
  openquest: { check: { skill: 50 }, dice: 1, sides: 100 },
};

/** Makes up the commands of heroes and about them. `author` is the seat that would give one. */
export function partyCommand(chance, ruleset, model) {
  // A player whose deed has come to nothing would be rid of it.
  const lost = chance.happens(0.5) && model.state.deeds.find(({ luck }) => luck < 1);
  const hero = lost ? lost.hero : chance.pick(HEROES);
  const army = model.party.armyOf(hero) ?? chance.pick(model.state.armies);
  const author = chance.pick([hero, hero, army.key, 'gm']);
  const standing = lost || (chance.happens(0.85) && chance.pick(model.state.deeds));
  const deed = standing ? standing.id : chance.between(1, model.version + 1);

  const draw = chance.between(1, 115);
  if (draw <= 45) {
    const body = { hero, text: 'A deed' };
    if (ruleset === 'openquest' && chance.happens(0.3)) body.for = 'morale';
    if (chance.happens(0.6)) {
      const { check, dice, sides } = CHECKS[ruleset];
      const isReal = rollsAtTable(army) !== chance.happens(0.1);
      body.check = isReal
        ? { ...check, faces: times(dice, () => chance.between(1, sides)) }
        : check;
    }
    return { kind: 'deed', method: 'POST', path: '/deeds', body, author };
  }
  if (draw <= 70) {
    const body = { granted: chance.happens(0.8), ...chance.pick([{}, { worth: 3 }]) };
    return { kind: 'ruleOnDeed', method: 'PUT', path: `/deeds/${deed}/ruling`, deed, body };
  }
  if (draw <= 80) {
    const own = chance.pick([standing?.hero ?? author, author]);
    return { kind: 'withdrawDeed', method: 'DELETE', path: `/deeds/${deed}`, deed, author: own };
  }
  if (draw <= 86)
    return { kind: 'note', method: 'POST', path: '/notes', body: { text: 'Rain' }, author };
  if (draw <= 92) return { kind: 'removeHero', method: 'DELETE', path: `/heroes/${hero}`, hero };
  if (draw > 100) {
    const moves = { army: chance.pick(model.state.armies).key };
    const body = chance.pick([moves, moves, ...CONDITIONS.map((condition) => ({ condition }))]);
    return { kind: 'patchHero', method: 'PATCH', path: `/heroes/${hero}`, hero, body };
  }
  const body = { key: hero, army: army.key };
  return { kind: 'addHero', method: 'POST', path: '/heroes', army: army.key, body };
}

export function readyCommand(round, hero, author) {
  return {
    kind: 'ready',
    method: 'PUT',
    path: `/rounds/${round}/ready`,
    round,
    body: { hero },
    author,
  };
}

/** Mostly from a hero who is awaited, and now and then early, late or for another. */
export function randomReady(chance, model) {
  const late = model.wait.holds.flatMap((general) => general.late);
  const hero = (chance.happens(0.8) && chance.pick(late)) || chance.pick(HEROES);
  const round = Math.max(1, model.state.round + chance.pick([0, 0, 0, 0, 0, -1, 1]));
  const author = chance.pick([hero, hero, hero, chance.pick(model.state.armies).key, 'gm']);
  return readyCommand(round, chance.pick([hero, undefined]), author);
}
