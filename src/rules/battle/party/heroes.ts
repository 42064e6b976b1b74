import { MAX_HEROES } from '../../limits.js';
import { Refusal, refuseField } from '../../refusal.js';
import { battleIsOver } from '../orders.js';
import { logged, nextSeqOf, type Play } from '../play.js';
import type { Ruleset } from '../ruleset.js';
import { amend } from '../seals.js';
import { type Army, armyOf, type BattleState } from '../state.js';
import { heroChanged, heroHurt, heroJoined, heroRemoved, noteAdded } from './events.js';
import {
  type Author,
  conditionAfter,
  type Deed,
  type DeedResult,
  type Hero,
  type Wound,
} from './party.js';
import {
  careerOf,
  heroesOf,
  heroOf,
  repeatsHero,
  withCareer,
  withHero,
  withHeroes,
  withNewcomers,
} from './roster.js';

export interface HeroPatch extends Partial<Pick<Hero, 'name' | 'condition'>> {
  readonly army?: string;
  readonly note?: string;
}

function checkRoomIn({ heroes }: Army): void {
  if (heroes.length < MAX_HEROES) return;
  const message = `already has ${MAX_HEROES} heroes, which is the most: remove one first`;
  throw refuseField('invalid_input', 'army', message);
}

export function addHero(play: Play, key: string, hero: Hero): Play {
  const { state } = play;
  const army = armyOf(state, key);
  if (state.outcome) throw battleIsOver();
  if (heroesOf(state).some((other) => other.hero.key === hero.key)) {
    throw refuseField('invalid_input', 'key', repeatsHero(hero.key));
  }
  checkRoomIn(army);
  const joined = withNewcomers(withHero(state, hero, key), [hero], nextSeqOf(play));
  return logged({ ...play, state: joined }, heroJoined({ hero, army }));
}

/** A hero who moves to another army leaves its deed behind. */
export function patchHero(ruleset: Ruleset, play: Play, key: string, patch: HeroPatch): Play {
  const before = heroOf(play.state, key);
  const { army: armyKey = before.army.key, note = null, ...fields } = patch;
  const [hero, army] = [{ ...before.hero, ...fields }, armyOf(play.state, armyKey)];
  const moves = army !== before.army;
  if (moves) checkRoomIn(army);

  const career = careerOf(play.state, key);
  const former = career.formerArmies?.filter((other) => other !== before.army.key) ?? [];
  const state = withCareer(withHero(play.state, hero, army.key), {
    ...career,
    ...(fields.condition && { wounds: [] }),
    ...(moves && { formerArmies: [...former, before.army.key] }),
  });
  const { play: amended, unsealed } = amend(ruleset, play, state);
  return logged(amended, heroChanged(before, { hero, army }, { note, unsealed }));
}

/** The heroes that an army has after a rewind to `opening`. Those of an army that goes return to their last. */
export function heroesAfterRewind(
  state: BattleState,
  opening: BattleState,
  { key, name }: Army,
): Hero[] {
  const remains = (army: string): boolean => opening.armies.some((other) => other.key === army);
  const heroes = heroesOf(state).flatMap(({ hero, army }) => {
    const served = [...(careerOf(state, hero.key).formerArmies ?? []), army.key];
    return served.findLast(remains) === key ? hero : [];
  });
  if (heroes.length <= MAX_HEROES) return heroes;
  const detail = `This would leave ${name} with ${heroes.length} heroes, counting those who go back to it, and ${MAX_HEROES} is the most. Move or remove some first.`;
  throw new Refusal('invalid_input', detail);
}

export function removeHero(ruleset: Ruleset, play: Play, key: string): Play {
  const posting = heroOf(play.state, key);
  const state = withHeroes(play.state, ({ heroes }) => heroes.filter((hero) => hero.key !== key));
  // A newcomer under this key must say for itself that it is ready.
  const ready = state.progress?.ready?.filter((other) => other !== key);
  const progress = state.progress && { ...state.progress, ready };
  const { play: amended, unsealed } = amend(ruleset, play, { ...state, progress });
  return logged(amended, heroRemoved(posting, unsealed));
}

export function addNote(play: Play, author: Author, text: string): Play {
  return logged(play, noteAdded(play.state, author, text));
}

/** Hurts the hero of a deed that has just been rolled, if the stakes and the roll say so. */
export function afterRisk(play: Play, deed: Deed, result: DeedResult): Play {
  const { state } = play;
  const { hero, army } = heroOf(state, deed.hero);
  const condition = conditionAfter(hero.condition, result);
  if (state.stakes !== 'perilous' || condition === hero.condition) return play;

  const career = careerOf(state, hero.key);
  const wound = { seq: nextSeqOf(play), deed: deed.id, from: hero.condition, to: condition };
  const hurt = { ...hero, condition };
  const wounded = withCareer(withHero(state, hurt, army.key), {
    ...career,
    wounds: [...(career.wounds ?? []), wound],
  });
  return logged({ ...play, state: wounded }, heroHurt({ hero: hurt, army }, deed));
}

/** A state without the wounds that no longer `stand`. */
export function keepingWounds(state: BattleState, stands: (wound: Wound) => boolean): BattleState {
  return heroesOf(state).reduce((current, { hero, army }) => {
    const career = careerOf(state, hero.key);
    const [first] = career.wounds ?? [];
    if (!first) return current;
    const wounds = career.wounds?.filter(stands);
    const condition = wounds?.at(-1)?.to ?? first.from;
    return withCareer(withHero(current, { ...hero, condition }, army.key), { ...career, wounds });
  }, state);
}
