import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { Banner } from './banner.js';
import './field.css';

export function Field(): JSX.Element {
  const { battle } = useTable();
  return (
    <div class="battlefield">
      {battle.armies.map((army) => (
        <Banner key={army.key} army={army} />
      ))}
    </div>
  );
}
