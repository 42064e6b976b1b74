import { Refusal } from '../../refusal.js';
import { battleIsOver, hasLeft } from '../orders.js';
import { logged, type Play } from '../play.js';
import { tellMoment } from '../round.js';
import type { Ruleset } from '../ruleset.js';
import { type BattleState, isFighting } from '../state.js';
import { heroReady, roundMovedOn } from './events.js';
import { movedOn, waitOf } from './general.js';
import { type Author, isAble } from './party.js';
import { type Posting, postingFor } from './roster.js';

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
