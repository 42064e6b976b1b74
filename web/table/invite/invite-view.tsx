import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { GM, seatsAt } from '../service/seats.js';
import { Stored, useStored } from '../service/stored.js';
import { links } from '../shell/route.js';
import { TextField } from '../ui/fields.js';
import { Invitation } from './invitation.js';
import './invite.css';

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const networkAddress = new Stored<string | null>('network-address', null);

/** This page's address, at the host that was typed: bare, with a port, or as a whole URL. */
function addressAt(typed: string | null): string {
  const page = new URL(location.pathname, location.origin);
  const host = typed?.trim().replace(/^\w+:\/\//, '');
  if (host) page.host = host;
  return page.href;
}

function LetPhonesIn({ typed }: { readonly typed: string | null }): JSX.Element {
  return (
    <section class="sheet stack loopback" aria-label="Letting phones in">
      <h2>To let phones in</h2>
      <div class="columns">
        <p>
          Links to {location.hostname} work only on this computer. Start Warcouncil with{' '}
          <code>--host 0.0.0.0</code>, put the phones on the same Wi-Fi, and give this computer’s
          address from its network settings.
        </p>
        <TextField
          label="This computer’s network address"
          hint="The links and codes below follow it."
          placeholder="192.168.1.20"
          value={typed}
          onChange={(value) => {
            networkAddress.set(value);
          }}
        />
      </div>
    </section>
  );
}

export function InviteView(): JSX.Element {
  const { battle } = useTable();
  const typed = useStored(networkAddress);
  const loopback = LOOPBACK.test(location.hostname);
  return (
    <>
      <div class="invite-lead">
        <p>Hand each player a link, or play every seat from this device.</p>
        <a class="button primary" href={links.battle(battle.id, GM)}>
          To the table
        </a>
      </div>
      {loopback && <LetPhonesIn typed={typed} />}
      <div class="columns invitations">
        {seatsAt(battle.armies).map((seat) => (
          <Invitation key={seat.name} seat={seat} address={addressAt(loopback ? typed : null)} />
        ))}
      </div>
    </>
  );
}
