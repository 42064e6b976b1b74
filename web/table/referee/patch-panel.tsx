import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { type Army, armyOf } from '../service/shapes.js';
import { useDraft } from '../service/use-draft.js';
import { SelectField } from '../ui/choices.js';
import { Concede } from './concede.js';
import { PatchForm } from './patch-form.js';

export function PatchPanel(): JSX.Element {
  const { battle } = useTable();
  const chosen = useDraft(`${battle.id}/patched-army`, battle.armies[0]?.key ?? '');
  const army = armyOf<Army>(battle, chosen.value);
  return (
    <section class="sheet stack" aria-label="Change an army">
      <h2>Change an army</h2>
      <SelectField
        label="Which army"
        options={battle.armies.map(({ key, name }) => [key, name])}
        {...chosen}
      />
      <PatchForm key={army.key} army={army} />
      {army.status === 'fighting' && <Concede key={`concede ${army.key}`} army={army} />}
    </section>
  );
}
