import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { heroesOf, readinessOf } from './heroes.js';
import './party.css';

const MARKS = { ready: '✓', awaited: '…' };

/** Who is ready and who is hurt, at a glance. A hero sees its own army's party. */
export function PartyStrip(): JSX.Element | null {
  const table = useTable();
  const { battle, seat } = table;
  const party = heroesOf(battle).filter(({ army }) => army.key === (seat.army ?? army.key));
  if (party.length === 0) return null;
  return (
    <ul class="party-strip" aria-label="The party">
      {party.map(({ hero }) => {
        const readiness = readinessOf(table, hero);
        return (
          <li key={hero.key} class={readiness ?? ''} title={readiness ?? ''}>
            <b class="clipped">
              {readiness && MARKS[readiness]} {hero.key === seat.hero ? 'You' : hero.name}
            </b>{' '}
            <span class={hero.condition === 'fit' ? '' : 'hurt'}>{hero.condition}</span>
          </li>
        );
      })}
    </ul>
  );
}
