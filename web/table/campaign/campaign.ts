import type { CallOptions, Client, Schemas } from 'warcouncil/client';
import type { Scene } from '../battle/use-live-battle.js';
import { failedWith } from '../service/failure.js';
import { battlesBeside, noteCampaign } from '../service/kept-battles.js';

export type Campaign = Schemas['Campaign'];
type Chapter = Campaign['battles'][number];

export const isInCampaign = ({ battle, events }: Scene): boolean =>
  battle.campaignId !== battle.id || events.some(({ type }) => type === 'sequel_begun');

export const chapterName = ({ battles }: Campaign, chapter: Chapter): string =>
  chapter.name ?? `Battle ${battles.indexOf(chapter) + 1}`;

export function campaignName(campaign: Campaign): string {
  const name = campaign.battles[0]?.name;
  return name ? `${name}, and after` : 'A campaign';
}

/** The latest that waits for the seat, or else that it fights in, or else that is on. */
export function awaitingBattle(battles: readonly Chapter[]): Chapter | undefined {
  const active = battles.filter(({ status }) => status === 'active');
  return (
    active.findLast(({ yourMove }) => yourMove) ??
    active.findLast(({ seat }) => seat.role !== 'spectator') ??
    active.at(-1) ??
    battles.at(-1)
  );
}

/** Where the battle has been deleted, another that this browser knows of leads to the campaign. */
export async function findCampaign(
  client: Client,
  id: string,
  token: string | undefined,
  options?: CallOptions,
  others = battlesBeside(id),
): Promise<Campaign> {
  try {
    const campaign = await client.battle(id, token).campaign(options);
    noteCampaign(campaign.id, campaign.battles);
    return campaign;
  } catch (error) {
    const [next, ...rest] = others;
    if (!next || !failedWith(error, 'not_found')) throw error;
    return findCampaign(client, next, token, options, rest);
  }
}
