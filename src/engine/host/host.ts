import type { PublicBattle, StoredBattle } from '../battle.js';
import type { Costs } from '../budget.js';
import type { Changes } from '../changes.js';
import type { Follower, Source } from '../feed/feed.js';
import { type Game, gameNamed } from '../game.js';
import { GAME_MASTER, type Seat } from '../seats.js';
import type { InputOf, ResultOf, TaskName } from '../tasks.js';
import type { TokenSource } from '../tokens.js';
import { type BattleView, seatViewOf, viewOf } from '../view.js';
import type { CommandStore, Loaded, Store } from './store.js';

/** A call of an operation, whichever way it came. Its input is as it was sent. */
export interface ApiRequest {
  readonly token?: string;
  readonly apiKey?: string;
  /** The name behind that key, if it is one of the host's. */
  readonly owner: string | null;
  readonly idempotencyKey?: string;
  readonly path: Readonly<Record<string, unknown>>;
  readonly query?: unknown;
  readonly body?: unknown;
  /** The game that the caller takes the battle for, in a call that says. */
  readonly game?: Game;
}

/** A battle, and the seat from which a caller reached it. */
export interface Admitted {
  readonly game: Game;
  readonly loaded: Loaded;
  readonly seat: Seat;
}

/** What came of a command. */
export interface Executed extends Admitted {
  /** As the command left it. */
  readonly battle: StoredBattle;
  /** Null if there was nothing to store. */
  readonly changes: Changes | null;
  /** Whether its idempotency key had been used, so that nothing was done. */
  readonly repeated: boolean;
  readonly keyHash: string | null;
  readonly tokenSource: TokenSource;
}

/** Loads, applies and saves once. It gives null if another process saved first. */
export type Attempt = (store: CommandStore) => Promise<Executed | null>;

/** What operations run on, for the length of one call. */
export interface Host {
  readonly games: readonly Game[];
  readonly store: Store;
  /** How long it keeps a battle after its last command. Null is for good. */
  readonly keepMs: number | null;
  /** Refuses a request that asks for too much. Call it before the work. */
  spend(field: string, costs: Costs): void;
  /** Lets other requests run, between the pieces of long work. It rejects once the caller has left. */
  pause(): Promise<void>;
  /** Uses the store in the caller's line, so that its flood of requests holds up no other's order. */
  queued<Result>(use: () => Promise<Result>): Promise<Result>;
  work<Name extends TaskName>(
    game: Game,
    task: Name,
    input: InputOf<Name>,
  ): Promise<ResultOf<Name>>;
  /** Makes attempts at a command, after those ahead of it on this battle, and publishes its changes. */
  run(battleId: string, seatKey: string, attempt: Attempt): Promise<Executed>;
  /** Joins the host's `Feed`, which `run` nudges after every change. */
  follow(battleId: string, source: Source): Follower;
  /** Refuses a caller who has stored all that it may for now. */
  checkRoom(): Promise<void>;
  /** Hears of what has just been stored for the caller. */
  stored(changes: Changes): void;
}

type Viewer = Pick<Host, 'games' | 'keepMs'>;

/** A battle as it is answered. Its `seat` is worked out only if GraphQL asks, and JSON leaves it out. */
export function viewFor(host: Viewer, game: Game, battle: StoredBattle, seat: Seat): BattleView {
  const view = viewOf(game.ruleset, battle.record, host.keepMs);
  return Object.defineProperty(view, 'seat', { get: () => seatViewOf(game, seat, battle) });
}

/** The same for the game master, whose seat shows no secret. */
export function viewIn(host: Viewer, record: PublicBattle): BattleView {
  const battle = { record, secrets: { seed: '', sealed: [] }, revision: 0, logBytes: 0 };
  return viewFor(host, gameNamed(host.games, record.ruleset), battle, GAME_MASTER);
}
