import type { Dice } from '../dice/dice.js';
import { SeededDice } from '../dice/seeded.js';
import { rollFaces } from '../dice/table.js';
import { oneLine } from '../words.js';
import { battleFinished, type CommandingRole, type GameEvent, type PlayedEvent } from './events.js';
import { nextPhase, phaseOf, rollLabel } from './round.js';
import type { Move, Order, Ruleset } from './ruleset.js';
import { type Army, type BattleState, diceModeOf, type Moment, type Outcome } from './state.js';

export interface SealedOrder {
  readonly army: string;
  readonly by: CommandingRole | 'doctrine';
  readonly order: Order;
}

/** An order that was revealed, with the defaults of its moment, by which a retry is recognised. */
export interface StoodOrder {
  readonly army: string;
  readonly order: Order;
  readonly defaults: Order;
}

export interface Opening {
  readonly state: BattleState;
  /** How many of this play's events came before it. */
  readonly afterEvents: number;
}

export interface Closing extends Moment {
  readonly orders: readonly StoodOrder[];
}

/** A battle in the middle of one command: where it stands, and what that command has added. */
export interface Play {
  readonly state: BattleState;
  readonly seed: string;
  readonly sealed: readonly SealedOrder[];
  readonly events: readonly PlayedEvent[];
  readonly openings: readonly Opening[];
  readonly closings: readonly Closing[];
}

export function resume(state: BattleState, seed: string, sealed: readonly SealedOrder[]): Play {
  return { state, seed, sealed, events: [], openings: [], closings: [] };
}

export function logged(play: Play, ...events: readonly GameEvent[]): Play {
  const { round, phase } = play.state;
  const played = events.map((event) => ({
    round,
    phase,
    ...event,
    summary: oneLine(event.summary),
  }));
  return { ...play, events: [...play.events, ...played] };
}

export function open(play: Play, state: BattleState): Play {
  const opening = { state, afterEvents: play.events.length };
  return { ...play, state, sealed: [], openings: [...play.openings, opening] };
}

export function finish(play: Play, outcome: Outcome, note: string | null = null): Play {
  const state = { ...play.state, outcome };
  return logged({ ...play, state, sealed: [] }, battleFinished(state, outcome, note));
}

/** The armies that have yet to seal, given only who has. */
export function awaited(
  ruleset: Ruleset,
  state: BattleState,
  sealed: readonly Pick<SealedOrder, 'army'>[],
): Army[] {
  if (state.outcome) return [];
  const phase = phaseOf(ruleset, state);
  return phase
    .armies(state)
    .filter((army) => !sealed.some((seal) => seal.army === army.key) && !phase.only?.(state, army));
}

/** The order that would stand if the open phase were revealed now. */
export function standingOrder(
  ruleset: Ruleset,
  { state, sealed }: Pick<Play, 'state' | 'sealed'>,
  army: Army,
): Order | null {
  const phase = phaseOf(ruleset, state);
  if (state.outcome || !phase.armies(state).includes(army)) return null;
  return phase.only?.(state, army) ?? sealed.find((seal) => seal.army === army.key)?.order ?? null;
}

function moveOf(ruleset: Ruleset, play: Play, army: Army): Move {
  const { state, seed } = play;
  const order = standingOrder(ruleset, play, army);
  if (!order) throw new Error(`A phase was revealed before ${army.key} had sealed`);
  const roller = (dice: Dice): unknown => phaseOf(ruleset, state).roll(state, army, order, dice);
  const roll =
    diceModeOf(army) === 'table'
      ? rollFaces(order.faces ?? [], 'faces', roller)
      : roller(new SeededDice(seed, rollLabel(state, army.key)));
  return { army, order, roll };
}

function reveal(ruleset: Ruleset, play: Play): Play {
  const { state } = play;
  const phase = phaseOf(ruleset, state);
  const moves = phase.armies(state).map((army) => moveOf(ruleset, play, army));
  const resolved = phase.resolve(state, moves);
  const orders = moves.map(({ army, order }) => ({
    army: army.key,
    order,
    defaults: phase.defaults(state, army),
  }));
  const revealed = {
    ...logged(play, ...phase.report(state, moves, resolved)),
    closings: [...play.closings, { round: state.round, phase: state.phase, orders }],
  };
  const next = resolved.outcome ? resolved : nextPhase(ruleset, resolved);
  return next.outcome ? finish({ ...revealed, state: next }, next.outcome) : open(revealed, next);
}

/** Reveals phase after phase, until an army is awaited or the battle is over. */
export function advance(ruleset: Ruleset, play: Play): Play {
  let current = play;
  while (!current.state.outcome && awaited(ruleset, current.state, current.sealed).length === 0) {
    current = reveal(ruleset, current);
  }
  return current;
}
