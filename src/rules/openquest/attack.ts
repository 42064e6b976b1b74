import type { Phase } from '../battle/ruleset.js';
import { type Army, isFighting, lastStanding } from '../battle/state.js';
import { itemAt } from '../lists.js';
import { oneOf } from '../words.js';
import { enemiesOf, type OpenQuestState } from './army.js';
import {
  type Attack,
  type AttackOrder,
  attacksOf,
  inflictedOn,
  lostAnEngagement,
  takeCasualties,
} from './engagements.js';
import { aftermath, attackRolled, type AttackRolled, tellEngagement } from './events.js';
import { afterAttempt, rerollFault, type Throws, throwsFor } from './hero-points.js';
import { moralePhase } from './morale.js';

const CLAIMS = ['heroics', 'situational'] as const;

export function attackOn(target: string | null): AttackOrder {
  return { target, heroics: [], situational: [], reroll: false, faces: null };
}

function targetsOf(state: OpenQuestState, army: Army): string[] {
  return enemiesOf(state, army).map((enemy) => enemy.key);
}

/** Mutual attacks are one engagement, so its verdict waits for the second of the two rolls. */
function reportAttacks(attacks: readonly Attack[], after: OpenQuestState): AttackRolled[] {
  const shaken = after.outcome ? [] : moralePhase.armies(after);
  return attacks.map((attack, index) => {
    const answered = attacks
      .slice(index + 1)
      .some(({ army, target }) => army === attack.target && target === attack.army);
    return attackRolled(attack, attacks, answered ? '' : tellEngagement(attack, shaken));
  });
}

/** Its roll is the bare percentile, because its target depends on whom the allies attack. */
export const attackPhase: Phase<OpenQuestState, AttackOrder, Throws> = {
  name: 'attack',
  task: 'attack',
  aimed: true,
  armies: (state) => state.armies.filter(isFighting),
  bounds: (state, army) => ({ diceToRoll: 1, targets: targetsOf(state, army) }),

  work: ({ armies }, { specialForces }) => 3 + (armies.length * (4 + specialForces.length)) / 10,

  defaults(state, army) {
    const targets = targetsOf(state, army);
    return attackOn(targets.length === 1 ? itemAt(targets, 0) : null);
  },

  fault(state, army, order) {
    const { target } = order;
    const targets = targetsOf(state, army);
    if (target !== null && targets.includes(target)) return rerollFault(army, order);
    return {
      field: 'target',
      message: `must be an enemy that is still fighting: ${oneOf(targets)}`,
    };
  },

  claim: (order) => CLAIMS.find((field) => order[field]?.length) ?? null,
  roll: (_state, army, order, dice) => throwsFor(army, order, dice),

  resolve(state, moves) {
    const attacks = attacksOf(state, moves);
    const armies = state.armies.map((army) => {
      const own = attacks.find((attack) => attack.army === army);
      return takeCasualties(afterAttempt(army, own), inflictedOn(army, attacks));
    });
    const beaten = state.armies.filter((army) => lostAnEngagement(army, attacks));
    return {
      ...state,
      armies,
      beaten: beaten.map(({ key }) => key),
      outcome: lastStanding(armies),
    };
  },

  report: (before, moves, after) => [
    ...reportAttacks(attacksOf(before, moves), after),
    ...moves.flatMap(({ army }) => aftermath(army, after)),
  ],
};
