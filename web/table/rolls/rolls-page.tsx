import type { JSX } from 'preact';
import { GAMES } from '../games/games.js';
import { setupOf } from '../games/setups.js';
import { failedWith } from '../service/failure.js';
import { KeyGate } from '../service/key-gate.js';
import { useAnswer } from '../service/use-answer.js';
import { Title } from '../shell/title.js';

export function RollsPage(): JSX.Element {
  // The cheapest question there is tells whether this host wants a key.
  const probe = useAnswer({ dice: 0 }, (client, ...asked) => client.poolOdds(...asked));
  return (
    <div class="stack rolls-page">
      <Title>Quick rolls</Title>
      {failedWith(probe.error, 'unauthenticated') && <KeyGate />}
      <div class="columns">
        {Object.values(GAMES)
          .map(setupOf)
          .map(({ QuickRoll }) => (
            <QuickRoll />
          ))}
      </div>
    </div>
  );
}
