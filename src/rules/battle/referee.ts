import { refuseField } from '../refusal.js';
import { oneOf } from '../words.js';
import { advance } from './advance.js';
import { rewound } from './events.js';
import { battleIsOver } from './orders.js';
import { heroesAfterRewind } from './party/heroes.js';
import { careerOf, withDeeds, withHeroes } from './party/roster.js';
import { keepingWounds } from './party/wounds.js';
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
import { restored } from './start.js';
import { sidesOf } from './state.js';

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
  const deeds = opening.deeds.filter(
    ({ id, hero }) => id > (careerOf(play.state, hero).since ?? 0),
  );
  // The opening counts the deeds that an earlier rewind put back.
  const again = stood.flatMap((order) => order.rolled ?? []);
  const before = opening.progress?.rolled?.filter((key) => !again.includes(key)) ?? [];
  const rolled = [...before, ...again];
  const progress = rolled.length > 0 ? { rolled } : undefined;
  const reopened = withHeroes(
    { ...opening, deeds, progress, careers: play.state.careers },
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
  return advance(ruleset, logged(opened, rewound(state, nextSeq, putBack)));
}
