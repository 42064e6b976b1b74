import { refuseField } from '../refusal.js';
import { oneOf } from '../words.js';
import { advance } from './advance.js';
import { rewound } from './events.js';
import { battleIsOver } from './orders.js';
import { type Checkpoint, finish, logged, open, type Play } from './play.js';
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

export function rewind(ruleset: Ruleset, play: Play, checkpoint: Checkpoint): Play {
  const { nextSeq } = checkpoint;
  const state = restored(ruleset, checkpoint.state);
  return advance(ruleset, logged(open(play, state, nextSeq), rewound(state, nextSeq)));
}
