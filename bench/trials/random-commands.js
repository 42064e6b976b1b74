import { times } from './helpers.js';
import { rollsAtTable } from './model/dice.js';
import { FOR_AN_ARMY } from './model/door.js';
import { HEROES, partyCommand, randomReady, readyCommand } from './random-party.js';
import { DOCTRINES, setupWithDoctrines } from './setups.js';

/** The house rules that change a battle's course, or what an order must carry. */
const HOUSE_RULES = {
  exalted: { objectiveEndsBattle: [true, false], sizeBonus: ['none', 'die_per_doubling'] },
  openquest: { bothFail: ['lower_roll_wins', 'indecisive'], cornered: ['surrenders', 'fights_on'] },
};

const ANY_ARMY = {
  strength: [1, 60, 300, 1400],
  reinforcements: [40, 700],
  losses: [30, 30, 900],
  status: ['fighting'],
  dice: ['table', 'server', null],
};

const RECRUIT = { key: 'e', side: 'b', strength: 800, commander: { tactics: 40, influence: 70 } };

const PATCHES = {
  exalted: {
    ...ANY_ARMY,
    doctrine: [...DOCTRINES.exalted, ...times(7, () => null)],
    objective: ['Take the ford', null],
    objectiveDice: [0, 5, null],
    progress: [0, 3, 12, null],
    bonusDice: [-20, 3, null],
    commander: [{ lore: 0 }, { lore: 6 }, { willpower: 0 }, { willpower: null }],
  },
  openquest: {
    ...ANY_ARMY,
    doctrine: [...DOCTRINES.openquest, null, null],
    training: [2, null],
    fortifications: [true, null],
    canRetreat: [false, null],
    commander: [
      { influence: null },
      { influence: 80 },
      { performance: 97 },
      { performance: null },
      { heroPoints: 2 },
    ],
  },
};

/** An order has each of these fields, or leaves it out, at random. Many come out illegal. */
function orderFields(phase, { unallocated }, keys) {
  const amounts = times((unallocated ?? 0) + 2, (amount) => amount);
  const fields = {
    tactics: {
      channel: ['valor', 'conviction', 'compassion', 'temperance'],
      bonusDice: [-2, 2],
      bonusSuccesses: [0, 1],
      designate: [null, null, null, 'Burn the boats'],
    },
    compassion: { black: amounts, subtract: [0, 1] },
    casualty: {},
    objective: { designate: [null, null, 'Hold the ridge'] },
    attack: { target: keys, heroics: [['A sally']], reroll: [true, false] },
    morale: {
      skill: ['influence', 'performance'],
      fightOn: [true, true, false],
      reroll: [true, false],
    },
  };
  return fields[phase] ?? { successes: amounts };
}

function someOf(chance, fields, share) {
  const chosen = Object.entries(fields)
    .filter(() => chance.happens(share))
    .map(([field, values]) => [field, chance.pick(values)]);
  return Object.fromEntries(chosen);
}

export function randomSetup(chance) {
  const setup = setupWithDoctrines(chance);
  for (const army of setup.armies) if (chance.happens(0.3)) army.dice = 'table';
  for (const key of HEROES.slice(1))
    (chance.pick(setup.armies).heroes ??= []).push({ key, name: key });
  if (setup.ruleset === 'openquest') setup.armies[0].commander.heroPoints = 2;
  const bonuses = chance.pick(['trusted', 'trusted', 'ruled']);
  const stakes = chance.pick(['none', 'perilous', 'perilous']);
  return { ...setup, bonuses, stakes, houseRules: someOf(chance, HOUSE_RULES[setup.ruleset], 1) };
}

/** Makes up commands for one battle: mostly apt, and the rest late, early, illegal or not allowed. */
export class RandomCommands {
  #sent = [];

  constructor(chance, ruleset, model, door) {
    Object.assign(this, { chance, ruleset, model, door });
  }

  next() {
    const { chance, model } = this;
    const isRetry = this.#sent.length > 0 && chance.happens(0.15);
    const mustReopen = model.state.outcome && chance.happens(0.4);
    const command = isRetry ? this.#retry() : this.#sign(mustReopen ? this.#rewind() : this.#any());
    this.#sent.push(command);
    return command;
  }

  /** An order tried in good faith by a seat that may claim its bonuses, or else the game master's word. */
  nextInTurn() {
    const army = this.chance.pick(this.model.awaited);
    if (!army) return { ...readyCommand(this.model.state.round), token: this.door.current.gm };
    const seat = this.model.state.bonuses === 'ruled' ? 'gm' : army.key;
    return { ...this.#order(this.model.state, army), token: this.door.current[seat] };
  }

  #any() {
    const { chance, model } = this;
    const army = chance.pick(model.state.armies);
    if (chance.happens(0.3)) return partyCommand(chance, this.ruleset, model);
    if (chance.happens(model.wait.holds.length > 0 ? 0.35 : 0.03))
      return randomReady(chance, model);
    const draw = chance.between(1, 100);
    if (draw <= 8) return this.#plan(army);
    if (draw <= 12) return this.#withdraw(army);
    if (draw <= 14 && this.ruleset === 'openquest') {
      return { kind: 'join', method: 'POST', path: '/armies', body: RECRUIT };
    }
    if (draw <= 55) return this.#order(model.state, chance.pick(model.awaited) ?? army);
    if (draw <= 67) return this.#order(model.state, army);
    if (draw <= 75) return this.#order(this.#anyMoment(), army);
    if (draw <= 89) return this.#patch(army);
    if (draw <= 93) return this.#rewind();
    if (draw <= 96) return this.#replaceToken(army);
    return draw <= 98 ? this.#concede(army) : this.#rule(army);
  }

  #sign(command) {
    const { chance, door } = this;
    const mayBeArmy = FOR_AN_ARMY.includes(command.kind) && chance.happens(0.7);
    const seat = command.author ?? (mayBeArmy ? command.army : 'gm');
    const token = chance.happens(0.1) ? this.#anyToken() : door.current[seat];
    // There are few keys, so that seats and commands come to share them.
    const key = chance.happens(0.6) ? `key-${chance.between(1, 30)}` : undefined;
    return { ...command, token, key };
  }

  /** An earlier command: as it was, without its key, or with that key from another seat. */
  #retry() {
    const { chance } = this;
    const command = chance.pick(chance.happens(0.5) ? this.#sent.slice(-3) : this.#sent);
    return {
      ...command,
      ...chance.pick([{}, {}, { key: undefined }, { token: this.#anyToken() }]),
    };
  }

  #anyToken() {
    return this.chance.pick([...this.door.issued.keys()]);
  }

  #anyMoment() {
    const { chance, model } = this;
    return {
      round: chance.between(1, model.state.round + 1),
      phase: chance.pick(model.phaseNames),
    };
  }

  #order({ round, phase }, army) {
    const { model } = this;
    const at = { round, phase };
    const body = this.#orderBody(phase, army, 0.6);
    const faces = model.isOpen(at) ? this.#faces(army, body) : [];
    if (faces.length > 0) body.faces = faces;
    const path = `/rounds/${round}/${phase}/${army.key}`;
    return { kind: 'order', method: 'PUT', path, at, army: army.key, body };
  }

  #orderBody(phase, army, share) {
    const { chance, model } = this;
    const keys = model.state.armies.map(({ key }) => key);
    const body = someOf(chance, orderFields(phase, army, keys), share);
    // So that it never equals a doctrine's morale order, which the log does not show in full.
    if (phase === 'morale') body.modifier = chance.pick([-10, 15]);
    return body;
  }

  /** Mostly for what is to come, and now and then too far ahead or too late. */
  #plan(army) {
    const { chance, model } = this;
    const rounds = [0, chance.happens(0.1) ? 2 : 1].map((ahead) => {
      const round = model.state.round + ahead;
      const orders = model.phaseNames
        .filter((phase) => chance.happens(model.stepsTo({ round, phase }) < 0 ? 0.05 : 0.7))
        .map((phase) => [phase, this.#orderBody(phase, army, 0.2)]);
      return { round, ...Object.fromEntries(orders) };
    });
    const path = `/armies/${army.key}/plan`;
    return { kind: 'plan', method: 'PUT', path, army: army.key, body: { rounds } };
  }

  #withdraw({ key }) {
    const { round, phase } = this.chance.happens(0.8) ? this.model.state : this.#anyMoment();
    const path = `/rounds/${round}/${phase}/${key}`;
    return { kind: 'withdraw', method: 'DELETE', path, at: { round, phase }, army: key };
  }

  /** Now and then one too many or too few, or sent on server dice. */
  #faces(army, body) {
    const { chance } = this;
    const { phase, state } = this.model;
    const faces = [];
    if (rollsAtTable(army) || chance.happens(0.05)) {
      phase.roll(state, army, { ...phase.defaults(state, army), ...body }, (sides) => {
        faces.push(chance.between(1, sides));
        return faces.at(-1);
      });
    }
    if (faces.length === 0 || chance.happens(0.9)) return faces;
    return chance.pick([faces.slice(0, -1), [...faces, 5]]);
  }

  #patch({ key }) {
    const body = someOf(this.chance, PATCHES[this.ruleset], 0.2);
    return { kind: 'patch', method: 'PATCH', path: `/armies/${key}`, army: key, body };
  }

  #rewind() {
    const { chance, model } = this;
    const { round, phase } = chance.happens(0.8)
      ? chance.pick(model.history.slice(-8)).state
      : this.#anyMoment();
    return { kind: 'rewind', method: 'POST', path: '/rewinds', body: { round, phase } };
  }

  #replaceToken({ key }) {
    const body = this.chance.pick([
      { role: 'gm' },
      { role: 'spectator' },
      { role: 'army', army: key },
      { role: 'hero', hero: this.chance.pick(HEROES) },
    ]);
    return { kind: 'token', method: 'POST', path: '/tokens', body };
  }

  #concede({ key }) {
    return { kind: 'concede', method: 'PUT', path: `/armies/${key}/concession`, army: key };
  }

  #rule({ key }) {
    const body = { winner: this.chance.pick([key, null, 'nobody']) };
    return { kind: 'rule', method: 'PUT', path: '/outcome', body };
  }
}
