import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { armyOf } from '../../../src/rules/battle/state.js';
import { noteSeatTaken } from '../pace/awaited-seats.js';
import { useKeyring } from '../service/kept-battles.js';
import { GM, seatName } from '../service/seats.js';
import { type Army, playersOf } from '../service/shapes.js';
import { useDraft } from '../service/use-draft.js';
import { links } from '../shell/route.js';
import { Title } from '../shell/title.js';
import { Button } from '../ui/button.js';
import { useTable } from './table-context.js';

/** The game master's browser holds every link, and asks before it sits down in a player's seat. */
export function SeatGate({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const { battle, seat } = useTable();
  const referees = useKeyring(battle.id)[GM] !== undefined;
  const taken = useDraft<string | null>(`${battle.id}/taken`, null);
  const secrets = referees && playersOf(battle).length > 1 && !battle.outcome;
  const seated = !secrets || seat.army === taken.value;

  useLayoutEffect(() => {
    if (seat.role === 'gm') taken.discard();
    else if (referees && seated && seat.army !== null)
      noteSeatTaken(battle.campaignId, seatName(seat));
  }, [seatName(seat), seated]);
  if (seated || seat.army === null) return <>{children}</>;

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
        }}
      >
        Take the seat
      </Button>
    </div>
  );
}
