import { Injectable } from '@nestjs/common';
import { validate as isBattleId } from 'uuid';
import { digest } from '../../engine/secrets.js';
import { BattleStore, noSuchBattle } from '../../storage/battle-store.js';
import { Feed } from '../feed/feed.js';
import { noSeat, type Seat } from './seat.js';

/** What credentials say of a seat. The rest comes with each call. */
type Holder = Omit<Seat, 'idempotencyKey' | 'mint' | 'budget'>;

/** Turns credentials into seats. */
@Injectable()
export class Seats {
  constructor(
    private readonly store: BattleStore,
    private readonly feed: Feed,
  ) {}

  /** The seat that a token holds, at whichever battle. */
  async ofToken(secret: string): Promise<Holder | null> {
    const found = await this.store.token(digest(secret));
    if (!found) return null;
    const { battleId, token } = found;
    if (token.pending && !(await this.#confirm(battleId, token.hash))) return null;
    const { role, army, hero, hash } = token;
    return { battleId, role, army, hero, tokenHash: hash };
  }

  /** A token speaks before an API key, so that an integration can act as one of its players. */
  async at(battleId: unknown, token: string | undefined, owner: string | null): Promise<Holder> {
    if (token === undefined && owner === null) throw noSeat();
    if (typeof battleId !== 'string' || !isBattleId(battleId)) throw noSuchBattle();

    const seat = token === undefined ? null : await this.ofToken(token);
    if (seat?.battleId === battleId) return seat;

    const creator = await this.store.owner(battleId);
    if (token !== undefined || creator !== owner) throw noSeat();
    return { battleId, role: 'gm', army: null, hero: null, tokenHash: null };
  }

  /** False if the pending token has itself been replaced meanwhile. */
  async #confirm(battleId: string, tokenHash: string): Promise<boolean> {
    const caller = { tokenHash, keyHash: null };
    const confirmed = await this.store.locked(battleId, caller, async (battle, standing) => {
      if (standing.tokenRevoked) return false;
      await battle.tokens.confirm(tokenHash);
      return true;
    });
    if (confirmed) this.feed.publish(battleId);
    return confirmed;
  }
}
