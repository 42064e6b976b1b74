import { Refusal } from '../../refusal.js';
import { awaited, type Plan, type Play } from '../play.js';
import { isOpen, stepOf, tellMoment } from '../round.js';
import type { Ruleset } from '../ruleset.js';
import { seal } from '../seals.js';

/** Replaces an army's plan. One with nothing left to do or say is forgotten. */
export function withPlan(play: Play, plan: Plan): Play {
  const others = play.plans.filter(({ army }) => army !== plan.army);
  const lives = plan.orders.length > 0 || plan.refusal !== null;
  return { ...play, plans: lives ? [...others, plan] : others };
}

function follow(ruleset: Ruleset, play: Play, plan: Plan): Play {
  const { state } = play;
  const later = plan.orders.filter((order) => stepOf(ruleset, order) > stepOf(ruleset, state));
  const rest = withPlan(play, { ...plan, orders: later, refusal: null });
  const due = plan.orders.find((order) => isOpen(state, order));
  const army = awaited(ruleset, state, play.sealed).find(({ key }) => key === plan.army);
  if (!due || !army) return rest;

  try {
    return seal(ruleset, rest, army, due.order, plan.by);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const refusal = `The plan was dropped at ${tellMoment(due)}, where ${error.message}`;
    return withPlan(play, { ...plan, orders: [], refusal });
  }
}

/** Seals what the armies planned for a phase that has just opened. */
export function followPlans(ruleset: Ruleset, play: Play): Play {
  return play.plans.reduce((current, plan) => follow(ruleset, current, plan), play);
}
