import { MAX_ROUNDS } from '../limits.js';
import { itemAt } from '../lists.js';
import { Refusal } from '../refusal.js';
import { oneOf } from '../words.js';
import type { Phase, Ruleset } from './ruleset.js';
import type { Army, BattleState, Moment } from './state.js';

function phaseIndex(ruleset: Ruleset, name: string): number {
  const index = ruleset.phases.findIndex((phase) => phase.name === name);
  if (index >= 0) return index;
  const names = oneOf(ruleset.phases.map((phase) => phase.name));
  throw new Refusal('not_found', `${ruleset.title} has no "${name}" phase. Use ${names}.`);
}

export function phaseOf<State extends BattleState>(
  ruleset: Ruleset<State>,
  { phase }: Moment,
): Phase<State> {
  return itemAt(ruleset.phases, phaseIndex(ruleset, phase));
}

export function tellMoment({ round, phase }: Moment): string {
  return `the ${phase} phase of round ${round}`;
}

export function isOpen(state: BattleState, { round, phase }: Moment): boolean {
  return !state.outcome && state.round === round && state.phase === phase;
}

export function hasPart(ruleset: Ruleset, state: BattleState, army: Army): boolean {
  return !state.outcome && phaseOf(ruleset, state).armies(state).includes(army);
}

/** Numbers a battle's moments in the order that they come. */
export function stepOf(ruleset: Ruleset, { round, phase }: Moment): number {
  return (round - 1) * ruleset.phases.length + phaseIndex(ruleset, phase);
}

/** Opens the next phase in which an army has a part, or calls a draw at the round limit. */
export function nextPhase<State extends BattleState>(ruleset: Ruleset<State>, state: State): State {
  const { phases } = ruleset;
  const { round } = state;
  for (let index = phaseIndex(ruleset, state.phase) + 1; index < phases.length; index++) {
    const phase = itemAt(phases, index);
    if (phase.armies(state).length > 0) return ruleset.at(state, { round, phase: phase.name });
  }
  if (round >= MAX_ROUNDS) return { ...state, outcome: { winner: null, reason: 'round_limit' } };
  return ruleset.at(state, { round: round + 1, phase: itemAt(phases, 0).name });
}

/** Names the stream of one army's server dice in one phase. */
export function rollLabel({ round, phase }: Moment, army: string): string {
  return `${round}/${phase}/${army}`;
}

export function deedLabel(moment: Moment, army: string, hero: string, attempt = 1): string {
  return `${rollLabel(moment, army)}/deed/${hero}${attempt > 1 ? `/${attempt}` : ''}`;
}
