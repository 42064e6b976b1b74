import type { JSX } from 'preact';
import { failedWith } from '../service/failure.js';
import { KeyGate } from '../service/key-gate.js';
import { useAnswer } from '../service/use-answer.js';
import { Title } from '../shell/title.js';
import { QuickCasualty } from './quick-casualty.js';
import { QuickCheck } from './quick-check.js';

export function RollsPage(): JSX.Element {
  // The cheapest question there is tells whether this host wants a key.
  const probe = useAnswer({ dice: 0 }, (client, ...asked) => client.poolOdds(...asked));
  return (
    <div class="stack">
      <Title>Quick rolls</Title>
      {failedWith(probe.error, 'unauthenticated') && <KeyGate />}
      <div class="columns">
        <QuickCasualty />
        <QuickCheck />
      </div>
    </div>
  );
}
