import type { Battle, Schemas } from 'warcouncil/client';
import { armySeat, GM, heroSeat, SPECTATOR } from './seats.js';
import { battleName, playersOf } from './shapes.js';
import { Stored, useStored } from './stored.js';

/** Tokens by seat name. */
export type Keyring = Readonly<Partial<Record<string, string>>>;

/** A battle as this browser last saw it. */
export interface KeptBattle extends Pick<
  Battle,
  'id' | 'ruleset' | 'status' | 'round' | 'updatedAt'
> {
  readonly name: string;
  readonly soloSeat?: string;
}

export const keptBattles = new Stored<readonly KeptBattle[]>('battles', []);

/** The campaign of each battle that this browser knows of. It goes by its first battle's id. */
const campaigns = new Stored<Readonly<Record<string, string>>>('campaigns', {});

export const campaignOf = (id: string): string => campaigns.value[id] ?? id;

/** The other battles of this one's campaign. */
export const battlesBeside = (id: string): string[] =>
  Object.keys(campaigns.value).filter((each) => each !== id && campaignOf(each) === campaignOf(id));

export function noteCampaign(campaign: string, battles: readonly { id: string }[]): void {
  const unknown = battles.filter(({ id }) => campaigns.value[id] === undefined);
  const entries = unknown.map(({ id }) => [id, campaign] as const);
  if (entries.length > 0) campaigns.set({ ...campaigns.value, ...Object.fromEntries(entries) });
}

/** By campaign. They are stored apart, so that another tab's noting a move cannot overwrite one. */
export const heldTokens = new Stored<Readonly<Partial<Record<string, Keyring>>>>('tokens', {});

export const keyringAt = (id: string): Keyring => heldTokens.value[campaignOf(id)] ?? {};

export function useKeyring(id: string): Keyring {
  useStored(heldTokens);
  return keyringAt(id);
}

/** By campaign, whether the game master has their link somewhere other than this browser. */
export const savedLinks = new Stored<Readonly<Partial<Record<string, boolean>>>>('saved-links', {});

export function noteLinkSaved(id: string, saved: boolean): void {
  savedLinks.set({ ...savedLinks.value, [campaignOf(id)]: saved || undefined });
}

const others = (id: string): KeptBattle[] => keptBattles.value.filter((kept) => kept.id !== id);

/** The seat of the only army that a person plays, unless there are heroes to invite. */
export function soloSeat(battle: Battle): string | undefined {
  const [player, ...rivals] = playersOf(battle);
  const alone = rivals.length === 0 && battle.armies.every(({ heroes }) => heroes.length === 0);
  return player && alone ? armySeat(player.key) : undefined;
}

export function keepBattle(battle: Battle): void {
  const { id, ruleset, status, round, updatedAt } = battle;
  const kept = { id, ruleset, status, round, updatedAt, name: battleName(battle) };
  noteCampaign(battle.campaignId, [battle]);
  keptBattles.set([{ ...kept, soloSeat: soloSeat(battle) }, ...others(id)]);
}

export function keyringOf(tokens: Schemas['PlayerTokens'] & Partial<Schemas['Tokens']>): Keyring {
  const { armies, heroes, gm, spectator } = tokens;
  const own: Keyring = gm ? { [GM]: gm, [SPECTATOR]: spectator } : {};
  return Object.fromEntries([
    ...Object.entries(own),
    ...armies.map(({ army, token }) => [armySeat(army), token] as const),
    ...heroes.map(({ hero, token }) => [heroSeat(hero), token] as const),
  ]);
}

export function holdTokens(id: string, tokens: Keyring): void {
  heldTokens.set({ ...heldTokens.value, [campaignOf(id)]: { ...keyringAt(id), ...tokens } });
}

/** Its tokens stay, in case the service has only been started on the wrong database. */
export function unlistBattle(id: string): void {
  const beside = battlesBeside(id);
  // A campaign that goes on stays listed, under another of its battles.
  const heir = others(id).some((kept) => beside.includes(kept.id)) ? undefined : beside.at(-1);
  const passOn = (kept: KeptBattle): KeptBattle[] => (heir ? [{ ...kept, id: heir }] : []);
  keptBattles.set(keptBattles.value.flatMap((kept) => (kept.id === id ? passOn(kept) : kept)));
}

export function forgetCampaign(id: string): void {
  keptBattles.set(keptBattles.value.filter((kept) => campaignOf(kept.id) !== campaignOf(id)));
  noteLinkSaved(id, false);
  heldTokens.set({ ...heldTokens.value, [campaignOf(id)]: undefined });
}

/** For one that was deleted. Its tokens go only with the last of its campaign. */
export function forgetBattle(id: string): void {
  if (battlesBeside(id).length > 0) unlistBattle(id);
  else forgetCampaign(id);
  campaigns.set(Object.fromEntries(Object.entries(campaigns.value).filter(([key]) => key !== id)));
}
