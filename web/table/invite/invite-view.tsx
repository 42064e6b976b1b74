import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { GM, type SeatCard, seatsAt } from '../service/seats.js';
import { Stored, useBound, useStored } from '../service/stored.js';
import { Answered, useAnswer } from '../service/use-answer.js';
import { links } from '../shell/route.js';
import { TextField } from '../ui/fields.js';
import { addressAt, isLoopback } from './address.js';
import { Invitation } from './invitation.js';
import './invite.css';
import { SaveLink } from './save-link.js';

const networkAddress = new Stored<string | null>('network-address', null);

/** An army that a doctrine plays seldom needs its link, so it comes after the rest. */
const rankOf = ({ role, army }: SeatCard): number => (role === 'army' && army?.doctrine ? 1 : 0);

function LetPhonesIn({ typed, address }: { typed: string | null; address?: string }): JSX.Element {
  return (
    <section class="sheet stack" aria-label="Letting phones in">
      <h2>To let phones in</h2>
      <div class="columns">
        <p>
          Links to {location.hostname} work only on this computer. Start Warcouncil with{' '}
          <code>--host 0.0.0.0</code>, put the phones on the same Wi-Fi, and give this computer’s
          address from its network settings.
        </p>
        <div class="stack tight">
          <TextField
            label="This computer’s network address"
            placeholder="192.168.1.20"
            {...useBound(networkAddress)}
          />
          <p class={typed && !address ? 'hint fault' : 'hint'} role="status">
            {address ? (
              <>
                The links below lead to{' '}
                <a href={address} target="_blank" rel="noreferrer">
                  {address}
                </a>
                . Try it: if it does not open here, it will not on a phone.
              </>
            ) : typed ? (
              'A phone cannot reach that, so the links below still work only here. Give an address like 192.168.1.20.'
            ) : (
              'The links and codes below follow it.'
            )}
          </p>
        </div>
      </div>
    </section>
  );
}

interface NewSeatsProps {
  readonly seats: readonly SeatCard[];
  readonly children: (seats: readonly SeatCard[]) => JSX.Element;
}

/** A sequel's seats, with those that an earlier battle had folded away. */
function NewSeats({ seats, children: show }: NewSeatsProps): JSX.Element {
  const { battle, api } = useTable();
  const earlier = useAnswer(battle.id, async (client, own, options) => {
    const ids = (await api.campaign(options)).battles.map(({ id }) => id);
    const asked = ids.slice(0, ids.indexOf(own)).map((id) => client.battle(id).get(options));
    return (await Promise.all(asked)).flatMap(({ armies }) => seatsAt(armies));
  });

  function sorted(old: readonly SeatCard[]): JSX.Element {
    if (old.length === 0) return show(seats);
    const isOld = (seat: SeatCard): boolean => old.some(({ name }) => name === seat.name);
    const fresh = seats.filter((seat) => !isOld(seat));
    return (
      <>
        <p>{fresh.length > 0 ? 'Only newcomers need a link.' : 'Nobody needs a new link.'}</p>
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

export function InviteView(): JSX.Element {
  const { battle } = useTable();
  const typed = useStored(networkAddress);
  const loopback = isLoopback(location.hostname);
  const address = loopback && typed ? addressAt(typed) : undefined;
  const here = location.origin + location.pathname;
  const seats = seatsAt(battle.armies).sort((one, other) => rankOf(one) - rankOf(other));
  const isFirst = battle.campaignId === battle.id;
  const invitations = (shown: readonly SeatCard[]): JSX.Element => (
    <div class="columns invitations">
      {shown.map((seat) => (
        <Invitation key={seat.name} seat={seat} address={address ?? here} />
      ))}
    </div>
  );
  return (
    <div class="stack invite-view">
      <SaveLink />
      <div class="apart lead">
        <p>
          {isFirst
            ? 'Hand each player a link, or play every seat from this device.'
            : 'Players keep their links, which now lead to this battle.'}
        </p>
        <a class="button primary" href={links.battle(battle.id, GM)}>
          To the table
        </a>
      </div>
      {loopback && <LetPhonesIn typed={typed} address={address} />}
      {isFirst ? invitations(seats) : <NewSeats seats={seats}>{invitations}</NewSeats>}
    </div>
  );
}
