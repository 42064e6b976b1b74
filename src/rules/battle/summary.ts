import { allOf, men, oneLine } from '../words.js';
import { tellOutcome } from './events.js';
import { waitOf } from './party/general.js';
import { phaseOf } from './round.js';
import type { Bounds, Ruleset } from './ruleset.js';
import { type Army, type BattleState, diceModeOf, isFighting } from './state.js';

function tellBounds(army: Army, { min, max, diceToRoll }: Bounds): string {
  if (max !== undefined) return min === max ? ` (exactly ${max})` : ` (${min ?? 0} to ${max})`;
  return diceToRoll && diceModeOf(army) === 'table' ? ' (on table dice)' : '';
}

export function tellArmies(armies: readonly Army[]): string {
  const told = armies.map(
    (army) => `${army.name}: ${men(army.strength)}${isFighting(army) ? '' : `, ${army.status}`}`,
  );
  return `${told.join('; ')}.`;
}

/** What comes next in a battle, or how it ended, and what is left of each army. */
export function tellSituation(
  ruleset: Ruleset,
  state: BattleState,
  awaited: readonly Army[],
): string {
  const armies = tellArmies(state.armies);
  if (state.outcome) return oneLine(`${tellOutcome(state, state.outcome)} ${armies}`);

  const phase = phaseOf(ruleset, state);
  const { heroes, gameMaster } = waitOf(ruleset, state);
  const people = awaited.map((army) => army.name + tellBounds(army, phase.bounds(state, army)));
  const waits = [
    people.length > 0 && `for ${allOf(people)} to ${phase.task}`,
    heroes.length > 0 && `for ${allOf(heroes.map(({ hero }) => hero.name))} to be ready`,
    gameMaster && `for the game master's ${gameMaster}`,
  ].filter((wait) => typeof wait === 'string');
  return oneLine(`Waiting ${allOf(waits)} in round ${state.round}. ${armies}`);
}
