import { Injectable } from '@nestjs/common';
import { invalidInput, Problem } from '../../platform/problem.js';
import { readInput } from '../../platform/shapes/read-input.js';
import { shape } from '../../platform/shapes/shapes.js';
import { type ArmyPatch, patchArmy } from '../../rules/battle/patch.js';
import { logged } from '../../rules/battle/play.js';
import { endByRuling, rewind } from '../../rules/battle/referee.js';
import { stepOf } from '../../rules/battle/round.js';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import type { Moment } from '../../rules/battle/state.js';
import { oneOf } from '../../rules/words.js';
import { BattleStore } from '../../storage/battle-store.js';
import type { Role } from '../../storage/stored.js';
import { callerOf, noSeat, type Seat } from '../access/seat.js';
import { issueToken, tokenReplaced } from '../access/tokens.js';
import { CommandRunner } from '../command-runner.js';
import { Feed } from '../feed/feed.js';
import { Games } from '../games/games.js';
import type { BattleView } from '../view.js';

export interface Ruling {
  readonly winner: string | null;
  readonly note?: string;
}

export interface TokenRequest {
  readonly role: Role;
  readonly army?: string;
}

function checkPhaseName({ phases }: Ruleset, { phase }: Moment): void {
  const names = phases.map(({ name }) => name);
  if (!names.includes(phase))
    throw invalidInput([{ field: 'phase', message: `must be ${oneOf(names)}` }]);
}

/** The game master's tools. */
@Injectable()
export class RefereeService {
  constructor(
    private readonly games: Games,
    private readonly store: BattleStore,
    private readonly commands: CommandRunner,
    private readonly feed: Feed,
  ) {}

  /** `body` is read here, because only the battle says which game's army it patches. */
  patch(seat: Seat, army: string, body: unknown): Promise<BattleView> {
    return this.commands.run(seat, {
      decide(game, play) {
        const { note = null, ...patch } = readInput(shape(game.patch), body) as ArmyPatch & {
          note?: string;
        };
        return patchArmy(game.ruleset, play, army, patch, note);
      },
    });
  }

  rule(seat: Seat, { winner, note }: Ruling): Promise<BattleView> {
    return this.commands.run(seat, {
      ending: true,
      decide: (_game, play) => endByRuling(play, winner, note ?? null),
    });
  }

  rewind(seat: Seat, to: Moment): Promise<BattleView> {
    return this.commands.run(seat, {
      async decide({ ruleset }, play, locked) {
        checkPhaseName(ruleset, to);
        const { round, phase } = play.state;
        const checkpoint = to.round <= round ? await locked.checkpoint(stepOf(ruleset, to)) : null;
        if (checkpoint) return rewind(ruleset, play, checkpoint);
        const detail = `The ${to.phase} phase of round ${to.round} has not been played. Name one that has, up to the ${phase} phase of round ${round}.`;
        throw new Problem('phase_not_open', detail);
      },
      write: ({ ruleset }, locked) => locked.reopen(stepOf(ruleset, to)),
    });
  }

  async replaceToken(seat: Seat, { role, army }: TokenRequest): Promise<{ token: string }> {
    if ((role === 'army') !== (army !== undefined)) {
      const message =
        role === 'army' ? 'is required with the role army' : 'goes only with the role army';
      throw invalidInput([{ field: 'army', message }]);
    }
    const issued = issueToken(role, army ?? null, role === 'gm');
    // A repeat could not answer with the same token, since only its hash is kept.
    await this.commands.run(
      { ...seat, idempotencyKey: null },
      {
        decide: (_game, play) => logged(play, tokenReplaced(play.state, issued.record)),
        write: (_game, locked) => locked.replaceToken(issued.record),
        unloggedWhenFull: true,
      },
    );
    return { token: issued.token };
  }

  /** Null once it is gone, or the battle if a used idempotency key has spared it. */
  async delete(seat: Seat): Promise<BattleView | null> {
    const spared = await this.store.locked(
      seat.battleId,
      callerOf(seat),
      async (battle, standing) => {
        if (standing.tokenRevoked) throw noSeat();
        if (standing.keyUsed) return this.games.viewOf(battle.stored.record);
        await battle.delete();
        return null;
      },
    );
    this.feed.publish(seat.battleId);
    return spared;
  }
}
