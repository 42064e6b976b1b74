import { oneLine } from '../words.js';
import { battleFinished, type CommandingRole, type GameEvent, type PlayedEvent } from './events.js';
import type { Deed } from './party/party.js';
import { hasPart, phaseOf } from './round.js';
import type { Order, Ruleset } from './ruleset.js';
import type { Army, BattleState, Moment, Outcome } from './state.js';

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
  /** The deeds that its roll spent, if any, which a rewind puts back. */
  readonly deeds?: readonly Deed[];
  /** With them, the heroes' keys of the deeds that had been rolled in its phase. */
  readonly rolled?: readonly string[];
}

/** A phase's opening, and the `seq` that the next event then took. */
export interface Checkpoint {
  readonly state: BattleState;
  readonly nextSeq: number;
}

export function spentBy(orders: readonly StoodOrder[]): Deed[] {
  return orders.flatMap(({ deeds = [] }) => deeds);
}

export interface Closing extends Moment {
  readonly orders: readonly StoodOrder[];
}

export interface PlannedOrder extends Moment {
  /** As it was given: its defaults depend on its phase. */
  readonly order: Order;
}

/** The orders that an army has given ahead. */
export interface Plan {
  readonly army: string;
  readonly by: CommandingRole;
  /** Those still to come, in order. */
  readonly orders: readonly PlannedOrder[];
  /** Why it was dropped as the open phase began, if it was. */
  readonly refusal: string | null;
}

/** What no view, event or advice is made from. */
export interface Secrets {
  readonly seed: string;
  readonly sealed: readonly SealedOrder[];
  /** Release 1.0.0 stored none. */
  readonly plans?: readonly Plan[];
}

/** A battle in the middle of one command: where it stands, and what that command has added. */
export interface Play extends Required<Secrets> {
  readonly state: BattleState;
  /** How many events the log held before this command. */
  readonly version: number;
  readonly events: readonly PlayedEvent[];
  readonly openings: readonly Checkpoint[];
  readonly closings: readonly Closing[];
}

export function resume(
  state: BattleState,
  { seed, sealed, plans = [] }: Secrets,
  version = 0,
): Play {
  return { seed, sealed, plans, state, version, events: [], openings: [], closings: [] };
}

export function nextSeqOf({ version, events }: Play): number {
  return version + events.length + 1;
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

export function open(play: Play, state: BattleState, nextSeq = nextSeqOf(play)): Play {
  return { ...play, state, sealed: [], openings: [...play.openings, { state, nextSeq }] };
}

export function finish(play: Play, outcome: Outcome, note: string | null = null): Play {
  const state = { ...play.state, outcome };
  return logged({ ...play, state, sealed: [], plans: [] }, battleFinished(state, outcome, note));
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
export function sealedOrderOf(
  ruleset: Ruleset,
  { state, sealed }: Pick<Play, 'state' | 'sealed'>,
  army: Army,
): Order | null {
  if (!hasPart(ruleset, state, army)) return null;
  const phase = phaseOf(ruleset, state);
  return phase.only?.(state, army) ?? sealed.find((seal) => seal.army === army.key)?.order ?? null;
}

/** Of those, the armies that people play. */
export function awaitedPeople(...terms: Parameters<typeof awaited>): Army[] {
  return awaited(...terms).filter(({ doctrine }) => doctrine === null);
}
