export const FOR_AN_ARMY = ['order', 'withdraw', 'plan', 'concede'];
const FOR_PLAYERS = ['deed', 'withdrawDeed', 'note', 'ready'];
const ADDS_A_SEAT = ['addHero', 'join'];

const occasionOf = ({ token, key, body }) => `${token} ${key} ${body.key}`;

/** The model of who may give which command, and of idempotency keys. */
export class Door {
  /** Every token ever issued, with its seat: `gm`, `spectator`, or an army's or a hero's key. */
  issued;
  /** By seat. */
  current;
  #nextGmToken = null;
  #usedKeys = new Set();
  /** The token that each command which adds a seat was answered with. */
  #minted = new Map();

  constructor(model, tokens) {
    this.model = model;
    this.current = { ...tokens };
    this.issued = new Map(Object.entries(tokens).map(([seat, token]) => [token, seat]));
  }

  /** Passes a command to the model, and returns `ok`, `repeat` or an error code. */
  answer(command, reply) {
    const { kind, token, army, key } = command;
    if (token === this.#nextGmToken) this.current.gm = token;
    const name = this.issued.get(token);
    if (!token || this.current[name] !== token) return 'unauthenticated';
    const seat = this.#seat(name);
    if (!this.#admits(seat, command)) return 'forbidden';
    if (kind === 'token') return this.#replaceToken(command.body, reply.token);

    if (this.#usedKeys.has(`${name} ${key}`)) return this.#repeat(command);
    const refusal = army && !this.model.army(army) ? 'not_found' : this.model.obey(command, seat);
    if (refusal) return refusal;
    if (key) this.#usedKeys.add(`${name} ${key}`);
    this.#reseat(command, reply);
    return 'ok';
  }

  /** Null once the army or hero is gone. */
  #seat(name) {
    if (name === 'gm' || name === 'spectator') return { role: name };
    if (this.model.army(name)) return { role: 'army', army: name };
    const army = this.model.party.armyOf(name);
    return army ? { role: 'hero', army: army.key, hero: name } : null;
  }

  #admits(seat, { kind, army }) {
    if (FOR_PLAYERS.includes(kind)) return seat.role !== 'spectator';
    const isOwn = FOR_AN_ARMY.includes(kind) && seat.role === 'army' && seat.army === army;
    return isOwn || seat.role === 'gm';
  }

  #issue(name, token) {
    this.issued.set(token, name);
    this.current[name] = token;
  }

  #repeat(command) {
    if (!ADDS_A_SEAT.includes(command.kind)) return 'repeat';
    const token = this.#minted.get(occasionOf(command));
    return token && this.current[command.body.key] === token ? 'repeat' : 'invalid_input';
  }

  #reseat(command, reply) {
    if (ADDS_A_SEAT.includes(command.kind)) {
      const token = reply.token ?? reply.tokens?.armies[0].token;
      this.#issue(command.body.key, token);
      this.#minted.set(occasionOf(command), token);
    }
    for (const name of Object.keys(this.current)) if (!this.#seat(name)) delete this.current[name];
  }

  #replaceToken({ role, army, hero }, token) {
    const name = army ?? hero ?? role;
    const seat = this.#seat(name);
    if (!seat) return 'not_found';
    if (role === 'gm') {
      this.issued.set(token, name);
      this.#nextGmToken = token;
    } else this.#issue(name, token);
    this.model.log.push(seat.army ? `token_replaced ${seat.army}` : 'token_replaced');
    return 'ok';
  }
}
