import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LostSeat } from '../battle/lost-seat.js';
import { awaitingBattle, findCampaign } from '../campaign/campaign.js';
import { useCampaign } from '../campaign/use-campaign.js';
import { connect } from '../service/client.js';
import { failedWith } from '../service/failure.js';
import { holdTokens, noteLinkSaved } from '../service/kept-battles.js';
import { GM, seatHeldIn, SPECTATOR } from '../service/seats.js';
import { useAnswer } from '../service/use-answer.js';
import { DeadEnd } from '../shell/dead-end.js';
import { links } from '../shell/route.js';

/** Keeps an invitation's token and takes it out of the address bar, where others might see it. */
export function JoinPage({ id, token }: { id: string; token: string }): JSX.Element {
  const { error } = useAnswer({ id, token }, async (_client, _asked, options) => {
    const campaign = await findCampaign(connect({ token }), id, token, options);
    const seat = seatHeldIn(campaign);
    holdTokens(campaign.id, { [seat]: token });
    if (seat === GM) noteLinkSaved(campaign.id, true);
    location.replace(links.battle(awaitingBattle(campaign.battles)?.id ?? id, seat));
  });

  if (error === undefined) return <p role="status">Finding your seat…</p>;
  if (!failedWith(error, 'not_found')) return <LostSeat error={error} />;
  return (
    <DeadEnd title="No such battle here">
      {location.host} does not have it. If the invitation names another host, open it there.
      Otherwise the battle was deleted. If its campaign goes on, ask the game master for your link
      to a later battle.
    </DeadEnd>
  );
}

/** An address that names no seat suits every player: each goes on to their own, or learns why not. */
export function ReturnPage({ id }: { readonly id: string }): JSX.Element {
  const seat = useCampaign(id).value?.seat;
  useEffect(() => {
    if (seat !== undefined) location.replace(links.battle(id, seat ?? SPECTATOR));
  }, [id, seat]);
  return <p role="status">Finding your seat…</p>;
}
