import { figure, folded } from '../words.js';
import type { OpenQuestArmy } from './army.js';

export const MODIFIER_KINDS = [
  'equipment',
  'training',
  'special_forces',
  'outnumbering',
  'defensive_position',
  'fortifications',
  'heroics',
  'situational',
] as const;
export type ModifierKind = (typeof MODIFIER_KINDS)[number];

/** The rules weigh every circumstance in steps of 25%. */
export const STEP = 25;

/** What the ground that an army holds adds to its attackers' checks. */
export const GROUND = { defensivePosition: -STEP, fortifications: -2 * STEP };

export interface Modifier {
  readonly kind: ModifierKind;
  readonly value: number;
  readonly reason: string;
}

export interface Circumstance {
  readonly reason: string;
  readonly value?: number;
}

/** What an order brings to one round's check. */
export interface Claims {
  readonly heroics: readonly string[];
  readonly situational: readonly Circumstance[];
}

const NO_CLAIMS: Claims = { heroics: [], situational: [] };

// A forecast compares the same lists millions of times, and folding their case is the slow part.
const knownKinds = new WeakMap<readonly string[], Map<string, string>>();

/** Each distinct kind of special force, with the name that it was first given. */
function kindsOf({ specialForces }: OpenQuestArmy): Map<string, string> {
  let kinds = knownKinds.get(specialForces);
  if (kinds) return kinds;
  knownKinds.set(specialForces, (kinds = new Map<string, string>()));
  for (const force of specialForces) {
    const kind = folded(force);
    if (!kinds.has(kind)) kinds.set(kind, force.trim());
  }
  return kinds;
}

function unmatchedForces(army: OpenQuestArmy, target: OpenQuestArmy): string[] {
  const matched = kindsOf(target);
  const unmatched: string[] = [];
  for (const [kind, name] of kindsOf(army)) if (!matched.has(kind)) unmatched.push(name);
  return unmatched;
}

/** `assault` is the total strength of one side's armies that attack the target. */
export function outnumbering(assault: number, target: OpenQuestArmy): number {
  return assault >= 2 * target.strength ? STEP : 0;
}

export function modifiersOf(
  army: OpenQuestArmy,
  target: OpenQuestArmy,
  assault: number,
  { heroics, situational }: Claims,
): Modifier[] {
  const modifiers: Modifier[] = [];
  const add = (kind: ModifierKind, value: number, reason: string): void => {
    modifiers.push({ kind, value, reason });
  };
  if (army.equipment > target.equipment) add('equipment', STEP, 'Better equipped');
  if (army.training > target.training) add('training', STEP, 'Better trained');
  for (const force of unmatchedForces(army, target)) add('special_forces', STEP, force);
  if (outnumbering(assault, target)) {
    add('outnumbering', STEP, `Outnumbering ${figure(assault)} to ${figure(target.strength)}`);
  }
  if (target.defensivePosition) {
    add('defensive_position', GROUND.defensivePosition, 'Enemy in a defensive position');
  }
  if (target.fortifications) add('fortifications', GROUND.fortifications, 'Enemy fortifications');
  for (const deed of heroics) add('heroics', STEP, deed);
  for (const { reason, value = STEP } of situational) add('situational', value, reason);
  return modifiers;
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, { value }) => total + value, 0);
}

/** An army's modifier against a target, before numbers and claims. */
export function edgeOver(army: OpenQuestArmy, target: OpenQuestArmy): number {
  return totalOf(modifiersOf(army, target, 0, NO_CLAIMS));
}
