import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import { OFFLINE } from '../offline/mode.js';
import { seatsAwaitedBy } from '../pace/awaited-seats.js';
import { deedsToRule } from '../party/heroes.js';
import { useKeyring } from '../service/kept-battles.js';
import { seatsAt } from '../service/seats.js';
import { battleName } from '../service/shapes.js';
import { links, useSeatName, type View } from '../shell/route.js';
import { Title } from '../shell/title.js';
import { SelectField } from '../ui/choices.js';
import { capitalized, counted } from '../ui/words.js';
import { useTable } from './table-context.js';

export function viewsFor(role: Schemas['Seat']['role']): View[] {
  if (role !== 'gm') return ['table', 'chronicle'];
  return OFFLINE ? ['table', 'chronicle', 'referee'] : ['table', 'chronicle', 'invite', 'referee'];
}

function SeatPicker(): JSX.Element {
  const { battle } = useTable();
  const held = useKeyring(battle.id);
  const taken = useSeatName();
  const seats = seatsAt(battle.armies).filter(({ name }) => held[name]);
  if (!seats.some(({ name }) => name === taken)) {
    seats.push({ name: taken, title: 'Only watching', role: 'spectator' });
  }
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
        value={taken}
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
  const taken = useSeatName();
  const awaited = seatsAwaitedBy(battle).includes(taken);
  const waiting = deedsToRule(table).length;
  const call = waiting > 0 ? counted(waiting, 'deed waits', 'deeds wait') : undefined;
  return (
    <div class="battle-head">
      <Title flag={call ?? (awaited ? 'Your move' : undefined)}>{battleName(battle)}</Title>
      <SeatPicker />
      <nav aria-label="Battle">
        {viewsFor(seat.role).map((name) => (
          <a
            href={links.battle(battle.id, taken, name)}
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
