import { Refusal } from '../../refusal.js';
import { battleIsOver, hasLeft } from '../orders.js';
import { logged, type Play } from '../play.js';
import { tellMoment } from '../round.js';
import type { Ruleset } from '../ruleset.js';
import { type Army, type BattleState, isFighting } from '../state.js';
import { heroReady, roundMovedOn } from './events.js';
import { type Author, isAble } from './party.js';
import { heroesOf, type Posting, postingFor } from './roster.js';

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

/** False for a round whose wait is over. */
function isWaitOpen({ deeds }: Ruleset, state: BattleState, round: number): boolean {
  if (round < state.round) return false;
  if (state.outcome) throw battleIsOver();
  if (round === state.round) return state.phase === deeds.phase && !state.progress?.movedOn;
  const detail = `It is too early for round ${round}. The battle is in ${tellMoment(state)}.`;
  throw new Refusal('phase_not_open', detail);
}

function checkInParty({ hero, army }: Posting): void {
  if (!isFighting(army)) throw hasLeft(army);
  if (!isAble(hero)) throw new Refusal('not_awaited', `${hero.name} is down, and is not awaited.`);
  if (army.doctrine !== null) return;
  const detail = `A person commands ${army.name}, and decides how long to wait for ${hero.name}.`;
  throw new Refusal('not_awaited', detail);
}

/** Says that a hero has done all that it will this round. The game master may say it of them all. */
export function markReady(
  ruleset: Ruleset,
  play: Play,
  author: Author,
  round: number,
  key?: string,
): Play {
  const { state } = play;
  if (author.role === 'gm' && key === undefined) {
    const waits = isWaitOpen(ruleset, state, round) && waitOf(ruleset, state).generals.length > 0;
    return waits ? logged({ ...play, state: movedOn(state) }, roundMovedOn(round)) : play;
  }
  const posting = postingFor(state, author, key);
  const isDue = isWaitOpen(ruleset, state, round);
  if (round === state.round) checkInParty(posting);
  const { ready = [] } = state.progress ?? {};
  if (!isDue || ready.includes(posting.hero.key)) return play;
  const progress = { ...state.progress, ready: [...ready, posting.hero.key] };
  return logged({ ...play, state: { ...state, progress } }, heroReady(posting, round));
}
