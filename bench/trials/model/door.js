/** The model of who may give which command, and of idempotency keys. */
export class Door {
  /** Every token ever issued, with its seat: `gm`, `spectator` or an army's key. */
  issued;
  /** By seat. */
  current;
  #nextGmToken = null;
  #usedKeys = new Set();

  constructor(model, tokens) {
    this.model = model;
    this.current = { ...tokens };
    this.issued = new Map(Object.entries(tokens).map(([seat, token]) => [token, seat]));
  }

  /** Passes a command to the model, and returns `ok`, `repeat` or an error code. */
  answer(command, reply) {
    const { kind, token, army, key } = command;
    if (token === this.#nextGmToken) this.current.gm = token;
    const seat = this.issued.get(token);
    if (this.current[seat] !== token) return 'unauthenticated';
    const isOwn = ['order', 'concede'].includes(kind) && seat === army;
    if (seat !== 'gm' && !isOwn) return 'forbidden';
    if (kind === 'token') return this.#replaceToken(command.body, reply.token);

    if (this.#usedKeys.has(`${seat} ${key}`)) return 'repeat';
    const refusal = this.model[kind](command, isOwn ? 'army' : 'gm');
    if (key && !refusal) this.#usedKeys.add(`${seat} ${key}`);
    return refusal ?? 'ok';
  }

  #replaceToken({ role, army }, token) {
    this.issued.set(token, army ?? role);
    if (role === 'gm') this.#nextGmToken = token;
    else this.current[army ?? role] = token;
    this.model.log.push(army ? `token_replaced ${army}` : 'token_replaced');
    return 'ok';
  }
}
