import type { Battle } from 'warcouncil/client';
import { battleName } from './shapes.js';
import { Stored } from './stored.js';

/** Tokens by seat name. */
export type Keyring = Readonly<Partial<Record<string, string>>>;

/** A battle as this browser last saw it. */
export interface KeptBattle extends Pick<
  Battle,
  'id' | 'ruleset' | 'status' | 'round' | 'updatedAt'
> {
  readonly name: string;
}

export const keptBattles = new Stored<readonly KeptBattle[]>('battles', []);

/** By battle. They are stored apart, so that another tab's noting a move cannot overwrite one. */
export const heldTokens = new Stored<Readonly<Partial<Record<string, Keyring>>>>('tokens', {});

const others = (id: string): KeptBattle[] => keptBattles.value.filter((kept) => kept.id !== id);

export function keepBattle(battle: Battle): void {
  const { id, ruleset, status, round, updatedAt } = battle;
  const kept = { id, ruleset, status, round, updatedAt, name: battleName(battle) };
  keptBattles.set([kept, ...others(id)]);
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
  heldTokens.set({ ...heldTokens.value, [id]: undefined });
}
