import { stringify } from 'safe-stable-stringify';
import { v7 as timeOrderedId } from 'uuid';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import type { PublicBattle } from '../battle.js';
import type { TokensDto } from '../dto/tokens.dto.js';
import type { Game } from '../game.js';
import { NO_HISTORY } from '../history.js';
import { type BattleSetup, newBattle } from '../new-battle.js';
import { Problem } from '../problem.js';
import { GAME_MASTER, playerSeats, SPECTATOR } from '../seats.js';
import { derivedSecret, newSecret } from '../secrets.js';
import { playerTokens, tokenFor } from '../tokens.js';
import type { BattleView } from '../view.js';
import { applyOn } from './execute.js';
import { type Host, viewIn } from './host.js';
import type { Creation } from './store.js';

export interface CreatedBattle {
  readonly battle: BattleView;
  readonly tokens: TokensDto;
}

/** Both are keyed, so that neither the key nor a chosen seed can be guessed from the store. */
function creationOf(
  { name }: Ruleset,
  setup: BattleSetup,
  owner: string | null,
): Creation | undefined {
  const { creationKey } = setup;
  if (creationKey === undefined) return undefined;
  return {
    keyHash: derivedSecret(creationKey, stringify(['key', owner])),
    setupHash: derivedSecret(creationKey, stringify(['setup', name, setup])),
  };
}

/** Sets up a battle, once for each creation key. */
export async function createBattle(
  host: Host,
  game: Game,
  setup: BattleSetup,
  owner: string | null,
): Promise<CreatedBattle> {
  const { creationKey: secret = newSecret() } = setup;
  const answer = (record: PublicBattle): CreatedBattle => {
    const source = { secret, scope: record.id };
    const [gm, spectator] = [tokenFor(source, GAME_MASTER), tokenFor(source, SPECTATOR)];
    const tokens = { gm, spectator, ...playerTokens(source, playerSeats(setup.armies)) };
    return { battle: viewIn(host, record), tokens };
  };

  const creation = creationOf(game.ruleset, setup, owner);
  const earlier = creation && (await host.store.createdBy(creation.keyHash));
  if (earlier) {
    if (earlier.setupHash === creation.setupHash) return answer(earlier.record);
    const detail =
      'This creationKey made a battle from another setup. Draw a new key for each battle.';
    throw new Problem('creation_key_reused', detail);
  }

  await host.checkRoom();
  const [id, now] = [timeOrderedId(), Date.now()];
  const tokenSource = { secret, scope: id };
  const changes = await applyOn(host, game, {
    battle: newBattle(game, setup, { id, now, seed: newSecret() }),
    actor: GAME_MASTER,
    command: { type: 'start' },
    context: { now, history: NO_HISTORY, keyHash: null, tokenSource, freshSeed: '' },
  });
  if (changes && (await host.queued(() => host.store.create(changes, owner, creation)))) {
    host.stored(changes);
    return answer(changes.battle.record);
  }
  // Another request with this key got there first, and its battle is now the answer.
  return createBattle(host, game, setup, owner);
}
