import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import type { Army } from '../service/shapes.js';
import { Confirm } from '../ui/confirm.js';

export function Concede({ army }: { readonly army: Army }): JSX.Element {
  const { command } = useTable();
  return (
    <Confirm
      verb="Concede"
      class="link concede"
      question={`Concede for ${army.name}?`}
      action={() => command('concede', army.key)}
    >
      The army leaves the battle. Only the game master can bring it back.
    </Confirm>
  );
}
