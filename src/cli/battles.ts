import { apply } from '../engine/apply.js';
import { type PublicBattle, statusOf } from '../engine/battle.js';
import { gameNamed } from '../engine/game.js';
import { type Page, pageOf } from '../engine/paging.js';
import { Problem } from '../engine/problem.js';
import { titleOf } from '../engine/report/report.js';
import { GAME_MASTER } from '../engine/seats.js';
import { newSecret } from '../engine/secrets.js';
import { tokenFor } from '../engine/tokens.js';
import { GAMES } from '../games/games.js';
import { Config } from '../platform/config.js';
import { SettingError } from '../platform/setting-error.js';
import { oneLine } from '../rules/words.js';
import { BattleStore } from '../storage/battle-store.js';
import { unusable } from '../storage/database.js';
import { reach } from './reach.js';

async function withStore(
  url: string | undefined,
  work: (store: BattleStore, config: Config) => Promise<void>,
): Promise<void> {
  const config = new Config({ ...process.env, DATABASE_URL: url ?? process.env.DATABASE_URL });
  const database = await reach(config.databaseUrl, 'DATABASE_URL', true);
  try {
    await work(new BattleStore(database), config);
  } catch (error) {
    throw error instanceof Problem ? unusable('DATABASE_URL', error.cause) : error;
  } finally {
    await database.close();
  }
}

/** Prints a line for each battle, newest first, with tabs between its fields. */
export function list(url?: string): Promise<void> {
  return withStore(url, async (store) => {
    let page: Page<PublicBattle> | undefined;
    do {
      page = await store.list(undefined, { after: page?.items.at(-1)?.id }, pageOf());
      for (const { id, ruleset, state, updatedAt, name } of page.items) {
        const title = oneLine(titleOf({ name, armies: state.armies }));
        console.log([id, ruleset, statusOf(state), updatedAt, title].join('\t'));
      }
    } while (page.hasMore);
  });
}

/** Prints a new game master's link. A running service sees the change as it does another process's. */
export function recover(given: string, url?: string): Promise<void> {
  const id = given.trim().toLowerCase();
  return withStore(url, async (store, { publicUrl, port }) => {
    const tokenSource = { secret: newSecret(), scope: id };
    await store.locked(id, async (locked) => {
      const loaded = await locked.load(id, null, []);
      if (!loaded)
        throw new SettingError('ID', 'names no battle. "warcouncil list" prints them all');
      const history = await locked.history(id, { campaign: true });
      const context = {
        now: Date.now(),
        history,
        keyHash: null,
        tokenSource,
        freshSeed: newSecret(),
      };
      const game = gameNamed(GAMES, loaded.battle.record.ruleset);
      const changes = apply(game, loaded.battle, GAME_MASTER, { type: 'recover' }, context);
      if (changes) await locked.save(loaded, changes);
    });
    const address = publicUrl ?? `http://localhost:${port}`;
    console.log(`${address}/#/join/${id}/${tokenFor(tokenSource, GAME_MASTER)}`);
  });
}
