import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import type { Asked } from '../games/game.js';
import { deedsOf, isWaiting, lookOf, phaseOf } from '../party/heroes.js';
import '../party/party.css';
import type { Army } from '../service/shapes.js';
import { orderDraft } from './use-order.js';

/** In one line above an order: the deeds that its roll will count, and those that still wait. */
function DeedTally({ army }: { readonly army: Army }): JSX.Element | null {
  const table = useTable();
  const { game, battle } = table;
  const deeds = deedsOf(battle).filter(
    ({ deed }) => deed.army === army.key && phaseOf(table, deed) === battle.phase,
  );
  if (deeds.length === 0) return null;
  return (
    <ul class="traits deed-tally" aria-label="Deeds for this roll" aria-live="polite">
      {deeds.map((doing) => (
        <li key={doing.deed.id} class={lookOf(doing.deed)} title={doing.deed.text}>
          <span class="clipped">{doing.hero.name}</span>{' '}
          <b>{isWaiting(doing) ? 'not yet ruled' : game.deeds.tellWorth(doing.deed.worth)}</b>
        </li>
      ))}
    </ul>
  );
}

export function PhaseForm({ army, bounds }: Omit<Asked, 'draftName'>): JSX.Element {
  const table = useTable();
  const { game, battle } = table;
  const Form = game.phases[battle.phase]?.Form;
  const asked = { army, bounds, draftName: orderDraft(table, army.key) };
  return (
    <>
      <DeedTally army={army} />
      {Form && <Form key={asked.draftName} asked={asked} battle={battle} army={army} />}
    </>
  );
}
