import { LRUCache } from 'lru-cache';
import { hasReachedBreakingPoint } from '../../battle/breaking-point.js';
import { clamped } from '../../limits.js';
import type { OpenQuestArmy, OpenQuestState } from '../army.js';
import { D100, GRADES } from '../check.js';
import { casualtiesInflicted } from '../engagements.js';
import type { OpenQuestHouseRules } from '../house-rules.js';
import { moralePhase, afterMorale } from '../morale.js';
import {
  type GradeWays,
  gradeWays,
  OPPOSED_WAYS,
  type OpposedCase,
  opposedCases,
} from '../odds/check.js';
import { isMaster } from '../opposed.js';

export interface Fighter {
  readonly army: OpenQuestArmy;
  readonly modifier: number;
  readonly nerve: number;
}

/** Of each army's men, from 0 to 1. */
export interface Shares {
  readonly attacker: number;
  readonly defender: number;
}

/** Beyond these, no roll's grade changes. */
const TARGETS = { min: 0, max: 10 * D100 };

/** The same pairs of checks come up round after round. */
const knownCases = new LRUCache<number, readonly OpposedCase[]>({ max: 8192 });

function checkKey({ army, modifier }: Fighter): number {
  const skill = army.commander.tactics;
  const target = skill + modifier;
  return 2 * clamped(target, TARGETS) + Number(isMaster({ skill, target }));
}

function casesOf(one: Fighter, other: Fighter, rules: OpenQuestHouseRules): readonly OpposedCase[] {
  const rulesKey =
    2 * Number(rules.criticals === 'tenth') + Number(rules.bothFail === 'indecisive');
  const key = (checkKey(one) * 2048 + checkKey(other)) * 4 + rulesKey;
  let cases = knownCases.get(key);
  if (cases) return cases;
  const first = { skill: one.army.commander.tactics, modifier: one.modifier };
  const second = { skill: other.army.commander.tactics, modifier: other.modifier };
  knownCases.set(key, (cases = opposedCases(first, second, rules)));
  return cases;
}

/** By criticals, and then by skill. */
const knownWays = { tenth: [] as GradeWays[], doubles: [] as GradeWays[] };

/** The mean share of a beaten army that still fights after its morale check. */
export function nerveOf(state: OpenQuestState, army: OpenQuestArmy): number {
  const { houseRules } = state;
  const { skill, fightOn } = moralePhase.defaults(state, army);
  const target = army.commander[skill] ?? 0;
  const ways = (knownWays[houseRules.criticals][target] ??= gradeWays(target, houseRules));
  let men = 0;
  for (const grade of GRADES) {
    const { status, strength } = afterMorale(army, grade, fightOn, houseRules);
    if (status === 'fighting') men += ways[grade] * strength;
  }
  return men / (D100 * army.strength);
}

function nerveAfter({ army, nerve }: Fighter, lost: number, rules: OpenQuestHouseRules): number {
  const { startingStrength, breakingPoint } = army;
  const left = { strength: army.strength - lost, startingStrength, breakingPoint };
  return hasReachedBreakingPoint(left, rules) ? nerve : 1;
}

/** The exact mean share of each army that one attack, on its own, leaves in the field. */
export function sharesAfter(one: Fighter, other: Fighter, rules: OpenQuestHouseRules): Shares {
  const { army } = one;
  const target = other.army;
  const ifBeaten = nerveAfter(one, 0, rules);
  let attacker = 0;
  let defender = 0;
  for (const { first, winner, ways } of casesOf(one, other, rules)) {
    const inflicted = casualtiesInflicted({ army, target, check: first }, winner === 0, rules);
    const unhurt = Math.max(0, 1 - inflicted / target.strength);
    attacker += ways * (winner === 1 ? ifBeaten : 1);
    defender += ways * unhurt * (winner === 0 ? nerveAfter(other, inflicted, rules) : 1);
  }
  return { attacker: attacker / OPPOSED_WAYS, defender: defender / OPPOSED_WAYS };
}
