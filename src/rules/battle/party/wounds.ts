import { logged, nextSeqOf, type Play } from '../play.js';
import type { BattleState } from '../state.js';
import { heroHurt } from './events.js';
import { conditionAfter, type Deed, type DeedResult, type Wound } from './party.js';
import { careerOf, heroesOf, heroOf, withCareer, withHero } from './roster.js';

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
