import { concede } from '../../src/rules/battle/concession.js';
import { addArmy } from '../../src/rules/battle/joining.js';
import { checkRetry, sealOrder, withdrawOrder } from '../../src/rules/battle/orders.js';
import { proposeDeed, ruleOnDeed, withdrawDeed } from '../../src/rules/battle/party/deeds.js';
import { addHero, removeHero } from '../../src/rules/battle/party/heroes.js';
import { patchArmy } from '../../src/rules/battle/patch.js';
import { entriesOf, givePlan } from '../../src/rules/battle/plans/give.js';
import { awaited } from '../../src/rules/battle/play.js';
import { endByRuling, rewind } from '../../src/rules/battle/referee.js';
import { phaseOf } from '../../src/rules/battle/round.js';
import { tellStanding } from '../../src/rules/battle/summary.js';
import { startBattle } from '../../src/rules/battle/start.js';
import { armyOf } from '../../src/rules/battle/state.js';
import { exalted } from '../../src/rules/exalted/ruleset.js';
import { openQuest } from '../../src/rules/openquest/ruleset.js';
import { Refusal } from '../../src/rules/refusal.js';

export const repeat = (count, item) => Array(count).fill(item);
export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
export const stored = (value) => JSON.parse(JSON.stringify(value));

export const GM = { role: 'gm', army: null, hero: null };

export const ONLY_TENS = { roll: (count) => repeat(count, 10) };

/** The refusal that a command must meet. */
export function refusalOf(command) {
  try {
    command();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error('The command was not refused');
}

/** Faces on which nothing much happens: no successes, no botch, and the lightest casualties. */
const DULL_FACE = { tactics: 2, casualty: 1, objective: 2 };

/** A battle played on the pure rules, keeping its whole history. */
export class Battle {
  #closingsAtRewind = 0;

  constructor(ruleset, setup, seed = 'seed') {
    this.ruleset = ruleset;
    this.play = startBattle(ruleset, setup, seed);
  }

  get state() {
    return this.play.state;
  }

  get moment() {
    return `${this.state.round}/${this.state.phase}`;
  }

  get awaited() {
    return awaited(this.ruleset, this.state, this.play.sealed).map(({ key }) => key);
  }

  get turn() {
    return { moment: this.moment, awaited: this.awaited };
  }

  get standing() {
    const armies = this.awaited.map((key) => this.army(key));
    return tellStanding(this.ruleset, this.state, armies);
  }

  army(key) {
    return armyOf(this.state, key);
  }

  bounds(key) {
    return phaseOf(this.ruleset, this.state).bounds(this.state, this.army(key));
  }

  events(type, army) {
    return this.play.events.filter(
      (event) => (!type || event.type === type) && (!army || event.army === army),
    );
  }

  last(type, army) {
    return this.events(type, army).at(-1);
  }

  /** Every summary but those of sealing. */
  get story() {
    return this.play.events.filter(({ type }) => type !== 'order_sealed').map((e) => e.summary);
  }

  #then(play) {
    this.play = play;
    return this;
  }

  seal(key, order = {}, by = 'army') {
    return this.#then(sealOrder(this.ruleset, this.play, key, order, by));
  }

  concede(key, by = 'army') {
    return this.#then(concede(this.ruleset, this.play, key, by));
  }

  patch(key, patch, note = null) {
    return this.#then(patchArmy(this.ruleset, this.play, key, patch, note));
  }

  rule(winner, note = null) {
    return this.#then(endByRuling(this.play, winner, note));
  }

  rewind(round, phase) {
    const checkpoint = this.play.openings.findLast(
      ({ state }) => state.round === round && state.phase === phase,
    );
    const since = this.play.closings.slice(this.#closingsAtRewind);
    const closing = since.findLast((it) => it.round === round && it.phase === phase);
    this.#closingsAtRewind = this.play.closings.length;
    return this.#then(rewind(this.ruleset, this.play, checkpoint, closing?.orders));
  }

  plan(army, rounds, by = 'army') {
    return this.#then(
      givePlan(this.ruleset, this.play, army, entriesOf(this.ruleset, this.state, rounds), by),
    );
  }

  join(army) {
    return this.#then(addArmy(this.ruleset, this.play, army));
  }

  addHero(army, hero) {
    return this.#then(addHero(this.play, army, hero));
  }

  removeHero(hero) {
    return this.#then(removeHero(this.ruleset, this.play, hero));
  }

  propose(hero, proposal = {}, author = GM) {
    const deed = { hero, text: 'A deed', ...proposal };
    return this.#then(proposeDeed(this.ruleset, this.play, author, deed));
  }

  ruleOn(deed, ruling) {
    return this.#then(ruleOnDeed(this.ruleset, this.play, deed, ruling));
  }

  withdrawDeed(deed, author = GM) {
    return this.#then(withdrawDeed(this.ruleset, this.play, author, deed));
  }

  withdraw(army, by = 'army') {
    const { round, phase } = this.state;
    return this.#then(withdrawOrder(this.ruleset, this.play, { round, phase, army }, by, false));
  }

  retry(round, phase, army, order = {}) {
    const closing = this.play.closings.findLast((c) => c.round === round && c.phase === phase);
    const stood = closing ? stored(closing.orders) : null;
    checkRetry(this.ruleset, this.state, { round, phase, army }, order, stood);
  }

  /**
   * Plays to the round's end, or to the opening of phase `until`. `plans[army][phase]` is an
   * order; where there is none, the army gives the default one, on dull dice.
   */
  round(plans = {}, until = null) {
    const { round } = this.state;
    while (this.awaited.length > 0 && this.state.round === round && this.state.phase !== until) {
      const [key] = this.awaited;
      this.seal(key, plans[key]?.[this.state.phase] ?? this.#dullOrder(key));
    }
    return this;
  }

  #dullOrder(key) {
    const face = DULL_FACE[this.state.phase];
    const rolls = face && this.army(key).dice === 'table';
    return rolls ? { faces: repeat(this.bounds(key).diceToRoll, face) } : {};
  }
}

export function exaltedArmy(key, { commander, ...army } = {}) {
  return {
    key,
    strength: 5000,
    dice: 'table',
    ...army,
    commander: { intelligence: 3, lore: 3, ...commander },
  };
}

/** Armies `a` and `b`: unless told otherwise, 5,000 men with six tactics dice, on table dice. */
export function duel({ a, b, houseRules, seed, bonuses } = {}) {
  const armies = [exaltedArmy('a', a), exaltedArmy('b', b)];
  return new Battle(exalted, { armies, houseRules, bonuses }, seed);
}

/** An order whose pool roll scores exactly this. */
export function scoring(successes, dice = 6) {
  return { faces: [...repeat(successes, 7), ...repeat(dice - successes, 2)] };
}

export function openQuestArmy(key, { commander, ...army } = {}) {
  return {
    key,
    strength: 1000,
    dice: 'table',
    ...army,
    commander: { tactics: 60, influence: 60, ...commander },
  };
}

/** Armies by key: unless told otherwise, 1,000 men with skills of 60, on table dice. */
export function field(
  armies = { a: {}, b: {} },
  houseRules = undefined,
  seed = undefined,
  bonuses = undefined,
) {
  const setups = Object.entries(armies).map(([key, army]) => openQuestArmy(key, army));
  return new Battle(openQuest, { armies: setups, houseRules, bonuses }, seed);
}

/** A roll of each grade against a target of 60. */
export const ROLL = { critical: 3, success: 40, failure: 80, fumble: 100 };

/** Seals each army's order in the open phase. An order is a roll, or a roll and its other fields. */
export function sealRolls(battle, orders) {
  for (const [key, order] of Object.entries(orders)) {
    const [roll, fields] = [order].flat();
    battle.seal(key, { ...fields, faces: [roll] });
  }
  return battle;
}
