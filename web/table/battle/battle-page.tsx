import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isInCampaign } from '../campaign/campaign.js';
import { SequelOffer } from '../campaign/sequel-offer.js';
import { ChronicleView } from '../chronicle/chronicle-view.js';
import { GAMES } from '../games/games.js';
import { OFFLINE } from '../offline/mode.js';
import { WebhookWarning } from '../pace/webhook-status.js';
import { ClientContext, connect } from '../service/client.js';
import { failedWith } from '../service/failure.js';
import { unlistBattle, useKeyring } from '../service/kept-battles.js';
import { DeadEnd } from '../shell/dead-end.js';
import { onDemand } from '../shell/on-demand.js';
import { links, type View } from '../shell/route.js';
import { useNotice } from '../ui/notices.js';
import { BattleHead, viewsFor } from './battle-head.js';
import './battle.css';
import { LostSeat } from './lost-seat.js';
import { SeatGate } from './seat-gate.js';
import { type Table, TableContext, useTable } from './table-context.js';
import { TableView } from './table-view.js';
import { useLiveBattle } from './use-live-battle.js';
import { useEventNotices } from './use-event-notices.js';

const VIEWS: Record<View, ComponentType> = {
  table: TableView,
  chronicle: ChronicleView,
  invite: onDemand(async () => (await import('../invite/invite-view.js')).InviteView),
  referee: onDemand(async () => (await import('../referee/referee-view.js')).RefereeView),
};

function Views({ view }: { readonly view: View }): JSX.Element {
  const table = useTable();
  const { role } = table.seat;
  const shown = viewsFor(role).includes(view) ? view : 'table';
  const Shown = VIEWS[shown];
  useEventNotices();
  return (
    <div class="stack battle">
      <BattleHead view={shown} />
      {isInCampaign(table) && <SequelOffer />}
      {!OFFLINE && role === 'gm' && shown !== 'referee' && <WebhookWarning />}
      <Shown />
      {isInCampaign(table) && <a href={links.campaign(table.battle.id)}>The whole campaign</a>}
    </div>
  );
}

function Seated({ id, token, view }: { id: string; token: string; view: View }): JSX.Element {
  const client = useMemo(() => connect({ token }), [token]);
  const api = useMemo(() => client.battle(id), [client, id]);
  const { scene, connected, error, command } = useLiveBattle(api);
  useLayoutEffect(() => {
    if (failedWith(error, 'not_found')) unlistBattle(id);
  }, [error, id]);
  useNotice(!connected && error === undefined && 'The connection is lost. Trying again…');
  if (error !== undefined) return <LostSeat error={error} />;
  if (!scene) return <p role="status">Unrolling the map…</p>;

  const table: Table = { ...scene, game: GAMES[scene.battle.ruleset], api, command };
  return (
    <ClientContext.Provider value={client}>
      <TableContext.Provider value={table}>
        <SeatGate>
          <Views view={view} />
        </SeatGate>
      </TableContext.Provider>
    </ClientContext.Provider>
  );
}

export function BattlePage(props: { id: string; seat: string; view: View }): JSX.Element {
  const { id, seat, view } = props;
  // Another tab may drop the token, and only with it can this one learn why.
  const token = useRef<string>(undefined);
  token.current = useKeyring(id)[seat] ?? token.current;
  if (token.current) return <Seated id={id} token={token.current} view={view} />;
  return (
    <DeadEnd title="You have no seat here">
      {OFFLINE
        ? 'This browser does not hold that battle. If you saved it, open its file.'
        : 'This address works only in a browser that holds an invitation. Unless the battle has been deleted, ask the game master for a link from the Invite page.'}
    </DeadEnd>
  );
}
