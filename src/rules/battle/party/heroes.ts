import { MAX_HEROES } from '../../limits.js';
import { refuseField } from '../../refusal.js';
import { battleIsOver } from '../orders.js';
import { logged, nextSeqOf, type Play } from '../play.js';
import type { Ruleset } from '../ruleset.js';
import { amend } from '../seals.js';
import { armyOf } from '../state.js';
import { heroJoined, heroRemoved, noteAdded } from './events.js';
import type { Author, Hero } from './party.js';
import { heroesOf, heroOf, repeatsHero, withCareer, withHeroes } from './roster.js';

export function addHero(play: Play, key: string, hero: Hero): Play {
  const { state } = play;
  const army = armyOf(state, key);
  if (state.outcome) throw battleIsOver();
  if (heroesOf(state).some((other) => other.hero.key === hero.key)) {
    throw refuseField('invalid_input', 'key', repeatsHero(hero.key));
  }
  if (army.heroes.length >= MAX_HEROES) {
    const message = `already has ${MAX_HEROES} heroes, which is the most: remove one first`;
    throw refuseField('invalid_input', 'army', message);
  }
  const joined = withHeroes(state, (each) =>
    each === army ? [...army.heroes, hero] : each.heroes,
  );
  return logged(
    { ...play, state: withCareer(joined, { hero: hero.key, since: nextSeqOf(play) }) },
    heroJoined({ hero, army }),
  );
}

export function removeHero(ruleset: Ruleset, play: Play, key: string): Play {
  const posting = heroOf(play.state, key);
  const state = withHeroes(play.state, ({ heroes }) => heroes.filter((hero) => hero.key !== key));
  const { play: amended, unsealed } = amend(ruleset, play, state);
  return logged(amended, heroRemoved(posting, unsealed));
}

export function addNote(play: Play, author: Author, text: string): Play {
  return logged(play, noteAdded(play.state, author, text));
}
