import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { rollAtTable, rollsAtTable, serverDie } from './dice.js';
import { exalted } from './exalted.js';
import { openquest } from './openquest.js';
import { Party } from './party.js';
import { Plans } from './plans.js';
import { Wait } from './wait.js';

const GAMES = { exalted, openquest };
const LAST_ROUND = 200;

const PHASE_DEFAULTS = {
  takesPart: () => true,
  isLegal: () => true,
  forced: () => null,
  roll: () => null,
};

const nameOf = ({ round, phase }) => `${round}/${phase}`;

/**
 * One battle as the manual describes it, sharing no code with the service. A command returns its
 * error code, or nothing if it is obeyed. `play` then carries the battle as far as it goes.
 */
export class Model {
  /** By army: `{ order, by }`. */
  sealed = new Map();
  /** Each phase played, oldest first: the `state` at its opening, and the orders that `stood`. */
  history = [];
  /** The events that commands, rather than dice, have caused. */
  log = [];
  /** The service's last `seq`, which deeds take their ids from. */
  version = 0;
  party = new Party(this);
  plans = new Plans(this);

  constructor({ ruleset, armies, houseRules, seed, bonuses, stakes }) {
    this.game = GAMES[ruleset];
    this.seed = seed;
    this.armyDefaults = { dice: 'server', doctrine: null, ...this.game.armyDefaults };
    const mustered = armies.map((army) => this.#muster(army));
    this.state = { houseRules, bonuses, stakes, armies: mustered, deeds: [], outcome: null };
    this.#open(1, this.phaseNames[0]);
  }

  get phaseNames() {
    return Object.keys(this.game.phases);
  }

  get phase() {
    return { ...PHASE_DEFAULTS, ...this.game.phases[this.state.phase] };
  }

  get fighting() {
    return this.state.armies.filter(({ status }) => status === 'fighting');
  }

  /** The armies with a part in the open phase. */
  get parties() {
    const { state } = this;
    return state.outcome ? [] : this.fighting.filter((army) => this.phase.takesPart(state, army));
  }

  get awaited() {
    return this.parties.filter((army) => !army.doctrine && !this.standingOrder(army));
  }

  army(key) {
    return this.state.armies.find((army) => army.key === key);
  }

  standingOrder(army) {
    if (!this.parties.includes(army)) return null;
    return this.phase.forced(this.state, army) ?? this.sealed.get(army.key)?.order ?? null;
  }

  isOpen(moment) {
    return !this.state.outcome && nameOf(moment) === nameOf(this.state);
  }

  stoodAt(at) {
    return this.history.find(({ state }) => nameOf(state) === nameOf(at))?.stood;
  }

  /** How many phases ahead a moment lies. */
  stepsTo(moment) {
    const step = ({ round, phase }) => round * 10 + this.phaseNames.indexOf(phase);
    return step(moment) - step(this.state);
  }

  obey(command, seat) {
    const { kind } = command;
    if (kind in this.party) return this.party[kind](command, seat);
    return kind === 'plan' ? this.plans.give(command, seat.role) : this[kind](command, seat.role);
  }

  isClaim({ phase }, body, by) {
    return (
      by === 'army' && this.state.bonuses === 'ruled' && this.game.phases[phase].claims?.(body)
    );
  }

  /** Of an order for the open phase. */
  refusalOf({ at, army: key, body }, by) {
    const army = this.army(key);
    if (!this.parties.includes(army) || army.doctrine) return 'not_awaited';
    if (this.isClaim(at, body, by)) return 'forbidden';
    return this.#faultIn(army, { ...this.phase.defaults(this.state, army), ...body });
  }

  order({ at, army: key, body }, by) {
    if (!this.isOpen(at)) return this.#orderOutOfTurn(at, key, body);
    const refusal = this.refusalOf({ at, army: key, body }, by);
    if (refusal) return refusal;

    const army = this.army(key);
    const order = { ...this.phase.defaults(this.state, army), ...body };
    const isForced = this.phase.forced(this.state, army) !== null;
    const isNews = !isForced && this.sealed.get(key)?.by !== 'army';
    if (by === 'gm' || isNews) this.log.push(`order_sealed ${key}`);
    if (!isForced) this.sealed.set(key, { order, by });
  }

  withdraw({ at, army: key }) {
    if (!this.isOpen(at)) return this.#untimely(at);
    const army = this.army(key);
    if (!this.parties.includes(army) || army.doctrine) return 'not_awaited';
    if (this.sealed.delete(key)) this.log.push(`order_withdrawn ${key}`);
  }

  join({ body }) {
    if (this.state.outcome) return 'battle_finished';
    if (this.army(body.key)) return 'invalid_input';
    this.state.armies.push(this.#muster(body));
    this.log.push(`army_joined ${body.key}`);
  }

  unsealIllegal() {
    for (const [key, { order }] of this.sealed) {
      if (this.#faultIn(this.army(key), order)) this.sealed.delete(key);
    }
  }

  concede({ army: key }) {
    const army = this.army(key);
    if (army.status === 'conceded') return;
    if (this.state.outcome) return 'battle_finished';
    if (army.status !== 'fighting') return 'not_awaited';
    army.status = 'conceded';
    this.sealed.delete(key);
    if (this.state.phase === 'attack') this.sealed.clear();
    this.#endIfUncontested();
  }

  patch({ army: key, body: { commander, reinforcements, losses, ...fields } }) {
    if (this.state.outcome) return 'battle_finished';
    const army = this.army(key);
    const counts = [fields.strength, reinforcements, losses].filter(Boolean).length;
    if (counts > 1) return 'invalid_input';
    if (army.status === 'destroyed' && (counts > 0 || fields.status)) return 'illegal_order';

    const patched = { ...army, commander: { ...army.commander, ...commander } };
    for (const [field, value] of Object.entries(fields)) {
      patched[field] = value ?? this.armyDefaults[field];
    }
    if (this.game.isPlayable?.(patched) === false) return 'invalid_input';

    patched.strength += reinforcements ?? 0;
    patched.startingStrength += reinforcements ?? 0;
    if (losses) this.game.lose(patched, losses);
    const falls = losses && patched.strength === 0 && (fields.status ?? army.status) === 'fighting';
    if (falls && this.state.phase === 'attack') this.sealed.clear();
    if (!isDeepStrictEqual(army, patched)) this.sealed.delete(key);
    if (patched.doctrine) this.plans.held.delete(key);
    Object.assign(army, patched);
    this.log.push(`army_changed ${key}`);
    this.unsealIllegal();
    this.#endIfUncontested();
  }

  rule({ body: { winner } }) {
    const { armies, outcome } = this.state;
    const ruling = { winner, reason: 'ruling' };
    if (outcome) return isDeepStrictEqual(outcome, ruling) ? undefined : 'battle_finished';
    if (winner !== null && !armies.some(({ side }) => side === winner)) return 'illegal_order';
    this.#end(ruling);
  }

  rewind({ body: moment }) {
    const index = this.history.findIndex(({ state }) => nameOf(state) === nameOf(moment));
    if (index < 0) return 'phase_not_open';
    const [later, [{ state, spent, counted }]] = [this.state, this.history.splice(index)];
    this.state = state;
    this.party.rewindFrom(later, spent);
    this.plans.held.clear();
    this.#open(moment.round, moment.phase, counted);
    this.log.push('rewound');
  }

  /** The model cannot foresee a doctrine's choice. It reads that from `events`, and judges it. */
  play(events) {
    while (!this.state.outcome && this.awaited.length + this.wait.holds.length === 0) {
      const moves = this.parties.map((army) => this.#moveOf(army, events));
      const played = this.history.at(-1);
      played.stood = new Map(moves.map((move) => [move.army.key, move]));
      const { parties } = this;
      this.phase.resolve(this.state, moves);
      played.spent = this.party.spend(parties, this.phase.spends);
      for (const { hero } of played.spent) played.counted[hero] = this.attempts[hero];
      if (this.state.outcome) this.#end(this.state.outcome);
      else this.#endIfUncontested();
      if (!this.state.outcome) this.#moveOn();
    }
  }

  #muster(army) {
    return {
      ...this.armyDefaults,
      side: army.key,
      status: 'fighting',
      startingStrength: army.strength,
      ...structuredClone(army),
      heroes: (army.heroes ?? []).map((hero) => ({ ...hero, condition: 'fit' })),
      ...this.game.muster(army),
    };
  }

  /** `counted` are the attempts, by hero, that a rewind to this phase does not undo. */
  #open(round, phase, counted = {}) {
    Object.assign(this.state, { round, phase });
    this.sealed.clear();
    this.history.push({ state: structuredClone(this.state), counted });
    this.attempts = { ...counted };
    this.wait = new Wait(this);
    this.plans.follow();
  }

  #moveOn() {
    const { round, phase, armies } = this.state;
    const next = this.phaseNames[this.phaseNames.indexOf(phase) + 1];
    const armyTakesPart = (army) => this.game.phases[next].takesPart?.(this.state, army) ?? true;
    if (next && this.fighting.some(armyTakesPart)) return this.#open(round, next);
    if (round === LAST_ROUND) return this.#end({ winner: null, reason: 'round_limit' });
    for (const army of armies) this.game.newRound?.(army);
    this.#open(round + 1, this.phaseNames[0]);
  }

  #end(outcome) {
    this.state.outcome = outcome;
    this.sealed.clear();
    this.log.push('battle_finished');
  }

  #endIfUncontested() {
    const [winner = null, rival] = new Set(this.fighting.map(({ side }) => side));
    if (!rival) this.#end({ winner, reason: 'last_standing' });
  }

  #rollAtTable(army, order) {
    return rollAtTable(order.faces ?? [], (die) => this.phase.roll(this.state, army, order, die));
  }

  #faultIn(army, order) {
    if (!this.phase.isLegal(this.state, army, order)) return 'illegal_order';
    const fits = rollsAtTable(army) ? this.#rollAtTable(army, order).fits : !order.faces;
    if (!fits) return 'bad_faces';
  }

  #orderOutOfTurn(at, key, body) {
    const move = this.stoodAt(at)?.get(key);
    if (move && isDeepStrictEqual({ ...move.defaults, ...body }, move.order)) return;
    return this.#untimely(at);
  }

  #untimely(at) {
    if (this.stoodAt(at) || this.stepsTo(at) < 0) return 'phase_closed';
    return this.state.outcome ? 'battle_finished' : 'phase_not_open';
  }

  #moveOf(army, events) {
    const { state, phase } = this;
    const label = `${nameOf(state)}/${army.key}`;
    const eventOf = (type) =>
      events.find((event) => event.type === type && `${nameOf(event)}/${event.army}` === label);
    const defaults = phase.defaults(state, army);
    const order = this.standingOrder(army) ?? { ...defaults, ...phase.inLog(eventOf) };
    assert.equal(this.#faultIn(army, order), undefined, `An illegal order stood at ${label}`);

    const result = rollsAtTable(army)
      ? this.#rollAtTable(army, order).result
      : phase.roll(state, army, order, serverDie(this.seed, label));
    return { army, order, defaults, result };
  }
}
