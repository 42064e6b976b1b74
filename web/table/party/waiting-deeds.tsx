import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useTable } from '../battle/table-context.js';
import { ignoreTaps } from '../ui/button.js';
import { DeedCard } from './deed-card.js';
import { HeroRow } from './hero-row.js';
import { deedsToRule } from './heroes.js';
import { RulingForm } from './ruling-form.js';

export function WaitingDeeds(): JSX.Element | null {
  const waiting = deedsToRule(useTable());
  // When one deed goes, the next slides under the finger.
  useLayoutEffect(ignoreTaps, [waiting.length]);
  if (waiting.length === 0) return null;
  return (
    <section class="sheet stack orders" aria-label="Deeds waiting">
      <h2>Deeds that wait for your ruling</h2>
      <ul class="stack">
        {waiting.map((doing) => (
          <HeroRow key={doing.deed.id} {...doing}>
            <DeedCard deed={doing.deed} />
            <RulingForm {...doing} />
          </HeroRow>
        ))}
      </ul>
    </section>
  );
}
