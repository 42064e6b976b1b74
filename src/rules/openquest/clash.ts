import { tellOutcome } from '../battle/events.js';
import type { Move, Order, Phase } from '../battle/ruleset.js';
import { deploy } from '../battle/start.js';
import { armyOf, type Outcome, type Setup } from '../battle/state.js';
import { tellArmies } from '../battle/summary.js';
import type { DiceCup } from '../dice/cup.js';
import { refuseField } from '../refusal.js';
import { oneLine, oneOf, type Summarized } from '../words.js';
import type { OpenQuestArmy, OpenQuestArmySetup, OpenQuestState } from './army.js';
import { attackPhase } from './attack.js';
import type { Check } from './check.js';
import { type Attack, type AttackOrder, attacksOf } from './engagements.js';
import { type Attempt, rollsOf } from './hero-points.js';
import type { OpenQuestHouseRules } from './house-rules.js';
import type { Modifier } from './modifiers.js';
import { type MoraleOrder, moralePhase } from './morale.js';
import { openQuest } from './ruleset.js';

export interface ClashOrders {
  readonly army: string;
  readonly attack?: Partial<AttackOrder>;
  readonly morale?: Partial<MoraleOrder>;
}

export interface ClashSetup extends Setup<OpenQuestArmySetup, OpenQuestHouseRules> {
  readonly orders?: readonly ClashOrders[];
}

export interface ClashCheck {
  readonly check: Summarized<Check>;
  readonly firstCheck: Summarized<Check> | null;
}

export interface ClashAttack extends ClashCheck, Pick<Attack, 'engagement' | 'inflicted'> {
  readonly army: string;
  readonly target: string;
  readonly modifiers: readonly Modifier[];
}

export interface ClashMorale extends ClashCheck {
  readonly army: string;
}

export interface Clash {
  readonly armies: readonly OpenQuestArmy[];
  readonly attacks: readonly ClashAttack[];
  readonly morale: readonly ClashMorale[];
  readonly outcome: Outcome | null;
  readonly summary: string;
}

/** A legal order with its defaults filled in, and the path at which the request gave it. */
interface Briefed<O extends Order> {
  readonly order: O;
  readonly field: string;
}

/** One army's orders for both phases of a round. */
export interface Briefing {
  readonly attack: Briefed<AttackOrder>;
  readonly morale: Briefed<MoraleOrder>;
}

export type Briefer = (army: OpenQuestArmy) => Briefing;

function checkAddressees({ armies }: OpenQuestState, orders: readonly ClashOrders[]): void {
  const keys = armies.map(({ key }) => key);
  orders.forEach(({ army }, index) => {
    const field = `orders.${index}.army`;
    if (!keys.includes(army)) throw refuseField('invalid_input', field, `must be ${oneOf(keys)}`);
    if (orders.findIndex((other) => other.army === army) < index) {
      throw refuseField('invalid_input', field, `repeats "${army}": give each army one entry`);
    }
  });
}

/** Checks a clash before any die is rolled, so that luck never decides whether it is refused. */
export function prepareClash(setup: ClashSetup): { state: OpenQuestState; briefingOf: Briefer } {
  const { orders = [] } = setup;
  const state = deploy(openQuest, setup);
  checkAddressees(state, orders);

  function briefingOf({ key }: OpenQuestArmy): Briefing {
    const army = armyOf(state, key);
    const index = orders.findIndex((entry) => entry.army === army.key);
    function brief<O extends Order>(
      phase: Phase<OpenQuestState, O>,
      given?: Partial<O>,
    ): Briefed<O> {
      const order = { ...phase.defaults(state, army), ...given };
      const field = `orders.${index < 0 ? orders.length : index}.${phase.name}`;
      const fault = phase.fault?.(state, army, order);
      if (!fault) return { order, field };
      throw refuseField(
        'illegal_order',
        `${field}.${fault.field}`,
        `of ${army.key} ${fault.message}`,
      );
    }
    return {
      attack: brief(attackPhase, orders[index]?.attack),
      morale: brief(moralePhase, orders[index]?.morale),
    };
  }
  attackPhase.armies(state).forEach(briefingOf);
  return { state, briefingOf };
}

function checksOf(attempt: Attempt): ClashCheck {
  const { roll: check, firstRoll: firstCheck } = rollsOf(attempt);
  return { check, firstCheck };
}

/** One whole round, with no battle to keep it. */
export function rollClash(setup: ClashSetup, cup: DiceCup): Clash {
  const { state, briefingOf } = prepareClash(setup);

  function movesIn<O extends Order, Roll>(
    phase: Phase<OpenQuestState, O, Roll>,
    now: OpenQuestState,
    pick: (briefing: Briefing) => Briefed<O>,
  ): Move<OpenQuestState, O, Roll>[] {
    return phase.armies(now).map((army) => {
      const { order, field } = pick(briefingOf(army));
      const roll = cup.roll(order.faces, `${field}.faces`, (dice) =>
        phase.roll(now, army, order, dice),
      );
      return { army, order, roll };
    });
  }

  const attackMoves = movesIn(attackPhase, state, ({ attack }) => attack);
  const bloodied = attackPhase.resolve(state, attackMoves);
  const moraleMoves = bloodied.outcome
    ? []
    : movesIn(moralePhase, bloodied, ({ morale }) => morale);
  const after = moralePhase.resolve(bloodied, moraleMoves);

  const { armies, outcome } = after;
  const verdict = outcome ? tellOutcome(after, outcome, 'in this clash') : 'The battle goes on.';
  return {
    armies,
    attacks: attacksOf(state, attackMoves).map((attack) => ({
      army: attack.army.key,
      target: attack.target.key,
      modifiers: attack.modifiers,
      ...checksOf(attack),
      engagement: attack.engagement,
      inflicted: attack.inflicted,
    })),
    morale: moraleMoves.map(({ army, roll }) => ({ army: army.key, ...checksOf(roll) })),
    outcome,
    summary: oneLine(
      [
        verdict,
        tellArmies(armies),
        ...attackPhase.report(state, attackMoves, bloodied).map((event) => event.summary),
        ...moralePhase.report(bloodied, moraleMoves, after).map((event) => event.summary),
      ].join(' '),
    ),
  };
}
