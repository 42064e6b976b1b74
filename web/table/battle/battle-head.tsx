import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import { seatsAwaitedBy } from '../pace/awaited-seats.js';
import { deedsToRule } from '../party/heroes.js';
import { heldTokens } from '../service/kept-battles.js';
import { seatName, seatsAt } from '../service/seats.js';
import { battleName } from '../service/shapes.js';
import { useStored } from '../service/stored.js';
import { links, type View } from '../shell/route.js';
import { Title } from '../shell/title.js';
import { SelectField } from '../ui/choices.js';
import { capitalized, counted } from '../ui/words.js';
import { useTable } from './table-context.js';

export function viewsFor(role: Schemas['Seat']['role']): View[] {
  return role === 'gm' ? ['table', 'chronicle', 'invite', 'referee'] : ['table', 'chronicle'];
}

function SeatPicker(): JSX.Element {
  const { battle, seat } = useTable();
  const held = useStored(heldTokens)[battle.id];
  const seats = seatsAt(battle.armies).filter(({ name }) => held?.[name]);
  if (seats.length === 1) {
    return (
      <p class="seat">
        Your seat: <b>{seats[0]?.title}</b>
      </p>
    );
  }
  return (
    <div class="seat">
      <SelectField
        label="Your seat"
        options={seats.map(({ name, title }) => [name, title])}
        value={seatName(seat)}
        onChange={(name) => {
          location.assign(links.battle(battle.id, name));
        }}
      />
    </div>
  );
}

export function BattleHead({ view }: { readonly view: View }): JSX.Element {
  const table = useTable();
  const { battle, seat } = table;
  const awaited = seatsAwaitedBy(battle).includes(seatName(seat));
  const waiting = deedsToRule(table).length;
  const call = waiting > 0 ? counted(waiting, 'deed waits', 'deeds wait') : undefined;
  return (
    <div class="battle-head">
      <Title flag={call ?? (awaited ? 'Your move' : undefined)}>{battleName(battle)}</Title>
      <SeatPicker />
      <nav aria-label="Battle">
        {viewsFor(seat.role).map((name) => (
          <a
            href={links.battle(battle.id, seatName(seat), name)}
            aria-current={name === view ? 'page' : undefined}
          >
            {capitalized(name)}
            {name === 'table' && call && (
              <span class="badge" title={call} aria-hidden="true">
                {waiting}
              </span>
            )}
          </a>
        ))}
      </nav>
    </div>
  );
}
