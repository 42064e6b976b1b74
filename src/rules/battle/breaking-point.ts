/** The percent of its starting men whose loss breaks an army. */
export interface BreakingRule {
  readonly breakingPoint: number;
}

/** An army's men, and its own breaking point if it has one. */
export interface Headcount {
  readonly strength: number;
  readonly startingStrength: number;
  readonly breakingPoint: number | null;
}

export function breakingPointOf(
  army: Pick<Headcount, 'breakingPoint'>,
  rule: BreakingRule,
): number {
  return army.breakingPoint ?? rule.breakingPoint;
}

/** The greatest strength at which an army has reached its breaking point. */
export function breaksAt(army: Omit<Headcount, 'strength'>, rule: BreakingRule): number {
  return Math.floor((army.startingStrength * (100 - breakingPointOf(army, rule))) / 100);
}

/** An army with more men than it began with has lost none, which still reaches a point of 0. */
export function hasReachedBreakingPoint(army: Headcount, rule: BreakingRule): boolean {
  return Math.min(army.strength, army.startingStrength) <= breaksAt(army, rule);
}

/** Adds to the telling of some losses that they took an army to its breaking point, if they did. */
export function noteBreaking<Told extends { readonly summary: string }>(
  losses: Told,
  before: Headcount,
  survivors: number,
  rule: BreakingRule,
): Told {
  const reached = survivors > 0 && survivors <= breaksAt(before, rule);
  if (!reached || hasReachedBreakingPoint(before, rule)) return losses;
  return { ...losses, summary: `${losses.summary} The army has reached its breaking point.` };
}
