import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import type { Army } from '../service/shapes.js';
import { Confirm } from '../ui/confirm.js';
import { counted } from '../ui/words.js';

export function Rally({ army }: { readonly army: Army }): JSX.Element {
  const { command } = useTable();
  return (
    <Confirm
      verb="Rally"
      question={`Rally ${army.name}?`}
      terms={army.strength}
      action={() => command((api) => api.patchArmy(army.key, { status: 'fighting' }))}
    >
      It returns to the field with {counted(army.strength, 'man', 'men')}, and fights on.
    </Confirm>
  );
}
