import type { JSX } from 'preact';
import { framed } from '../embed/host.js';
import { GAMES } from '../games/games.js';
import { OFFLINE } from '../offline/mode.js';
import { OpenFile } from '../offline/open-file.js';
import { useAwaitedFlag } from '../pace/awaited-seats.js';
import { links } from '../shell/route.js';
import { Title } from '../shell/title.js';
import { BattlePlan } from './battle-plan.js';
import './home.css';
import { KeptList } from './kept-list.js';
import { PasteInvitation } from './paste-invitation.js';

export function HomePage(): JSX.Element {
  return (
    <div class="stack home-page">
      <div class="intro">
        <div class="stack">
          <Title flag={useAwaitedFlag()}>The war table</Title>
          <p>
            Muster the armies and their heroes, and{' '}
            {OFFLINE ? 'pass this device round' : 'hand each player a link'}. The table keeps the
            rules, knows the odds and writes the chronicle.
          </p>
        </div>
        <BattlePlan />
      </div>
      <KeptList />
      {/* Most who see this page in a frame have been invited. */}
      {framed && !OFFLINE && <PasteInvitation />}
      <div class="columns games">
        {Object.entries(GAMES).map(([ruleset, { name, blurb }]) => (
          <section class="sheet game">
            <h2>{name}</h2>
            <p>{blurb}</p>
            <a class="button primary" href={links.setup(ruleset)}>
              Set up an {name} battle
            </a>
          </section>
        ))}
      </div>
      {OFFLINE ? <OpenFile /> : !framed && <PasteInvitation />}
      {!framed && !OFFLINE && (
        <p>
          No network where you play?{' '}
          <a href="offline.html" download="warcouncil.html">
            Download the offline table
          </a>
          , one file for one device.
        </p>
      )}
    </div>
  );
}
