import type { SpentDeed } from '../battle/party/party.js';
import { deedsToSpend } from '../battle/party/roster.js';
import type { Move } from '../battle/ruleset.js';
import { armyOf } from '../battle/state.js';
import { itemAt, sum } from '../lists.js';
import { type OpenQuestArmy, type OpenQuestState, revised } from './army.js';
import { type Check, checkOf, succeeded } from './check.js';
import { heroicsOf } from './deeds.js';
import { type Attempt, attemptOf, type Rerollable, type Throws } from './hero-points.js';
import type { OpenQuestHouseRules } from './house-rules.js';
import { type Claims, type Modifier, modifiersOf, totalOf } from './modifiers.js';
import { oppose } from './opposed.js';

export const ENGAGEMENT_RESULTS = ['won', 'lost', 'drawn'] as const;
export type EngagementResult = (typeof ENGAGEMENT_RESULTS)[number];

export interface AttackOrder extends Claims, Rerollable {
  /** Null only in an order that is refused, where there were several enemies to choose from. */
  readonly target: string | null;
}

export type AttackMove = Move<OpenQuestState, AttackOrder, Throws>;

interface Assault extends Attempt {
  readonly army: OpenQuestArmy;
  readonly target: OpenQuestArmy;
  readonly modifiers: readonly Modifier[];
  readonly deeds: readonly SpentDeed[];
}

export interface Attack extends Assault {
  /** The target's own check, which this one was opposed by. */
  readonly against: Check;
  readonly engagement: EngagementResult;
  /** Before the cap at the target's strength. */
  readonly inflicted: number;
}

export function casualtiesInflicted(
  { army, target, check }: Pick<Assault, 'army' | 'target' | 'check'>,
  won: boolean,
  { casualties, casualtyPercent, casualtyBase }: OpenQuestHouseRules,
): number {
  if (!succeeded(check) || (casualties === 'winner_only' && !won)) return 0;
  const men = casualtyBase === 'smaller' ? Math.min(army.strength, target.strength) : army.strength;
  const percent = check.grade === 'critical' ? 2 * casualtyPercent : casualtyPercent;
  return Math.ceil((men * percent) / 100);
}

function assaultOf(state: OpenQuestState, move: AttackMove, moves: readonly AttackMove[]): Assault {
  const { army, order, roll } = move;
  const target = armyOf(state, order.target ?? '');
  const allies = moves.filter(
    (other) => other.army.side === army.side && other.order.target === target.key,
  );
  const assault = sum(allies.map((ally) => ally.army.strength));
  const deeds = deedsToSpend(state, army);
  const modifiers = [...modifiersOf(army, target, assault, order), ...deeds.map(heroicsOf)];
  const attempt = attemptOf(roll, (face) =>
    checkOf(face, army.commander.tactics, totalOf(modifiers), state.houseRules),
  );
  return { army, target, modifiers, deeds, ...attempt };
}

/** Every army's one check, opposed by the check of the army that it attacks. */
export function attacksOf(state: OpenQuestState, moves: readonly AttackMove[]): Attack[] {
  const assaults = moves.map((move) => assaultOf(state, move, moves));
  const attackers = assaults.map((assault) => assault.army);
  return assaults.map(({ army, target, modifiers, deeds, check, firstCheck }) => {
    const against = itemAt(assaults, attackers.indexOf(target)).check;
    const winner = oppose(check, against, state.houseRules);
    return {
      army,
      target,
      modifiers,
      deeds,
      check,
      firstCheck,
      against,
      engagement: winner === null ? 'drawn' : winner === 0 ? 'won' : 'lost',
      inflicted: casualtiesInflicted({ army, target, check }, winner === 0, state.houseRules),
    };
  });
}

export function lostAnEngagement(army: OpenQuestArmy, attacks: readonly Attack[]): boolean {
  return attacks.some(
    (attack) =>
      (attack.army === army && attack.engagement === 'lost') ||
      (attack.target === army && attack.engagement === 'won'),
  );
}

export function inflictedOn(army: OpenQuestArmy, attacks: readonly Attack[]): number {
  return sum(attacks.filter(({ target }) => target === army).map(({ inflicted }) => inflicted));
}

export function takeCasualties(army: OpenQuestArmy, inflicted: number): OpenQuestArmy {
  const casualties = Math.min(army.strength, inflicted);
  if (casualties === 0) return army;
  const dead = Math.ceil(casualties / 2);
  return revised(army, {
    status: casualties === army.strength ? 'destroyed' : army.status,
    strength: army.strength - casualties,
    dead: army.dead + dead,
    injured: army.injured + casualties - dead,
  });
}
