import type { BattleClient } from 'warcouncil/client';
import { folded } from '../../../src/rules/words.js';
import type { Scene } from '../battle/use-live-battle.js';
import type { Campaign } from '../campaign/campaign.js';
import type { ArmyDraft } from './common-fields.js';

function slugOf(name: string): string | undefined {
  const letters = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return letters
    .match(/[a-z0-9]+/g)
    ?.join('-')
    .slice(0, 36);
}

/** A key that suits addresses and exports, and is none of those taken. */
export function freshKey(name: string | null | undefined, taken: readonly string[]): string {
  const slug = slugOf(name ?? '') ?? 'unnamed';
  let key = slug;
  for (let count = 2; taken.includes(key); count++) key = `${slug}_${count}`;
  return key;
}

/** Gives a key to each hero that did not bring one. */
export function withHeroKeys<Army extends ArmyDraft>(
  armies: readonly Army[],
  others: readonly string[] = [],
): Army[] {
  const taken = [...others, ...armies.flatMap(({ heroes }) => heroes ?? []).map(({ key }) => key)];
  return armies.map((army) => ({
    ...army,
    heroes: army.heroes?.map((hero) => {
      const key = hero.key || freshKey(hero.name, taken);
      taken.push(key);
      return { ...hero, key };
    }),
  }));
}

const keysOf = ({ armies, heroes }: Campaign): string[] =>
  [...armies, ...heroes].map(({ key }) => key);

/** The same key is the same seat, and the same deeds, so a newcomer must take none of these. */
export async function usedKeys({ api, events }: Scene & { api: BattleClient }): Promise<string[]> {
  const left = events.flatMap((event) => (event.type === 'hero_removed' ? (event.hero ?? []) : []));
  return [...keysOf(await api.campaign()), ...left];
}

/** Gives each of a sequel's newcomers a key that the campaign has not used. */
export function withNewKeys(armies: readonly ArmyDraft[], campaign: Campaign): ArmyDraft[] {
  const used = keysOf(campaign);
  const taken = [...used, ...armies.flatMap(({ key, side }) => [key, folded(side ?? '')])];
  return withHeroKeys(armies, used).map((army) => {
    const key = army.key || freshKey(army.name, taken);
    taken.push(key);
    return { ...army, key };
  });
}
