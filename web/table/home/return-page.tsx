import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useCampaign } from '../campaign/use-campaign.js';
import { SPECTATOR } from '../service/seats.js';
import { links } from '../shell/route.js';

/** An address that names no seat suits every player: each goes on to their own, or learns why not. */
export function ReturnPage({ id }: { readonly id: string }): JSX.Element {
  const seat = useCampaign(id).value?.seat;
  useEffect(() => {
    if (seat !== undefined) location.replace(links.battle(id, seat ?? SPECTATOR));
  }, [id, seat]);
  return <p role="status">Finding your seat…</p>;
}
