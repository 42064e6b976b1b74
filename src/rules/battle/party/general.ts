import type { Ruleset } from '../ruleset.js';
import { type Army, type BattleState, isFighting } from '../state.js';
import { isAble } from './party.js';
import { heroesOf, type Posting } from './roster.js';

/** What the armies with a doctrine are waiting for, before they give the round's first order. */
export interface Wait {
  /** The armies that hold their orders. */
  readonly generals: readonly Army[];
  /** Those who have yet to be ready. */
  readonly heroes: readonly Posting[];
  /** What a general lacks, where that is all that it lacks. */
  readonly gameMaster: 'ruling' | 'word' | null;
}

const NO_WAIT: Wait = { generals: [], heroes: [], gameMaster: null };

const generalsOf = ({ armies }: BattleState): Army[] =>
  armies.filter((army) => isFighting(army) && army.doctrine !== null);

/** The heroes that a general waits for each round. */
export function partyOf(state: BattleState): Posting[] {
  return heroesOf({ armies: generalsOf(state) }).filter(({ hero }) => isAble(hero));
}

export function waitOf({ deeds }: Ruleset, state: BattleState): Wait {
  const { outcome, phase, armies, progress } = state;
  if (outcome || phase !== deeds.phase || progress?.movedOn) return NO_WAIT;
  if (armies.every(({ heroes }) => heroes.length === 0)) return NO_WAIT;

  const [generals, party] = [generalsOf(state), partyOf(state)];
  // A battle that has heroes never runs on by itself.
  if (party.length === 0 && generals.length === armies.filter(isFighting).length) {
    return { generals, heroes: [], gameMaster: 'word' };
  }
  const heroes = party.filter(({ hero }) => !progress?.ready?.includes(hero.key));
  const unruled = party.filter(({ hero }) =>
    state.deeds.some((deed) => deed.hero === hero.key && deed.status === 'proposed'),
  );
  const has = (postings: readonly Posting[], general: Army): boolean =>
    postings.some(({ army }) => army === general);
  const held = generals.filter((general) => has(heroes, general) || has(unruled, general));
  const gameMaster = held.some((general) => !has(heroes, general)) ? 'ruling' : null;
  return { generals: held, heroes, gameMaster };
}

/** A state in which no general waits any longer. Deeds that have no ruling stay proposed. */
export function movedOn(state: BattleState): BattleState {
  return { ...state, progress: { ...state.progress, movedOn: true } };
}
