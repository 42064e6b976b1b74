import type { Checkpoint, StoodOrder } from '../rules/battle/play.js';
import { isOpen, stepOf } from '../rules/battle/round.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import type { BattleState, Moment } from '../rules/battle/state.js';
import type { PublicBattle } from './battle.js';
import type { StoredToken } from './tokens.js';

/** What a command must know besides the battle as it stands. A step numbers a phase, from 0. */
export interface HistoryNeeded {
  /** The steps whose revealed orders it needs. */
  readonly stood?: readonly number[];
  /** The step whose opening it needs. */
  readonly checkpoint?: number;
  /** Whether it needs its campaign's battles and tokens. */
  readonly campaign?: boolean;
}

/** What the store has of that. */
export interface History {
  readonly stood: ReadonlyMap<number, readonly StoodOrder[]>;
  readonly checkpoint: Checkpoint | null;
  /** The campaign's battles, oldest first. */
  readonly battles: readonly PublicBattle[];
  readonly tokens: readonly StoredToken[];
}

export const NO_HISTORY: History = { stood: new Map(), checkpoint: null, battles: [], tokens: [] };

/** The steps of those moments that may have been revealed. */
export function pastSteps(
  ruleset: Ruleset,
  state: BattleState,
  moments: readonly Moment[],
): number[] {
  // A round still to come may be too large a number for the store.
  const past = moments.filter((moment) => moment.round <= state.round && !isOpen(state, moment));
  return past.map((moment) => stepOf(ruleset, moment));
}

/** The orders that stood in a phase, or null if it has not been revealed. */
export function stoodAt(
  ruleset: Ruleset,
  { stood }: History,
  moment: Moment,
): readonly StoodOrder[] | null {
  return stood.get(stepOf(ruleset, moment)) ?? null;
}
