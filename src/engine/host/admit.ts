import { validate as isBattleId } from 'uuid';
import { digest } from '../../rules/dice/seeded.js';
import { type Game, gameNamed } from '../game.js';
import { Problem } from '../problem.js';
import { checkSeat, GAME_MASTER, type Seat, seatIn, type SeatRule } from '../seats.js';
import type { Admitted, ApiRequest } from './host.js';
import type { Loaded } from './store.js';

export interface Credentials {
  readonly battleId: string;
  readonly tokenHash: string | null;
}

export function noSuchBattle(): Problem {
  return new Problem('not_found', 'No battle has this id. It may have been deleted.');
}

function noSeat(): Problem {
  const detail =
    'Send a current token of this battle as "Authorization: Bearer <token>". The game master can replace a lost one.';
  return new Problem('unauthenticated', detail);
}

export function credentialsOf({ token, owner, path: { id } }: ApiRequest): Credentials {
  if (token === undefined && owner === null) throw noSeat();
  if (typeof id !== 'string' || !isBattleId(id)) throw noSuchBattle();
  return { battleId: id, tokenHash: token === undefined ? null : digest(token) };
}

/** A token speaks before an API key, so that an integration can act as one of its players. */
function seatOf({ token, owner, battle }: Loaded, request: ApiRequest): Seat {
  if (token) return seatIn(battle.record.state, token);
  if (request.token === undefined && owner === request.owner) return GAME_MASTER;
  throw noSeat();
}

/** Finds the caller's seat at a battle, and refuses one that the rule does not admit. */
export function admit(
  games: readonly Game[],
  loaded: Loaded | null,
  request: ApiRequest,
  rule: SeatRule,
): Admitted {
  if (!loaded) throw noSuchBattle();
  const seat = seatOf(loaded, request);
  checkSeat(seat, rule, request.path.army);
  const game = gameNamed(games, loaded.battle.record.ruleset);
  const { ruleset } = request.game ?? game;
  if (ruleset === game.ruleset) return { game, loaded, seat };
  const detail = `This is for ${ruleset.title} battles, and this battle is ${game.ruleset.title}.`;
  throw new Problem('not_found', detail);
}
