import { Injectable } from '@nestjs/common';
import { invalidInput, Problem } from '../../engine/problem.js';
import { digest, newSecret } from '../../engine/secrets.js';
import { readInput } from '../../engine/input/read-input.js';
import { shape } from '../../engine/input/shapes.js';
import { addArmy } from '../../rules/battle/joining.js';
import { heroOf } from '../../rules/battle/party/roster.js';
import { type ArmyPatch, patchArmy } from '../../rules/battle/patch.js';
import { logged } from '../../rules/battle/play.js';
import { endByRuling, rewind } from '../../rules/battle/referee.js';
import { stepOf } from '../../rules/battle/round.js';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import type { ArmySetup, BattleState, Moment } from '../../rules/battle/state.js';
import { oneOf } from '../../rules/words.js';
import { BattleStore } from '../../storage/battle-store.js';
import type { Place, Role } from '../../engine/battle.js';
import { callerOf, noSeat, type Seat } from '../access/seat.js';
import { type PlayerTokens, TokenIssue, tokenReplaced } from '../../engine/tokens.js';
import { CommandRunner } from '../command-runner.js';
import { Feed } from '../feed/feed.js';
import { Games } from '../games/games.js';
import { stoodAt } from '../../engine/history.js';
import type { BattleView } from '../../engine/view.js';

export interface Ruling {
  readonly winner: string | null;
  readonly note?: string;
}

export interface TokenRequest {
  readonly role: Role;
  readonly army?: string;
  readonly hero?: string;
}

export interface AddedArmy {
  readonly battle: BattleView;
  readonly tokens: PlayerTokens;
}

function checkPhaseName({ phases }: Ruleset, { phase }: Moment): void {
  const names = phases.map(({ name }) => name);
  if (!names.includes(phase))
    throw invalidInput([{ field: 'phase', message: `must be ${oneOf(names)}` }]);
}

function checkTokenRequest(request: TokenRequest): void {
  for (const field of ['army', 'hero'] as const) {
    const wanted = request.role === field;
    if (wanted === (request[field] !== undefined)) continue;
    const message = `${wanted ? 'is required' : 'goes only'} with the role ${field}`;
    throw invalidInput([{ field, message }]);
  }
}

function placeOf(state: BattleState, { role, army, hero }: TokenRequest): Place {
  if (hero !== undefined) return { role, army: heroOf(state, hero).army.key, hero };
  return { role, army: army ?? null, hero: null };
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

  async addArmy(seat: Seat, body: unknown): Promise<AddedArmy> {
    const { ruleset, recruit } = this.games.of(await this.store.record(seat.battleId));
    if (!recruit) {
      const detail = `No army can join a battle of ${ruleset.title}. Reinforce one that is in it.`;
      throw new Problem('illegal_order', detail);
    }
    const army = readInput(shape(recruit), body) as ArmySetup;
    const issue = new TokenIssue(seat.mint);
    const tokens = issue.forPlayers([army]);
    const battle = await this.commands.run(seat, {
      decide: (_game, play) => addArmy(ruleset, play, army),
      issued: issue.stored,
    });
    return { battle, tokens };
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
        const checkpoint =
          to.round <= round ? await locked.checkpoints.at(stepOf(ruleset, to)) : null;
        if (checkpoint) {
          return rewind(ruleset, play, checkpoint, (await stoodAt(ruleset, locked, to)) ?? []);
        }
        const detail = `The ${to.phase} phase of round ${to.round} has not been played. Name one that has, up to the ${phase} phase of round ${round}.`;
        throw new Problem('phase_not_open', detail);
      },
      async write({ ruleset }, locked, { state }) {
        await locked.reopen(stepOf(ruleset, to));
        await locked.tokens.keepArmies(state.armies.map(({ key }) => key));
      },
    });
  }

  async replaceToken(seat: Seat, request: TokenRequest): Promise<{ token: string }> {
    checkTokenRequest(request);
    const token = newSecret();
    const issued = { hash: digest(token), pending: request.role === 'gm' };
    // A repeat makes another token, since the caller's own may be the one that it replaces.
    await this.commands.run(
      { ...seat, idempotencyKey: null },
      {
        decide: (_game, play) =>
          logged(play, tokenReplaced(play.state, placeOf(play.state, request))),
        write: (_game, locked, { state }) =>
          locked.tokens.replace({ ...placeOf(state, request), ...issued }),
        unloggedWhenFull: true,
      },
    );
    return { token };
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
