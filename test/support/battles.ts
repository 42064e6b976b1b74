export const exaltedArmy = (key, changes = {}) => ({
  key,
  strength: 1000,
  objective: `The aim of ${key}`,
  commander: { intelligence: 3, lore: 3 },
  ...changes,
});

export const openQuestArmy = (key, changes = {}) => ({
  key,
  strength: 1000,
  commander: { tactics: 60, influence: 60 },
  ...changes,
});

/** One stored battle over REST. Orders go by each army's own token, the rest by the game master's. */
export class Table {
  constructor(api, { battle, tokens }) {
    this.api = api;
    this.id = battle.id;
    this.path = `/v1/battles/${battle.id}`;
    this.created = battle;
    this.tokens = { gm: tokens.gm, spectator: tokens.spectator };
    for (const { army, token } of tokens.armies) this.tokens[army] = token;
    for (const { hero, token } of tokens.heroes ?? []) this.tokens[hero] = token;
  }

  /** `seat` is `gm`, `spectator`, or an army's or a hero's key. */
  as(seat, caller = {}) {
    return { token: this.tokens[seat], ...caller };
  }

  async read(suffix = '', seat = 'spectator') {
    return (await this.api.get(this.path + suffix, this.as(seat)).expect(200)).body;
  }

  async events() {
    return (await this.read('/export')).events;
  }

  /** `at` is such as `1/valor/a`. */
  order(at, body = {}, caller = this.as(at.split('/')[2])) {
    return this.api.put(`${this.path}/rounds/${at}`, body, caller);
  }

  act(seat, method, suffix, body, caller = {}) {
    return this.api.request(method, this.path + suffix, body, this.as(seat, caller));
  }

  referee(method, suffix, body, caller = {}) {
    return this.act('gm', method, suffix, body, caller);
  }

  /** Begins the next battle. Its table has this one's tokens, and the answer's own as `issued`. */
  async sequel(setup, caller) {
    const seeded = { seed: 'the same dice in the sequel', ...setup };
    const { body } = await this.referee('POST', '/sequel', seeded, caller).expect(201);
    const next = new Table(this.api, { ...body, tokens: { ...this.tokens, ...body.tokens } });
    return Object.assign(next, { tokens: { ...this.tokens, ...next.tokens }, issued: body.tokens });
  }

  /** Gives plain orders on server dice until `done` says so or the battle ends. */
  async playUntil(done = () => false) {
    let battle = await this.read();
    while (battle.status === 'active' && !done(battle)) {
      const [awaiting] = battle.awaiting;
      const order = plainOrder(battle.phase, awaiting);
      battle = (await this.api.put(awaiting.href, order, this.as(awaiting.army)).expect(200)).body;
    }
    return battle;
  }
}

function plainOrder(phase, { min, max, targets }) {
  const half = Math.max(min, Math.ceil(max / 2));
  if (phase === 'attack') return { target: targets[0] };
  if (phase === 'compassion') return { black: half };
  return phase === 'valor' || phase === 'conviction' ? { successes: half } : {};
}

/** Seeded, so that no test passes or fails by the dice. `seed: undefined` lets the service draw one. */
async function create(api, ruleset, setup, caller) {
  const seeded = { seed: 'the same dice every time', ...setup };
  const { body } = await api.post(`/v1/${ruleset}/battles`, seeded, caller).expect(201);
  return new Table(api, body);
}

/** Armies `a` and `b`, unless the setup brings its own. */
export const exaltedBattle = (api, setup = {}, caller = {}) =>
  create(api, 'exalted', { armies: [exaltedArmy('a'), exaltedArmy('b')], ...setup }, caller);

export const openQuestBattle = (api, setup = {}, caller = {}) =>
  create(api, 'openquest', { armies: [openQuestArmy('a'), openQuestArmy('b')], ...setup }, caller);
