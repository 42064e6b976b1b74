import type { Client } from 'warcouncil/client';
import { seatsOf } from '../table/embed/protocol.js';
import type { Keyring } from '../table/service/kept-battles.js';
import { GM, SPECTATOR } from '../table/service/seats.js';
import { actorAt } from './sheets.js';
import type { Letter, Person, Vtt } from './vtt.js';

/**
 * Carries the tokens of the world's battle from game masters' browsers to their owners'. Since any
 * letter may be forged, a token is only ever sent to its owner, and never given as an answer.
 */
export class Seats {
  readonly #vtt: Vtt;
  readonly #client: Client;

  constructor(vtt: Vtt, client: Client) {
    this.#vtt = vtt;
    this.#client = client;
  }

  get held(): Keyring {
    return this.#heldAt(this.#vtt.read('battle'));
  }

  get mine(): string[] {
    return this.#dueTo(this.#vtt.me);
  }

  async keep(battle: string, tokens: Keyring): Promise<void> {
    const vtt = this.#vtt;
    const kept = { battle, tokens: { ...this.#heldAt(battle), ...tokens } };
    await vtt.write('keyrings', { ...vtt.read('keyrings'), [vtt.me.id]: kept });
  }

  /** Resolves to whether this browser's tokens from another battle hold in the world's. */
  async carryOn(): Promise<boolean> {
    const vtt = this.#vtt;
    const battle = vtt.read('battle');
    const kept = vtt.read('keyrings')[vtt.me.id];
    if (!battle || !kept || kept.battle === battle) return false;
    return this.#take(Object.values(kept.tokens).flatMap((token) => token ?? []));
  }

  /** Deals everyone online what is due to them, and asks for what is due to this user. */
  async exchange(): Promise<void> {
    await Promise.all([this.#deal(this.#vtt.othersOnline()), this.ask()]);
  }

  async ask(): Promise<void> {
    const vtt = this.#vtt;
    const masters = vtt.read('battle') ? vtt.othersOnline().filter(({ isGM }) => isGM) : [];
    await Promise.allSettled(masters.map((gm) => vtt.send(gm, { askingFor: vtt.me.id })));
  }

  /** Resolves to whether the letter brought a new token. */
  async receive(letter: Letter): Promise<boolean> {
    if ('askingFor' in letter) {
      await this.#deal(this.#vtt.othersOnline().filter(({ id }) => id === letter.askingFor));
      return false;
    }
    return this.#take(letter.tokens);
  }

  async #take(tokens: readonly string[]): Promise<boolean> {
    const battle = this.#vtt.read('battle');
    const isNew = (token: string): boolean => !Object.values(this.held).includes(token);
    const seats = await seatsOf(this.#client, battle, tokens.filter(isNew));
    if (battle !== this.#vtt.read('battle') || !Object.values(seats).some(isNew)) return false;
    await this.keep(battle, seats);
    return true;
  }

  /** A letter may go unanswered. Its addressee asks again on opening the table. */
  async #deal(people: readonly Person[]): Promise<void> {
    if (!this.#vtt.me.isGM || !this.held[GM]) return;
    const send = (person: Person): Promise<void> =>
      this.#vtt.send(person, { tokens: this.#dueTo(person) });
    await Promise.allSettled(people.map(send));
  }

  #heldAt(battle: string): Keyring {
    const kept = this.#vtt.read('keyrings')[this.#vtt.me.id];
    return kept?.battle === battle ? kept.tokens : {};
  }

  /** The first is the seat that they sit in: a commander's before a hero's. */
  #dueTo(person: Person): string[] {
    const { held } = this;
    const names = Object.keys(held).sort();
    const owned = names.filter((seat) => this.#vtt.owns(person, actorAt(seat)));
    const seats = person.isGM ? [GM, ...names] : [...owned, SPECTATOR];
    return [...new Set(seats)].flatMap((seat) => held[seat] ?? []);
  }
}
