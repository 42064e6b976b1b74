import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LostSeat } from '../battle/lost-seat.js';
import { connect } from '../service/client.js';
import { holdTokens } from '../service/kept-battles.js';
import { seatName } from '../service/seats.js';
import { useAction } from '../service/use-action.js';
import { links } from '../shell/route.js';

/** Keeps an invitation's token and takes it out of the address bar, where others might see it. */
export function JoinPage({ id, token }: { id: string; token: string }): JSX.Element {
  const { error, run } = useAction();

  useEffect(() => {
    run(async () => {
      const seat = seatName(await connect({ token }).battle(id).seat());
      holdTokens(id, { [seat]: token });
      location.replace(links.battle(id, seat));
    });
  }, [id, token]);

  return error === undefined ? <p role="status">Finding your seat…</p> : <LostSeat error={error} />;
}
