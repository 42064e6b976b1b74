import mergePatch from 'json-merge-patch';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_STRENGTH } from '../armies/common-fields.js';
import { useTable } from '../battle/table-context.js';
import { Failure } from '../service/failure.js';
import { type Army, armyOf } from '../service/shapes.js';
import { useAction } from '../service/use-action.js';
import { binder } from '../ui/bind.js';
import { SelectField } from '../ui/choices.js';
import { NumberField, TEXT_LENGTH, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Concede } from './concede.js';

/** It holds only the changes, so the rest of the army keeps up with a battle that goes on. */
function PatchForm({ army }: { readonly army: Army }): JSX.Element {
  const { game, command } = useTable();
  const [patch, setPatch] = useState<object>();
  const [note, setNote] = useState<string | null>(null);
  const [done, setDone] = useState(false);
  const { busy, error, run } = useAction();

  const draft = {
    value: mergePatch.apply(structuredClone(army), patch ?? {}) as Army,
    onChange: (changed: Army): void => {
      setPatch(mergePatch.generate(army, changed));
      setDone(false);
    },
  };

  async function apply(): Promise<void> {
    await command((api) => api.patchArmy(army.key, { ...patch, note }));
    setPatch(undefined);
    setNote(null);
    setDone(true);
  }

  return (
    <Form
      label={`Changes to ${army.name}`}
      onSubmit={() => {
        if (patch) run(apply);
      }}
    >
      <game.RefereeFields {...draft} />
      <NumberField
        label="Men at the start"
        min={1}
        max={MAX_STRENGTH}
        {...binder(draft)('startingStrength')}
      />
      <TextField
        label="Why, for the chronicle"
        maxLength={TEXT_LENGTH}
        value={note}
        onChange={setNote}
      />
      <Failure error={error} />
      <button class="primary" aria-disabled={!patch} aria-busy={busy}>
        Apply the changes
      </button>
      <p class="hint" role="status">
        {done
          ? 'Changed, and noted in the chronicle.'
          : 'If this army has sealed an order, it is asked again.'}
      </p>
    </Form>
  );
}

export function PatchPanel(): JSX.Element {
  const { battle } = useTable();
  const [key, setKey] = useState(battle.armies[0]?.key ?? '');
  const army = armyOf<Army>(battle, key);
  return (
    <section class="sheet stack" aria-label="Change an army">
      <h2>Change an army</h2>
      <SelectField
        label="Which army"
        options={battle.armies.map((each) => [each.key, each.name])}
        value={key}
        onChange={setKey}
      />
      <PatchForm key={key} army={army} />
      {army.status === 'fighting' && <Concede army={army} />}
    </section>
  );
}
