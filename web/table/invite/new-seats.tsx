import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { Answered } from '../service/answered.js';
import { type SeatCard, seatsAt } from '../service/seats.js';
import { useAnswer } from '../service/use-answer.js';

interface Props {
  readonly seats: readonly SeatCard[];
  readonly children: (seats: readonly SeatCard[]) => JSX.Element;
}

/** A sequel's seats, with those that an earlier battle had folded away. */
export function NewSeats({ seats, children: show }: Props): JSX.Element {
  const { battle, api } = useTable();
  const earlier = useAnswer(battle.id, async (client, own, options) => {
    const ids = (await api.campaign(options)).battles.map(({ id }) => id);
    const asked = ids.slice(0, ids.indexOf(own)).map((id) => client.battle(id).get(options));
    return (await Promise.all(asked)).flatMap(({ armies }) => seatsAt(armies));
  });

  function sorted(old: readonly SeatCard[]): JSX.Element {
    const isOld = (seat: SeatCard): boolean => old.some(({ name }) => name === seat.name);
    const fresh = seats.filter((seat) => !isOld(seat));
    return (
      <>
        <p>
          {fresh.length > 0 ? 'Only newcomers need a link.' : 'Nobody needs a new link.'} The old
          ones lead to this battle.
        </p>
        {fresh.length > 0 && show(fresh)}
        <details>
          <summary>Find or replace an old link</summary>
          <div class="stack">
            <p class="hint">A seat with no part here is on the Invite page of its own battle.</p>
            {show(seats.filter(isOld))}
          </div>
        </details>
      </>
    );
  }

  return <Answered answer={earlier}>{sorted}</Answered>;
}
