import type { ComponentChildren, JSX } from 'preact';
import { noteSeatTaken } from '../pace/summons.js';
import { heldTokens } from '../service/kept-battles.js';
import { GM, seatName } from '../service/seats.js';
import { type Army, armyOf, playersOf } from '../service/shapes.js';
import { useStored } from '../service/stored.js';
import { useDraft } from '../service/use-draft.js';
import { links } from '../shell/route.js';
import { Title } from '../shell/title.js';
import { Button } from '../ui/button.js';
import { useTable } from './table-context.js';

/** The game master's browser holds every link, and asks before it sits down in a player's seat. */
export function SeatGate({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const { battle, seat } = useTable();
  const referees = useStored(heldTokens)[battle.id]?.[GM] !== undefined;
  const taken = useDraft<string | null>(`${battle.id}/taken`, null);
  const players = playersOf(battle);
  const secrets = referees && players.length > 1 && !battle.outcome;
  if (!secrets || seat.army === null || seat.army === taken.value) return <>{children}</>;

  const { key, name, heroes } = armyOf<Army>(battle, seat.army);
  const hero = heroes.find((each) => each.key === seat.hero);
  return (
    <div class="sheet dead-end stack">
      <Title>{`Take the seat of ${hero?.name ?? name}?`}</Title>
      <p>
        You would see the sealed orders of {name}. Take it only if it is yours to play. As game
        master you can give orders and do deeds without seeing any.
      </p>
      <a class="button primary" href={links.battle(battle.id, GM)}>
        Stay game master
      </a>
      <Button
        onClick={() => {
          taken.onChange(key);
          noteSeatTaken(battle.id, seatName(seat));
        }}
      >
        Take the seat
      </Button>
    </div>
  );
}
