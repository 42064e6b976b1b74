import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import type { Army } from '../service/shapes.js';
import { useDraft } from '../service/use-draft.js';
import { SelectField } from '../ui/choices.js';
import { Confirm } from '../ui/confirm.js';
import { counted } from '../ui/words.js';
import { Concede } from './concede.js';
import { PatchForm } from './patch-form.js';

function Rally({ army }: { readonly army: Army }): JSX.Element {
  const { command } = useTable();
  return (
    <Confirm
      verb="Rally"
      question={`Rally ${army.name}?`}
      terms={army.strength}
      action={() => command('patchArmy', army.key, { status: 'fighting' })}
    >
      It returns to the field with {counted(army.strength, 'man', 'men')}, and fights on.
    </Confirm>
  );
}

export function PatchPanel(): JSX.Element | null {
  const { battle } = useTable();
  const chosen = useDraft(`${battle.id}/patched-army`, battle.armies[0]?.key ?? '');
  // A rewind may have taken the chosen army out of the battle.
  const army = battle.armies.find(({ key }) => key === chosen.value) ?? battle.armies[0];
  if (!army) return null;
  const scattered = army.status !== 'fighting' && army.strength > 0;
  return (
    <section class="sheet stack" aria-label="Change an army">
      <h2>Change an army</h2>
      <SelectField
        label="Which army"
        options={battle.armies.map(({ key, name }) => [key, name])}
        {...chosen}
        value={army.key}
      />
      {scattered && <Rally key={`rally ${army.key}`} army={army} />}
      <PatchForm key={army.key} army={army} />
      {army.status === 'fighting' && <Concede key={`concede ${army.key}`} army={army} />}
    </section>
  );
}
