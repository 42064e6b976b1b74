import { type Client, freshKey } from 'warcouncil/client';
import { Stored } from '../service/stored.js';
import type { GameSetup, Setup } from './game-setup.js';

/** The setup that was last sent and never answered, as JSON, with the key that it went under. */
const unanswered = new Stored<{ sent: string; key: string } | null>('creation', null);

/** After a lost answer, the same setup brings back the same battle, also through a reload. */
export async function createOnce(
  client: Client,
  game: GameSetup,
  setup: Setup,
): ReturnType<GameSetup['create']> {
  const sent = JSON.stringify(setup);
  const key = unanswered.value?.sent === sent ? unanswered.value.key : freshKey();
  unanswered.set({ sent, key });
  const created = await game.create(client, { ...setup, creationKey: key });
  unanswered.set(null);
  return created;
}
