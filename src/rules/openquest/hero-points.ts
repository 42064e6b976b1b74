import { diceModeOf } from '../battle/state.js';
import type { Dice } from '../dice/dice.js';
import type { Fault } from '../refusal.js';
import { summarized, type Summarized } from '../words.js';
import type { OpenQuestArmy } from './army.js';
import { type Check, rollPercentile, succeeded, tellCheck, tellGrade } from './check.js';

export interface Rerollable {
  /** Whether to spend a hero point on a second roll, should the first fail. */
  readonly reroll: boolean;
  readonly faces: readonly number[] | null;
}

/** A percentile roll, and the next one if a hero point is ready to pay for it. */
export type Throws = readonly [first: number, spare?: number];

export interface Attempt {
  readonly check: Check;
  /** The check that failed, if a hero point was spent on this one. */
  readonly firstCheck: Check | null;
}

export function rerollFault(army: OpenQuestArmy, { reroll, faces }: Rerollable): Fault | null {
  const fault = (message: string): Fault => ({ field: 'reroll', message });
  if (!reroll) return null;
  if (faces || diceModeOf(army) === 'table') {
    return fault(
      "is for the server's dice: on real ones, roll again and send the roll that stands",
    );
  }
  return army.commander.heroPoints > 0 ? null : fault('takes a hero point, and none is left');
}

/** In a clash, the attack may have taken the point that the morale order counted on. */
export function mayReroll({ commander }: OpenQuestArmy, { reroll }: Rerollable): boolean {
  return reroll && commander.heroPoints > 0;
}

export function throwsFor(army: OpenQuestArmy, order: Rerollable, dice: Dice): Throws {
  const first = rollPercentile(dice);
  return mayReroll(army, order) ? [first, rollPercentile(dice)] : [first];
}

export function attemptOf([first, spare]: Throws, checkOn: (roll: number) => Check): Attempt {
  const check = checkOn(first);
  if (spare === undefined || succeeded(check)) return { check, firstCheck: null };
  return { check: checkOn(spare), firstCheck: check };
}

export function afterAttempt(army: OpenQuestArmy, attempt: Attempt | undefined): OpenQuestArmy {
  if (!attempt?.firstCheck) return army;
  return { ...army, commander: { ...army.commander, heroPoints: army.commander.heroPoints - 1 } };
}

/** Goes between "rolled" and the roll that stands. */
export function tellFirstCheck({ firstCheck }: Attempt): string {
  return firstCheck ? `${firstCheck.roll}, ${tellGrade(firstCheck)}, then for a hero point ` : '';
}

/** Both rolls, as an event keeps them. */
export function rollsOf({ check, firstCheck }: Attempt): CheckRolled {
  return {
    roll: summarized(check, tellCheck),
    firstRoll: firstCheck && summarized(firstCheck, tellCheck),
  };
}

export interface CheckRolled {
  readonly roll: Summarized<Check>;
  readonly firstRoll: Summarized<Check> | null;
}
