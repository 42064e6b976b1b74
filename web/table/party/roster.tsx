import type { JSX } from 'preact';
import { isAble } from '../../../src/rules/battle/party/party.js';
import { useTable } from '../battle/table-context.js';
import { Button } from '../ui/button.js';
import { DeedActions } from './deed-actions.js';
import { DeedCard } from './deed-card.js';
import { DeedForm, useProposal } from './deed-form.js';
import { HeroForm } from './hero-form.js';
import { HeroRow } from './hero-row.js';
import { deedsToRule, heroesOf, isBinding, type Serving, speaksFor } from './heroes.js';
import { RulingForm } from './ruling-form.js';

function Hero(serving: Serving): JSX.Element {
  const table = useTable();
  const { hero, army, deed } = serving;
  const draft = useProposal(serving);
  const speaks = speaksFor(table, serving) && army.status === 'fighting' && isAble(hero);
  const writing = speaks && draft.value !== null;
  if (!writing && deedsToRule(table).some((doing) => doing.deed === deed)) {
    return <HeroRow {...serving} aside={<span class="hint">Waits for your ruling</span>} />;
  }
  const offer = speaks ? (
    <Button class="link" onClick={draft.begin}>
      Write a deed
    </Button>
  ) : (
    <span class="hint">No deed</span>
  );

  return (
    <HeroRow {...serving} aside={!deed && !writing && offer}>
      {deed && <DeedCard deed={deed} />}
      {writing && <DeedForm {...serving} />}
      {deed && speaks && !writing && !isBinding(table, serving) && (
        <DeedActions key={deed.id} {...serving} deed={deed} look="link" />
      )}
      {deed?.status === 'granted' && table.seat.role === 'gm' && (
        <RulingForm key={`ruling ${deed.id}`} {...serving} deed={deed} />
      )}
      {table.seat.role === 'gm' && <HeroForm {...serving} />}
    </HeroRow>
  );
}

/** Every hero but the one in this seat, with its deed. Deeds are public. */
export function Roster(): JSX.Element | null {
  const { battle, seat } = useTable();
  const heroes = heroesOf(battle).filter(({ hero }) => hero.key !== seat.hero);
  if (heroes.length === 0) return null;
  return (
    <section class="sheet stack orders" aria-label="Heroes">
      <h2>{seat.hero === null ? 'Heroes' : 'The other heroes'}</h2>
      <ul class="stack">
        {heroes.map((serving) => (
          <Hero key={serving.hero.key} {...serving} />
        ))}
      </ul>
    </section>
  );
}
