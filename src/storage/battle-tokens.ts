import type { StoredToken } from '../engine/battle.js';
import { type Db, inserts, writeEach } from './tables.js';

/** One battle's tokens, inside the transaction that holds its lock. */
export class BattleTokens {
  constructor(
    private readonly db: Db,
    private readonly battleId: string,
  ) {}

  add(tokens: readonly StoredToken[]): Promise<void> {
    const rows = tokens.map((token) => ({
      ...token,
      battle_id: this.battleId,
      pending: Number(token.pending),
    }));
    return writeEach(this.db, inserts(this.db, 'warcouncil_tokens', rows));
  }

  /** A pending token displaces only another pending one, and leaves the one in use alone. */
  async replace(token: StoredToken): Promise<void> {
    await this.db
      .deleteFrom('warcouncil_tokens')
      .where('battle_id', '=', this.battleId)
      .where('role', '=', token.role)
      .where('army', token.army === null ? 'is' : '=', token.army)
      .where('hero', token.hero === null ? 'is' : '=', token.hero)
      .$if(token.pending, (query) => query.where('pending', '=', 1))
      .execute();
    await this.add([token]);
  }

  /** Retires the game master's old token for this one. A repeat spares a newer pending token. */
  async confirm(hash: string): Promise<void> {
    await this.db
      .deleteFrom('warcouncil_tokens')
      .where('battle_id', '=', this.battleId)
      .where('role', '=', 'gm')
      .where('pending', '=', 0)
      .where('hash', '!=', hash)
      .execute();
    await this.db
      .updateTable('warcouncil_tokens')
      .set({ pending: 0 })
      .where('hash', '=', hash)
      .execute();
    // By this a process behind a pooler learns to end the old token's streams.
    await this.db
      .updateTable('warcouncil_battles')
      .set((battle) => ({ revision: battle('revision', '+', 1) }))
      .where('id', '=', this.battleId)
      .execute();
  }

  async revokeHero(hero: string): Promise<void> {
    await this.db
      .deleteFrom('warcouncil_tokens')
      .where('battle_id', '=', this.battleId)
      .where('hero', '=', hero)
      .execute();
  }

  /** Revokes the tokens of every other army, and of its heroes. */
  async keepArmies(armies: readonly string[]): Promise<void> {
    await this.db
      .deleteFrom('warcouncil_tokens')
      .where('battle_id', '=', this.battleId)
      .where('army', 'not in', armies)
      .execute();
  }
}
