import { LRUCache } from 'lru-cache';
import { hasReachedBreakingPoint } from '../../battle/breaking-point.js';
import type { Effort } from '../../battle/commander.js';
import { isFighting } from '../../battle/state.js';
import type { Stream } from '../../dice/seeded.js';
import { sum } from '../../lists.js';
import { enemiesOf, type OpenQuestArmy, type OpenQuestState } from '../army.js';
import { attackPhase } from '../attack.js';
import { D100, GRADES } from '../check.js';
import { type Attack, type AttackMove, attacksOf, casualtiesInflicted } from '../engagements.js';
import type { OpenQuestHouseRules } from '../house-rules.js';
import { afterMorale, moralePhase } from '../morale.js';
import { gradeWays, OPPOSED_WAYS, type OpposedCase, opposedCases } from '../odds/check.js';
import { attackOn, bestTargets, drawTarget, easiestTargets } from './simple.js';

/** An army's share of its men, from 0 to 1. */
type Shares = Map<OpenQuestArmy, number>;

const WORK_PER_ENGAGEMENT = 8;
const WORK_PER_SPECIAL_FORCE = 0.1;
/** Finding nerves and guessing aims costs about as much as weighing this many targets. */
const PREPARATION = 2;

/** The same pairs of checks come up round after round. */
const knownCases = new LRUCache<string, readonly OpposedCase[]>({ max: 4096 });

function casesOf({ check, against }: Attack, rules: OpenQuestHouseRules): readonly OpposedCase[] {
  const key = `${check.skill} ${check.target} ${against.skill} ${against.target} ${rules.criticals} ${rules.bothFail}`;
  let cases = knownCases.get(key);
  if (!cases) knownCases.set(key, (cases = opposedCases(check, against, rules)));
  return cases;
}

/** The mean share of a beaten army that still fights after its morale check. */
function nerveOf(state: OpenQuestState, army: OpenQuestArmy): number {
  const { skill, fightOn } = moralePhase.defaults(state, army);
  const ways = gradeWays(army.commander[skill] ?? 0, state.houseRules);
  const men = GRADES.map((grade) => {
    const after = afterMorale(army, grade, fightOn, state.houseRules);
    return isFighting(after) ? ways[grade] * after.strength : 0;
  });
  return sum(men) / (D100 * army.strength);
}

/** The exact mean share of each army that one attack, on its own, leaves in the field. */
function sharesAfter(
  attack: Attack,
  nerves: Shares,
  rules: OpenQuestHouseRules,
): { attacker: number; defender: number } {
  const { army, target } = attack;
  const nerveAfter = (beaten: OpenQuestArmy, lost: number): number => {
    const { startingStrength, breakingPoint } = beaten;
    const left = { strength: beaten.strength - lost, startingStrength, breakingPoint };
    return hasReachedBreakingPoint(left, rules) ? (nerves.get(beaten) ?? 0) : 1;
  };
  let attacker = 0;
  let defender = 0;
  for (const { first, winner, ways } of casesOf(attack, rules)) {
    const inflicted = casualtiesInflicted({ army, target, check: first }, winner === 0, rules);
    const unhurt = Math.max(0, 1 - inflicted / target.strength);
    attacker += ways * (winner === 1 ? nerveAfter(army, 0) : 1);
    defender += ways * unhurt * (winner === 0 ? nerveAfter(target, inflicted) : 1);
  }
  return { attacker: attacker / OPPOSED_WAYS, defender: defender / OPPOSED_WAYS };
}

/** The men that a side can expect to have fighting after these attacks, less all its enemies'. */
function leadAfter(
  state: OpenQuestState,
  side: string,
  moves: readonly AttackMove[],
  nerves: Shares,
): number {
  const attacks = attacksOf(state, moves);
  const kept: Shares = new Map();
  // One army's engagements are taken to be independent, though they share its roll.
  const keep = (army: OpenQuestArmy, share: number): void => {
    kept.set(army, (kept.get(army) ?? 1) * share);
  };
  for (const attack of attacks) {
    const { army, target } = attack;
    const { attacker, defender } = sharesAfter(attack, nerves, state.houseRules);
    // Mutual attacks are one engagement, which the other attack counts for this army.
    const mutual = attacks.some((other) => other.army === target && other.target === army);
    keep(army, mutual ? 1 : attacker);
    keep(target, defender);
  }
  return sum(
    [...kept].map(([army, share]) => (army.side === side ? 1 : -1) * army.strength * share),
  );
}

/** A check's modifiers do not depend on its roll, so any roll shows them. */
function moveOn(army: OpenQuestArmy, target: OpenQuestArmy): AttackMove {
  return { army, order: attackOn(target), roll: [1] };
}

/**
 * The targets that leave an army's side furthest ahead, if every other army attacks as `balanced`
 * does. It weighs the whole field, since the army's one check also meets all who attack it.
 */
export function masterTargets(
  state: OpenQuestState,
  army: OpenQuestArmy,
  choose: Stream,
  effort: Effort,
): OpenQuestArmy[] {
  if (enemiesOf(state, army).length === 1) return easiestTargets(state, army);

  const fighting = attackPhase.armies(state);
  const nerves: Shares = new Map(fighting.map((one) => [one, nerveOf(state, one)]));
  const others = fighting
    .filter((other) => other !== army)
    .map((other) => moveOn(other, drawTarget(easiestTargets(state, other), choose)));
  const work = sum(
    fighting.map((one) => WORK_PER_ENGAGEMENT + WORK_PER_SPECIAL_FORCE * one.specialForces.length),
  );
  effort.spend(PREPARATION * work);
  return bestTargets(state, army, (enemy) => {
    effort.spend(work);
    const lead = leadAfter(state, army.side, [moveOn(army, enemy), ...others], nerves);
    // Rounding error follows the order of the list, and must settle no tie.
    return Math.round(lead * 1000);
  });
}
