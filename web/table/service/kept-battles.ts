import type { Battle, Schemas } from 'warcouncil/client';
import { armySeat, heroSeat } from './seats.js';
import { battleName, playersOf } from './shapes.js';
import { Stored } from './stored.js';

/** Tokens by seat name. */
export type Keyring = Readonly<Partial<Record<string, string>>>;

/** A battle as this browser last saw it. */
export interface KeptBattle extends Pick<
  Battle,
  'id' | 'ruleset' | 'status' | 'round' | 'updatedAt'
> {
  readonly name: string;
  readonly soloSeat?: string;
  readonly campaign?: string;
}

export const keptBattles = new Stored<readonly KeptBattle[]>('battles', []);

/** By battle. They are stored apart, so that another tab's noting a move cannot overwrite one. */
export const heldTokens = new Stored<Readonly<Partial<Record<string, Keyring>>>>('tokens', {});

/** By battle, whether the game master has their link somewhere other than this browser. */
export const savedLinks = new Stored<Readonly<Partial<Record<string, boolean>>>>('saved-links', {});

export function noteLinkSaved(id: string, saved: boolean): void {
  savedLinks.set({ ...savedLinks.value, [id]: saved || undefined });
}

const others = (id: string): KeptBattle[] => keptBattles.value.filter((kept) => kept.id !== id);

/** A sequel's `externalRef` is that of the battle before it, or else that battle's id. */
export const campaignOf = ({ id, externalRef }: Battle): string => externalRef ?? id;

/** The seat of the only army that a person plays, unless there are heroes to invite. */
export function soloSeat(battle: Battle): string | undefined {
  const [player, ...rivals] = playersOf(battle);
  const alone = rivals.length === 0 && battle.armies.every(({ heroes }) => heroes.length === 0);
  return player && alone ? armySeat(player.key) : undefined;
}

export function keepBattle(battle: Battle): void {
  const { id, ruleset, status, round, updatedAt } = battle;
  const kept = { id, ruleset, status, round, updatedAt, name: battleName(battle) };
  keptBattles.set([
    { ...kept, soloSeat: soloSeat(battle), campaign: campaignOf(battle) },
    ...others(id),
  ]);
}

export function keyringOf({ armies, heroes }: Schemas['PlayerTokens']): Keyring {
  return Object.fromEntries([
    ...armies.map(({ army, token }) => [armySeat(army), token] as const),
    ...heroes.map(({ hero, token }) => [heroSeat(hero), token] as const),
  ]);
}

export function holdTokens(id: string, tokens: Keyring): void {
  heldTokens.set({ ...heldTokens.value, [id]: { ...heldTokens.value[id], ...tokens } });
}

/** Its tokens stay, in case the service has only been started on the wrong database. */
export function unlistBattle(id: string): void {
  keptBattles.set(others(id));
}

export function forgetBattle(id: string): void {
  unlistBattle(id);
  noteLinkSaved(id, false);
  heldTokens.set({ ...heldTokens.value, [id]: undefined });
}
