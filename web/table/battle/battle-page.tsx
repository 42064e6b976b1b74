import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { ChronicleView } from '../chronicle/chronicle-view.js';
import { GAMES } from '../games/games.js';
import { InviteView } from '../invite/invite-view.js';
import { RefereeView } from '../referee/referee-view.js';
import { ClientContext, connect } from '../service/client.js';
import { failedWith } from '../service/failure.js';
import { heldTokens, unlistBattle } from '../service/kept-battles.js';
import { useStored } from '../service/stored.js';
import { DeadEnd } from '../shell/dead-end.js';
import type { View } from '../shell/route.js';
import { BattleHead, viewsFor } from './battle-head.js';
import './battle.css';
import { LostSeat } from './lost-seat.js';
import { type Table, TableContext } from './table-context.js';
import { TableView } from './table-view.js';
import { useLiveBattle } from './use-live-battle.js';

const VIEWS: Record<View, () => JSX.Element> = {
  table: TableView,
  chronicle: ChronicleView,
  invite: InviteView,
  referee: RefereeView,
};

function Seated({ id, token, view }: { id: string; token: string; view: View }): JSX.Element {
  const client = useMemo(() => connect({ token }), [token]);
  const api = useMemo(() => client.battle(id), [client, id]);
  const { scene, connected, error, refresh } = useLiveBattle(api);
  useLayoutEffect(() => {
    if (failedWith(error, 'not_found')) unlistBattle(id);
  }, [error, id]);
  if (error !== undefined) return <LostSeat error={error} />;

  const connection = (
    <div class="connection" role="alert">
      {!connected && <p>The connection is lost. Trying again…</p>}
    </div>
  );
  if (!scene) return connected ? <p role="status">Unrolling the map…</p> : connection;

  const table: Table = {
    ...scene,
    game: GAMES[scene.battle.ruleset],
    api,
    async command(write) {
      const reply = await write(api);
      await refresh();
      return reply;
    },
  };
  const shown = viewsFor(scene.seat.role).includes(view) ? view : 'table';
  const Shown = VIEWS[shown];
  return (
    <ClientContext.Provider value={client}>
      <TableContext.Provider value={table}>
        {connection}
        <div class="stack">
          <BattleHead view={shown} />
          <Shown />
        </div>
      </TableContext.Provider>
    </ClientContext.Provider>
  );
}

export function BattlePage(props: { id: string; seat: string; view: View }): JSX.Element {
  const { id, seat, view } = props;
  const token = useStored(heldTokens)[id]?.[seat];
  if (typeof token === 'string') return <Seated id={id} token={token} view={view} />;
  return (
    <DeadEnd title="You have no seat here">
      This address works only in a browser that has opened an invitation. Ask the game master for a
      link from the Invite page.
    </DeadEnd>
  );
}
