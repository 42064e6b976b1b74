import { sum } from '../rules/lists.js';
import type { CampaignArmyDto, CampaignDto, CampaignHeroDto } from './dto/campaign.dto.js';
import { type Seat, seatIn } from './seats.js';
import type { BattleView } from './view.js';

/** A battle of a campaign, with how many deeds each hero had spent in it. */
export interface Chapter {
  readonly battle: BattleView;
  readonly deedsSpent: ReadonlyMap<string, number>;
}

function isAwaitedIn(battle: BattleView, { role, army, hero }: Seat): boolean {
  if (role === 'gm') return battle.awaitsGameMaster;
  if (role === 'army') return battle.awaiting.some((each) => each.army === army);
  return battle.awaitingHeroes.some((each) => each.hero === hero);
}

/** It is worked out afresh each time, so that rewinds and deletions keep it true. */
export function campaignOf(id: string, chapters: readonly Chapter[], holder: Seat): CampaignDto {
  const armies = new Map<string, CampaignArmyDto>();
  const heroes = new Map<string, CampaignHeroDto>();
  const deedsOf = (hero: string): number =>
    sum(chapters.map(({ deedsSpent }) => deedsSpent.get(hero) ?? 0));
  for (const { battle } of chapters) {
    for (const { key, name, status, strength, startingStrength, ...army } of battle.armies) {
      const { battles = 0, lost = 0 } = armies.get(key) ?? {};
      const losses = Math.max(0, startingStrength - strength);
      armies.set(key, { key, name, status, strength, battles: battles + 1, lost: lost + losses });
      for (const hero of army.heroes) {
        heroes.set(hero.key, {
          ...hero,
          army: key,
          deeds: heroes.get(hero.key)?.deeds ?? deedsOf(hero.key),
        });
      }
    }
  }
  const battles = chapters.map(({ battle }) => {
    const { name, status, outcome, summary, deadline } = battle;
    const seat = seatIn(battle, holder);
    return {
      id: battle.id,
      name,
      status,
      outcome,
      summary,
      deadline,
      seat,
      yourMove: isAwaitedIn(battle, seat),
    };
  });
  return { id, battles, armies: [...armies.values()], heroes: [...heroes.values()] };
}
