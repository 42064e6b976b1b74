import { MAX_ARMIES } from '../limits.js';
import { itemAt } from '../lists.js';
import { Refusal, refuseField } from '../refusal.js';
import { oneOf } from '../words.js';
import { advance } from './advance.js';
import { armyJoined, rewound } from './events.js';
import { battleIsOver } from './orders.js';
import { heroesAfterRewind, keepingWounds } from './party/heroes.js';
import {
  heroesOf,
  heroOf,
  joinedAt,
  withDeeds,
  withHeroes,
  withNewcomers,
} from './party/roster.js';
import {
  type Checkpoint,
  finish,
  logged,
  nextSeqOf,
  open,
  type Play,
  spentBy,
  type StoodOrder,
} from './play.js';
import type { Ruleset } from './ruleset.js';
import { checkRecruit, restored } from './start.js';
import { type Army, type ArmySetup, sidesOf } from './state.js';

/** Brings an army onto the field. It has a part in the open phase if the phase gives it one. */
export function addArmy(ruleset: Ruleset, play: Play, setup: ArmySetup): Play {
  const { state } = play;
  if (state.outcome) throw battleIsOver();
  if (state.armies.length >= MAX_ARMIES) {
    throw new Refusal('invalid_input', `This battle has ${MAX_ARMIES} armies, which is the most.`);
  }
  const armies = ruleset.muster([...state.armies, setup], state.houseRules);
  const army: Army = itemAt(armies, state.armies.length);
  checkRecruit(ruleset, state.armies, army);
  const joined = withNewcomers({ ...state, armies }, army.heroes, nextSeqOf(play));
  return logged({ ...play, state: joined }, armyJoined(state, army));
}

export function endByRuling(play: Play, winner: string | null, note: string | null): Play {
  const { armies, outcome } = play.state;
  if (outcome?.reason === 'ruling' && outcome.winner === winner) return play;
  if (outcome) throw battleIsOver();

  const sides = sidesOf(armies);
  if (winner !== null && !sides.includes(winner)) {
    const message = `must be a side of this battle (${oneOf(sides)}), or null for a draw`;
    throw refuseField('illegal_order', 'winner', message);
  }
  return finish(play, { winner, reason: 'ruling' }, note);
}

/** `stood` are the orders of the phase gone back to, if it was revealed. */
export function rewind(
  ruleset: Ruleset,
  play: Play,
  checkpoint: Checkpoint,
  stood: readonly StoodOrder[] = [],
): Play {
  const { nextSeq } = checkpoint;
  const spent = spentBy(stood);
  const opening = restored(ruleset, withDeeds(restored(ruleset, checkpoint.state), ...spent));
  const deeds = opening.deeds.filter(({ id, hero }) => id > joinedAt(play.state, hero));
  const deedsSpent = opening.deedsSpent?.filter(([hero]) => joinedAt(play.state, hero) < nextSeq);
  // The opening counts the deeds that an earlier rewind put back.
  const again = stood.flatMap((order) => order.rolled ?? []);
  const before = opening.progress?.rolled?.filter((key) => !again.includes(key)) ?? [];
  const rolled = [...before, ...again];
  const progress = rolled.length > 0 ? { rolled } : undefined;
  const reopened = withHeroes(
    { ...opening, deeds, deedsSpent, progress, careers: play.state.careers },
    (army) => heroesAfterRewind(play.state, opening, army),
  );
  const putBack = reopened.deeds
    .map(({ id }) => id)
    .filter((id) => spent.some((deed) => deed.id === id));
  const state = keepingWounds(reopened, ({ seq, deed }) => seq < nextSeq || putBack.includes(deed));
  // Deeds that are put back belong to the new opening, so their events must come before it.
  const opened = open(
    { ...play, plans: [] },
    state,
    putBack.length > 0 ? nextSeqOf(play) : nextSeq,
  );
  const returned = heroesOf(state).filter(
    ({ hero, army }) => heroOf(play.state, hero.key).army.key !== army.key,
  );
  return advance(ruleset, logged(opened, rewound(state, nextSeq, putBack, returned)));
}
