import { digest } from '../../rules/dice/seeded.js';
import { historyNeeded } from '../apply.js';
import type { Changes } from '../changes.js';
import { type Command, handlerOf } from '../commands/command.js';
import type { CommandContext } from '../commands/handler.js';
import type { PlayerTokensDto } from '../dto/tokens.dto.js';
import { type Game, gameNamed } from '../game.js';
import { NO_HISTORY } from '../history.js';
import { Problem } from '../problem.js';
import { armySeat, GAME_MASTER, nameOfSeat, type Seat, seatIn, type SeatRule } from '../seats.js';
import { newSecret } from '../secrets.js';
import { type Application, applyKnown, type KnownOrders } from '../tasks.js';
import { issuing, playerTokens, type TokenSource } from '../tokens.js';
import { admit, type Credentials, credentialsOf, noSuchBattle } from './admit.js';
import type { Admitted, ApiRequest, Executed, Host } from './host.js';
import type { CommandStore } from './store.js';

/** Each seat has idempotency keys of its own. */
export function keyHashOf(seat: Seat, key: string): string {
  return digest(`${nameOfSeat(seat)}/${key}`);
}

/** With a key, the same for each retry. Else random, and drawn only if a token is issued. */
function tokenSourceOf(request: ApiRequest, battleId: string, command: Command): TokenSource {
  const { token, apiKey, idempotencyKey } = request;
  const own = idempotencyKey && (token ?? apiKey);
  if (own) return { secret: own, scope: `${battleId}/${idempotencyKey}` };
  return { secret: handlerOf(command).tokens ? newSecret() : '', scope: battleId };
}

/** Applies a command in this thread if it can, and else where doctrines think. */
export async function applyOn(
  host: Host,
  game: Game,
  application: Application,
  known: KnownOrders = new Map(),
): Promise<Changes | null> {
  const changes = applyKnown(game, application, known);
  if (changes !== undefined) return changes;
  const thought = await host.work(game, 'apply', application);
  for (const [situation, order] of thought.known) known.set(situation, order);
  return thought.changes;
}

type Giving = Admitted &
  Pick<CommandContext, 'keyHash' | 'tokenSource'> & { readonly command: Command };

/** Applies a command to a battle as it was loaded, and saves it unless the battle has changed. */
export async function give(
  host: Host,
  store: CommandStore,
  { command, ...giving }: Giving,
  known?: KnownOrders,
): Promise<Executed | null> {
  const { game, loaded, seat: actor, keyHash, tokenSource } = giving;
  const { battle, usedKeys } = loaded;
  const repeated = keyHash !== null && usedKeys.includes(keyHash);
  const unchanged = { battle, changes: null, repeated, ...giving };
  if (repeated) return unchanged;

  const needed = historyNeeded(game.ruleset, battle, command);
  const history = needed ? await store.history(battle.record.id, needed) : NO_HISTORY;
  const freshSeed = battle.record.fairness.seed === null ? '' : newSecret();
  const context = { now: Date.now(), history, keyHash, tokenSource, freshSeed };
  const changes = await applyOn(host, game, { battle, actor, command, context }, known);
  if (!changes) return unchanged;
  if (!changes.essential) await host.checkRoom();
  if (!(await store.save(loaded, changes))) return null;
  host.stored(changes);
  return { ...unchanged, battle: changes.battle, changes };
}

/** Reads a battle and the request's key in one trip, by guessing the seat that the key belongs to. */
async function admitWithKey(
  host: Host,
  store: CommandStore,
  request: ApiRequest,
  rule: SeatRule,
  { battleId, tokenHash }: Credentials,
): Promise<Admitted & { keyHash: string | null }> {
  const { idempotencyKey: key, path } = request;
  let seats = [GAME_MASTER, ...(typeof path.army === 'string' ? [armySeat(path.army)] : [])];
  for (;;) {
    const hashes = key === undefined ? [] : seats.map((seat) => keyHashOf(seat, key));
    const admitted = admit(
      host.games,
      await store.load(battleId, tokenHash, hashes),
      request,
      rule,
    );
    const own = seats.findIndex((seat) => nameOfSeat(seat) === nameOfSeat(admitted.seat));
    if (key === undefined || own >= 0) return { keyHash: hashes[own] ?? null, ...admitted };
    seats = [admitted.seat];
  }
}

/** Carries out a caller's command. `commandIn` reads it once the battle has said which game it is of. */
export async function execute(
  host: Host,
  request: ApiRequest,
  rule: SeatRule,
  commandIn: (game: Game) => Command,
): Promise<Executed> {
  const credentials = credentialsOf(request);
  const { battleId, tokenHash } = credentials;
  const known: KnownOrders = new Map();
  let confirms = false as boolean;

  const executed = await host.run(battleId, tokenHash ?? 'owner', async (store) => {
    const { game, loaded, seat, ...key } = await admitWithKey(
      host,
      store,
      request,
      rule,
      credentials,
    );
    confirms = loaded.token?.pending ?? false;
    const command: Command = confirms ? { type: 'confirmToken' } : commandIn(game);
    const tokenSource = tokenSourceOf(request, battleId, command);
    const keyHash = confirms ? null : key.keyHash;
    return give(host, store, { game, loaded, seat, command, keyHash, tokenSource }, known);
  });
  return confirms ? execute(host, request, rule, commandIn) : executed;
}

/** Admits a caller who only reads. Even that is the first use of a game master's new token. */
export async function openBattle(
  host: Host,
  request: ApiRequest,
  rule: SeatRule,
): Promise<Admitted> {
  const { battleId, tokenHash } = credentialsOf(request);
  const found = await host.queued(() => host.store.load(battleId, tokenHash));
  const admitted = admit(host.games, found, request, rule);
  if (admitted.loaded.token?.pending) {
    await execute(host, { ...request, idempotencyKey: undefined }, rule, () => ({
      type: 'nothing',
    }));
  }
  return admitted;
}

/** Carries out a command of the host's own, such as a timeout. */
export function executeOwn(host: Host, battleId: string, command: Command): Promise<Executed> {
  const known: KnownOrders = new Map();
  const tokenSource = { secret: newSecret(), scope: battleId };
  return host.run(battleId, 'host', async (store) => {
    const loaded = await store.load(battleId, null, []);
    if (!loaded) throw noSuchBattle();
    const game = gameNamed(host.games, loaded.battle.record.ruleset);
    const giving = { game, loaded, seat: GAME_MASTER, command, keyHash: null, tokenSource };
    return give(host, store, giving, known);
  });
}

export function keyWasUsed(): Problem {
  const detail =
    'This idempotency key was used for another command, or a token has been replaced since. Send a new key, or replace the token that you lack.';
  return new Problem('invalid_input', detail);
}

/** The tokens of those seats that a command gave one. A repeat stores nothing, so it looks them up. */
export async function issuedTokens(
  host: Host,
  { battle, changes, tokenSource }: Executed,
  seats: readonly Seat[],
  { state } = battle.record,
): Promise<PlayerTokensDto> {
  if (changes) return playerTokens(tokenSource, (changes.sequel ?? changes).tokens?.issued ?? []);
  const { tokens, battles } = await host.store.history(battle.record.id, { campaign: true });
  const held = new Set(tokens.map(({ hash }) => hash));
  const own = issuing(tokenSource, seats).issued.filter(({ hash }) => held.has(hash));
  const seated = seats.filter((seat) => seatIn(state, seat).role === seat.role);
  // In a campaign, a seat may have had its token before.
  if ((battles.length > 1 ? seated : own).length < seats.length) throw keyWasUsed();
  return playerTokens(tokenSource, own);
}
