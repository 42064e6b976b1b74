import { asGameMaster } from '../campaign/sequel.js';
import { save } from '../ui/save.js';
import { connect } from '../service/client.js';
import {
  forgetBattle,
  forgetCampaign,
  holdTokens,
  keepBattle,
  type Keyring,
  keyringAt,
} from '../service/kept-battles.js';
import { GM } from '../service/seats.js';
import { discardDrafts } from '../service/use-draft.js';
import type { LocalClient } from './client.js';

const local = (): LocalClient => connect() as LocalClient;

export async function saveCampaign(id: string, name: string): Promise<void> {
  const text = await local().saveCampaign(id, { keyring: keyringAt(id) });
  save(`${name}.warcouncil.json`, 'application/json', text);
}

/** Stores a file's campaign and takes its seats. It gives the id of the latest battle. */
export async function openCampaign(file: File, replace: boolean): Promise<string> {
  const { battleIds, extra } = await local().openCampaign(await file.text(), { replace });
  const { keyring } = Object(extra) as { keyring?: Keyring };
  const id = battleIds.at(-1);
  if (!id || !keyring) throw new Error('Another program saved it, without the table’s seats.');
  const battle = await local().battle(id, keyring[GM]).get();
  forgetCampaign(battle.campaignId);
  battleIds.forEach(discardDrafts);
  keepBattle(battle);
  holdTokens(id, keyring);
  return id;
}

/** With its seats forgotten, a campaign could only take up room. */
export async function deleteCampaign(id: string): Promise<void> {
  for (const battle of (await asGameMaster(id).campaign()).battles) {
    await asGameMaster(battle.id).delete();
    forgetBattle(battle.id);
  }
}
