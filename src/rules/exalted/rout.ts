import {
  type BreakingRule,
  breakingPointOf,
  hasReachedBreakingPoint,
  type Headcount,
} from '../battle/breaking-point.js';

/** Compares each share lost ÷ its breaking point, crosswise and in big integers, so level is exact. */
function isFurtherPast(army: Headcount, enemy: Headcount, rule: BreakingRule): boolean {
  const weighed = (one: Headcount, other: Headcount): bigint =>
    BigInt(one.startingStrength - one.strength) *
    BigInt(other.startingStrength * breakingPointOf(other, rule));
  return weighed(army, enemy) > weighed(enemy, army);
}

/** What the Casualty rolls make of an army, given the men that they left to it and its enemy. */
export function statusAfterCasualties(
  army: Headcount,
  enemy: Headcount,
  rule: BreakingRule,
): 'fighting' | 'routed' | 'destroyed' {
  if (army.strength === 0) return 'destroyed';
  if (enemy.strength === 0 || !hasReachedBreakingPoint(army, rule)) return 'fighting';
  const outlasts = hasReachedBreakingPoint(enemy, rule) && isFurtherPast(enemy, army, rule);
  return outlasts ? 'fighting' : 'routed';
}
