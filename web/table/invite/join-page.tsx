import type { JSX } from 'preact';
import { LostSeat } from '../battle/lost-seat.js';
import { connect } from '../service/client.js';
import { failedWith } from '../service/failure.js';
import { holdTokens, noteLinkSaved } from '../service/kept-battles.js';
import { GM, seatName } from '../service/seats.js';
import { useAnswer } from '../service/use-answer.js';
import { DeadEnd } from '../shell/dead-end.js';
import { links } from '../shell/route.js';

/** Keeps an invitation's token and takes it out of the address bar, where others might see it. */
export function JoinPage({ id, token }: { id: string; token: string }): JSX.Element {
  const { error } = useAnswer({ id, token }, async (_client, _asked, options) => {
    const seat = seatName(await connect({ token }).battle(id).seat(options));
    holdTokens(id, { [seat]: token });
    if (seat === GM) noteLinkSaved(id, true);
    location.replace(links.battle(id, seat));
  });

  if (error === undefined) return <p role="status">Finding your seat…</p>;
  if (!failedWith(error, 'not_found')) return <LostSeat error={error} />;
  return (
    <DeadEnd title="No such battle here">
      {location.host} does not have it. If the invitation names another host, open it there.
      Otherwise the battle was deleted.
    </DeadEnd>
  );
}
