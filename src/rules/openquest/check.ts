import type { Dice } from '../dice/dice.js';
import { itemAt } from '../lists.js';
import { figure, signed } from '../words.js';
import type { OpenQuestHouseRules } from './house-rules.js';

export const D100 = 100;

/** Best first. */
export const GRADES = ['critical', 'success', 'failure', 'fumble'] as const;
export type Grade = (typeof GRADES)[number];

export interface Check {
  readonly skill: number;
  readonly modifier: number;
  readonly target: number;
  readonly roll: number;
  readonly grade: Grade;
}

export type Criticals = Pick<OpenQuestHouseRules, 'criticals'>;

/** Rounded to nearest, half up. */
export function tenthOf(value: number): number {
  return Math.floor((value + 5) / 10);
}

export function gradeOf(roll: number, target: number, { criticals }: Criticals): Grade {
  if (roll === D100) return 'fumble';
  const double = criticals === 'doubles' && roll % 11 === 0;
  if (roll > target) return double ? 'fumble' : 'failure';
  return double || (criticals === 'tenth' && roll <= tenthOf(target)) ? 'critical' : 'success';
}

export function succeeded({ grade }: Pick<Check, 'grade'>): boolean {
  return grade === 'critical' || grade === 'success';
}

export function checkOf(
  roll: number,
  skill: number,
  modifier: number,
  houseRules: Criticals,
): Check {
  const target = skill + modifier;
  return { skill, modifier, target, roll, grade: gradeOf(roll, target, houseRules) };
}

export function rollPercentile(dice: Dice): number {
  return itemAt(dice.roll(1, D100), 0);
}

export function rollCheck(
  dice: Dice,
  skill: number,
  modifier: number,
  houseRules: Criticals,
): Check {
  return checkOf(rollPercentile(dice), skill, modifier, houseRules);
}

export function tellGrade({ grade }: Check): string {
  return grade === 'critical' ? 'a critical success' : `a ${grade}`;
}

export function tellCheckRoll(check: Check): string {
  const { skill, modifier, target, roll } = check;
  const working = modifier === 0 ? '' : ` (${skill} ${signed(modifier)})`;
  return `${roll} against ${figure(target)}%${working}: ${tellGrade(check)}`;
}

export function tellCheck(check: Check): string {
  return `Rolled ${tellCheckRoll(check)}.`;
}
