import type { BattleClient, Setup as ApiSetup } from 'warcouncil/client';
import { withNewKeys } from '../armies/keys.js';
import { connect } from '../service/client.js';
import { deliver } from '../service/deliver.js';
import { keyringAt } from '../service/kept-battles.js';
import { GM } from '../service/seats.js';
import type { GameSetup } from '../setup/game-setup.js';

export type Begun = Awaited<ReturnType<BattleClient['beginSequel']>>;

export const asGameMaster = (id: string): BattleClient =>
  connect({ token: keyringAt(id)[GM] }).battle(id);

/** Begins the game's draft as the battle that follows `forerunner`. */
export async function beginSequel(
  { draft, muster }: GameSetup,
  forerunner: string,
): Promise<Begun> {
  const api = asGameMaster(forerunner);
  // The draft keeps its keys, so that after a reload it is the same command.
  draft.set({ ...draft.value, armies: withNewKeys(draft.value.armies, await api.campaign()) });
  const setup = { ...draft.value, armies: muster(draft.value.armies), follows: undefined };
  const begun = await deliver([forerunner, setup], (options) =>
    api.beginSequel(setup as ApiSetup, options),
  );
  draft.set({ ...draft.value, follows: undefined });
  return begun;
}
