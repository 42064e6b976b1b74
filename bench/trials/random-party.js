import { times } from './helpers.js';
import { rollsAtTable } from './model/dice.js';

/** Few, so that commands come to name those who have left, or are already there. */
export const HEROES = ['jade', 'swan', 'owl', 'fox'];

const CHECKS = {
  exalted: { check: { dice: 2, difficulty: 1 }, dice: 2, sides: 10 },
  openquest: { check: { skill: 50 }, dice: 1, sides: 100 },
};

/** Makes up the commands of heroes and about them. `author` is the seat that would give one. */
export function partyCommand(chance, ruleset, model) {
  const hero = chance.pick(HEROES);
  const army = model.party.armyOf(hero) ?? chance.pick(model.state.armies);
  const author = chance.pick([hero, hero, army.key, 'gm']);
  const standing = chance.happens(0.85) && chance.pick(model.state.deeds);
  const deed = standing ? standing.id : chance.between(1, model.version + 1);

  const draw = chance.between(1, 100);
  if (draw <= 45) {
    const body = { hero, text: 'A deed' };
    if (chance.happens(0.4)) {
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
  const body = { key: hero, army: army.key };
  return { kind: 'addHero', method: 'POST', path: '/heroes', army: army.key, body };
}
