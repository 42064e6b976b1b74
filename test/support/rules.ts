import { apply, historyNeeded } from '../../src/engine/apply.js';
import { eventIn } from '../../src/engine/battle.js';
import { NO_HISTORY } from '../../src/engine/history.js';
import { newBattle } from '../../src/engine/new-battle.js';
import { Problem } from '../../src/engine/problem.js';
import { armySeat, heroSeat } from '../../src/engine/seats.js';
import { viewOf } from '../../src/engine/view.js';
import { heroOf } from '../../src/rules/battle/party/roster.js';
import { awaitedPeople } from '../../src/rules/battle/play.js';
import { phaseOf } from '../../src/rules/battle/round.js';
import { tellSituation } from '../../src/rules/battle/summary.js';
import { armyOf } from '../../src/rules/battle/state.js';
import * as exalted from '../../src/rules/exalted/game.js';
import * as openQuest from '../../src/rules/openquest/game.js';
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
    if (error instanceof Refusal || error instanceof Problem) return error;
    throw error;
  }
  throw new Error('The command was not refused');
}

/** Faces on which nothing much happens: no successes, no botch, and the lightest casualties. */
const DULL_FACE = { tactics: 2, casualty: 1, objective: 2 };

const seatOf = (by, army) => (by === 'gm' ? GM : armySeat(army));

/** A battle played on the engine, with its rows kept as a store would keep them. */
export class Battle {
  /** The time of its next command, in milliseconds. */
  now = 0;
  #log = [];
  #checkpoints = [];
  #closings = [];

  constructor(ruleset, setup, seed = 'seed') {
    Object.assign(
      this,
      [exalted, openQuest].find((game) => game.ruleset === ruleset),
    );
    this.stored = newBattle(this, setup, { id: 'id', seed, now: 0 });
    this.give(GM, { type: 'start' });
  }

  give(actor, command) {
    const needed = historyNeeded(this.ruleset, this.stored, command);
    const history = needed ? this.#history(needed) : NO_HISTORY;
    const freshSeed = `seed ${this.stored.revision}`;
    const tokenSource = { secret: 'secret', scope: 'id' };
    const context = { now: this.now, history, keyHash: null, tokenSource, freshSeed };
    const changes = apply(this, this.stored, actor, command, context);
    if (!changes) return this;
    const kept = ({ step }) => step < (changes.reopened ?? Infinity);
    this.stored = changes.battle;
    this.#log.push(...changes.events.map(eventIn));
    this.#checkpoints = [...this.#checkpoints.filter(kept), ...changes.checkpoints];
    this.#closings = [...this.#closings.filter(kept), ...changes.closings];
    return this;
  }

  #history({ stood = [], checkpoint }) {
    const closings = this.#closings.filter(({ step }) => stood.includes(step));
    const row = this.#checkpoints.find(({ step }) => step === checkpoint);
    return {
      stood: new Map(closings.map(({ step, body }) => [step, JSON.parse(body)])),
      checkpoint: row ? { nextSeq: row.nextSeq, state: JSON.parse(row.body) } : null,
      battles: [],
      tokens: [],
    };
  }

  get state() {
    return this.stored.record.state;
  }

  get secrets() {
    return this.stored.secrets;
  }

  /** All that a player could tell a change by. */
  get snapshot() {
    return stored({ record: this.stored.record, secrets: this.secrets });
  }

  /** The state in which each phase opened. */
  get openings() {
    return this.#checkpoints.map(({ body }) => JSON.parse(body));
  }

  get moment() {
    return `${this.state.round}/${this.state.phase}`;
  }

  get awaited() {
    return awaitedPeople(this.ruleset, this.state, this.secrets.sealed).map(({ key }) => key);
  }

  get view() {
    return viewOf(this.ruleset, this.stored.record, null);
  }

  hero(key) {
    return heroOf(this.state, key).hero;
  }

  seatOf(hero) {
    return heroSeat(heroOf(this.state, hero).army.key, hero);
  }

  get turn() {
    return { moment: this.moment, awaited: this.awaited };
  }

  get standing() {
    const armies = this.awaited.map((key) => this.army(key));
    return tellSituation(this.ruleset, this.state, armies);
  }

  army(key) {
    return armyOf(this.state, key);
  }

  bounds(key) {
    return phaseOf(this.ruleset, this.state).bounds(this.state, this.army(key));
  }

  events(type, army) {
    return this.#log.filter(
      (event) => (!type || event.type === type) && (!army || event.army === army),
    );
  }

  last(type, army) {
    return this.events(type, army).at(-1);
  }

  /** Every summary but those of sealing. */
  get story() {
    return this.#log.filter(({ type }) => type !== 'order_sealed').map((e) => e.summary);
  }

  #at(army) {
    return { round: this.state.round, phase: this.state.phase, army };
  }

  seal(key, order = {}, by = 'army') {
    return this.give(seatOf(by, key), { type: 'seal', at: this.#at(key), order });
  }

  concede(army, by = 'army') {
    return this.give(seatOf(by, army), { type: 'concede', army });
  }

  patch(army, patch, note = null) {
    return this.give(GM, { type: 'patchArmy', army, patch, note });
  }

  rule(winner, note = null) {
    return this.give(GM, { type: 'end', winner, note });
  }

  rewind(round, phase) {
    return this.give(GM, { type: 'rewind', to: { round, phase } });
  }

  plan(army, rounds, by = 'army') {
    return this.give(seatOf(by, army), { type: 'plan', army, rounds });
  }

  join(recruit) {
    return this.give(GM, { type: 'addArmy', recruit });
  }

  addHero(army, hero) {
    return this.give(GM, { type: 'addHero', army, hero });
  }

  patchHero(hero, patch) {
    return this.give(GM, { type: 'patchHero', hero, patch });
  }

  /** With no hero, the game master moves the round on. */
  ready(hero = undefined, round = this.state.round) {
    return this.give(hero ? this.seatOf(hero) : GM, { type: 'ready', round });
  }

  removeHero(hero) {
    return this.give(GM, { type: 'removeHero', hero });
  }

  propose(hero, proposal = {}, author = GM) {
    return this.give(author, {
      type: 'proposeDeed',
      proposal: { hero, text: 'A deed', ...proposal },
    });
  }

  ruleOn(deed, ruling) {
    return this.give(GM, { type: 'ruleOnDeed', deed, ruling });
  }

  withdrawDeed(deed, author = GM) {
    return this.give(author, { type: 'withdrawDeed', deed });
  }

  withdraw(army, by = 'army') {
    return this.give(seatOf(by, army), { type: 'withdraw', at: this.#at(army) });
  }

  retry(round, phase, army, order = {}) {
    return this.give(armySeat(army), { type: 'seal', at: { round, phase, army }, order });
  }

  limit(seconds, doctrine = undefined) {
    return this.give(GM, { type: 'setTurnLimit', limit: seconds && { seconds, doctrine } });
  }

  /** Lets the deadline pass. */
  timeOut() {
    this.now = Date.parse(this.stored.record.clock.deadline);
    return this.give(GM, { type: 'timeOut' });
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
  return new Battle(exalted.ruleset, { armies, houseRules, bonuses }, seed);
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
  return new Battle(openQuest.ruleset, { armies: setups, houseRules, bonuses }, seed);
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
