import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { BattlePage } from '../battle/battle-page.js';
import { framed, host } from '../embed/host.js';
import { GAMES } from '../games/games.js';
import { HomePage } from '../home/home-page.js';
import { JoinPage, ReturnPage } from '../invite/join-page.js';
import { OFFLINE } from '../offline/mode.js';
import { ClientContext, hostKey, useHostClient } from '../service/client.js';
import { storageFailed, useStored } from '../service/stored.js';
import { dismissNotice, Warning } from '../ui/notices.js';
import { DeadEnd } from './dead-end.js';
import { Lock } from './lock.js';
import { Masthead } from './masthead.js';
import { onDemand } from './on-demand.js';
import { type Route, useRoute } from './route.js';
import './shell.css';

const CampaignPage = onDemand(
  async () => (await import('../campaign/campaign-page.js')).CampaignPage,
);
const RollsPage = onDemand(async () => (await import('../rolls/rolls-page.js')).RollsPage);
const SetupPage = onDemand(async () => (await import('../setup/setup-page.js')).SetupPage);

function pageOf(route: Route): JSX.Element {
  switch (route.page) {
    case 'home':
      return <HomePage />;
    case 'rolls':
      return <RollsPage />;
    case 'setup':
      return <SetupPage key={route.ruleset} game={GAMES[route.ruleset]} {...route} />;
    case 'join':
      return <JoinPage key={route.token} id={route.id} token={route.token} />;
    case 'return':
      return <ReturnPage key={route.id} id={route.id} />;
    case 'campaign':
      return <CampaignPage key={route.id} id={route.id} />;
    case 'battle':
      return <BattlePage key={`${route.id}/${route.seat}`} {...route} />;
    case 'lost':
      return (
        <DeadEnd title="Off the map">
          Nothing lies at this address. If it came in an invitation, copy the whole link again.
        </DeadEnd>
      );
  }
}

/** A notice goes with the page that it was told on. */
function Page({ route }: { readonly route: Route }): JSX.Element {
  const seatsAtRisk = useStored(storageFailed) && host === null;
  useLayoutEffect(() => dismissNotice, []);
  return (
    <main class="stack tight">
      {seatsAtRisk && (
        <Warning>
          {OFFLINE
            ? 'This browser keeps nothing now: its storage is blocked or full. Save to a file before you leave or reload.'
            : 'This browser keeps nothing for this page, so a reload loses your seat. Keep your link.'}
        </Warning>
      )}
      <Lock>{pageOf(route)}</Lock>
    </main>
  );
}

export function App(): JSX.Element {
  const route = useRoute();
  // A page starts afresh under a new API key, rid of the refusals that the old one met.
  const apiKey = useStored(hostKey);
  return (
    <ClientContext.Provider value={useHostClient()}>
      <Masthead page={route.page} />
      <Page key={`${route.page} ${apiKey}`} route={route} />
      <footer>
        Unofficial fan work, after the Stryck wiki’s Exalted mass combat and Paul Mitchener’s
        OpenQuest variant.{' '}
        {!framed && !OFFLINE && (
          <a href="docs" target="_blank">
            API explorer
          </a>
        )}
        {apiKey && (
          <p>
            <button
              type="button"
              class="link"
              onClick={() => {
                hostKey.set('');
              }}
            >
              Forget the host’s key
            </button>
          </p>
        )}
      </footer>
    </ClientContext.Provider>
  );
}
