import type { CasualtyDie, Check, PoolDie } from './schema.js';

/** Foundry's `DiceTerm.Result`. */
export interface FoundryResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  exploded?: boolean;
  success?: boolean;
  failure?: boolean;
  count?: number;
}

/** The argument of `new foundry.dice.terms.Die()`. */
export interface FoundryTerm {
  /** How many dice there were before explosions. */
  number: number;
  faces: number;
  results: FoundryResult[];
  /** `appearance` is for the Dice So Nice module. */
  options: { flavor?: string; appearance?: { colorset: string } };
}

type Percentile = Pick<Check, 'roll' | 'grade'>;

interface ArmyCheck {
  readonly army: string;
  readonly check: Percentile;
}

type BatchEntry = Readonly<
  Partial<Record<'pool' | 'casualty' | 'check' | 'opposed', AnyRoll | null>>
>;

/** The result of any stateless roll, or the `roll` of any event. */
export type AnyRoll =
  | { readonly dice: readonly PoolDie[] }
  | { readonly dice: readonly CasualtyDie[]; readonly kept: number }
  | Percentile
  | { readonly checks: readonly Percentile[] }
  | { readonly attacks: readonly ArmyCheck[]; readonly morale: readonly ArmyCheck[] }
  | { readonly results: readonly BatchEntry[] };

/** Foundry would take a term with no results for one that is still to be rolled. */
function poolTerms(dice: readonly PoolDie[]): FoundryTerm[] {
  if (dice.length === 0) return [];
  const results = dice.map(({ face, successes }) => ({
    result: face,
    active: true,
    success: successes > 0,
    count: successes,
  }));
  return [{ number: dice.length, faces: 10, results, options: {} }];
}

/** Foundry lists results throw by throw: all the dice, then all their first explosions, and so on. */
function casualtyResults(dice: readonly CasualtyDie[]): FoundryResult[] {
  const throws: FoundryResult[][] = [];
  for (const { face, explosions, discarded } of dice) {
    [face, ...explosions].forEach((result, depth) => {
      const exploded = depth < explosions.length;
      (throws[depth] ??= []).push({ result, active: !discarded, discarded, exploded });
    });
  }
  return throws.flat();
}

/** A term has one colour. */
function casualtyTerms(dice: readonly CasualtyDie[]): FoundryTerm[] {
  return [...new Set(dice.map(({ color }) => color))].map((color) => {
    const ofColor = dice.filter((die) => die.color === color);
    const options = { flavor: color, appearance: { colorset: color } };
    return { number: ofColor.length, faces: 10, results: casualtyResults(ofColor), options };
  });
}

function checkTerm({ roll, grade }: Percentile, options: FoundryTerm['options'] = {}): FoundryTerm {
  const success = grade === 'critical' || grade === 'success';
  const results = [{ result: roll, active: true, success, failure: !success }];
  return { number: 1, faces: 100, results, options };
}

/**
 * A roll as Foundry VTT's die terms, with its colours, discards and explosions. Give each term a
 * Roll of its own: `Roll.fromTerms([new foundry.dice.terms.Die(term)])`.
 */
export function toFoundryTerms(roll: AnyRoll): FoundryTerm[] {
  if ('kept' in roll) return casualtyTerms(roll.dice);
  if ('dice' in roll && Array.isArray(roll.dice)) return poolTerms(roll.dice);
  if ('grade' in roll) return [checkTerm(roll)];
  if ('checks' in roll) return roll.checks.map((check) => checkTerm(check));
  if ('attacks' in roll) {
    return [
      ...roll.attacks.map(({ army, check }) => checkTerm(check, { flavor: `${army} attack` })),
      ...roll.morale.map(({ army, check }) => checkTerm(check, { flavor: `${army} morale` })),
    ];
  }
  if ('results' in roll) {
    return roll.results.flatMap(({ pool, casualty, check, opposed }) => {
      const entry = pool ?? casualty ?? check ?? opposed;
      return entry ? toFoundryTerms(entry) : [];
    });
  }
  throw new TypeError("toFoundryTerms takes a roll's result, or the `roll` of an event.");
}
