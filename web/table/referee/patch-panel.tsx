import { dequal } from 'dequal';
import mergePatch from 'json-merge-patch';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { changesBetween } from '../../../src/rules/battle/changes.js';
import { MAX_TEXT_LENGTH } from '../../../src/rules/limits.js';
import { type ArmyDraft, checkNames, MEN } from '../armies/common-fields.js';
import { useTable } from '../battle/table-context.js';
import { setupOf } from '../games/setups.js';
import { RunsOn } from '../party/runs-on.js';
import { inWords } from '../service/failure.js';
import type { Army } from '../service/shapes.js';
import { useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { SelectField } from '../ui/choices.js';
import { Confirm } from '../ui/confirm.js';
import { NumberField, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { counted, figure } from '../ui/words.js';
import { Concede } from './concede.js';

/** It holds only the changes, so the rest of the army keeps up with a battle that goes on. */
interface Edits {
  readonly patch?: object;
  readonly reinforcements?: number | null;
  readonly losses?: number | null;
  readonly note?: string | null;
  /** By path, what each edited field held when it was first touched. */
  readonly seen?: Readonly<Record<string, unknown>>;
}

const patched = (army: Army, patch: object = {}): Army =>
  mergePatch.apply(structuredClone(army), patch) as Army;

/** By path, what the edits would overwrite. Losses count only if they would take every man. */
function overwritten(army: Army, { patch, losses }: Edits): Record<string, unknown> {
  const doom = losses && losses >= army.strength ? { strength: 0 } : {};
  const changes = changesBetween(patched(army, { ...patch, ...doom }), army);
  return Object.fromEntries(changes.map(({ field, to }) => [field, to]));
}

function tellOvertaken({ name }: Army, fields: [path: string, now: unknown][]): string {
  const figures = fields.flatMap(([path, now]) =>
    typeof now === 'number' ? [` ${inWords(path)} is now ${figure(now)}.`] : [],
  );
  return `The battle has changed ${name} since you typed that.${figures.join('')} Apply it again if you still mean it.`;
}

function tellMen({ name, status, strength }: Army, { reinforcements, losses }: Edits): string {
  if (status !== 'fighting')
    return `${name} is ${status === 'destroyed' ? status : 'off the field'}, and can gain or lose no men. A ${status === 'destroyed' ? 'rewind' : 'rally'} can bring it back.`;
  if (reinforcements && losses) return 'Give reinforcements or losses, one at a time.';
  const has = `It has ${counted(strength, 'man', 'men')}`;
  const after = strength + (reinforcements ?? 0) - (losses ?? 0);
  if (after === strength) return `${has}.`;
  return `${has}, and would ${after > 0 ? `have ${figure(after)}` : 'be destroyed'}.`;
}

function PatchForm({ army }: { readonly army: Army }): JSX.Element {
  const { game, battle, command } = useTable();
  const draft = useDraft<Edits>(`${battle.id}/patch/${army.key}`, {});
  const { patch, reinforcements, losses, note, seen } = draft.value;
  const edited = [patch, reinforcements, losses, note].some(Boolean);
  const [done, setDone] = useState(false);

  function edit(edits: Edits): void {
    const touched = { ...overwritten(army, edits), ...seen };
    draft.onChange({ ...edits, seen: touched });
  }
  const bind = binder({ value: draft.value, onChange: edit });
  const fields = {
    value: patched(army, patch),
    onChange: (changed: Army | ArmyDraft): void => {
      edit({ ...draft.value, patch: mergePatch.generate(army, changed) });
    },
  };

  const { Fields, RefereeFields } = setupOf(game);
  const after = { ...fields.value, ...((losses ?? 0) >= army.strength && { status: 'destroyed' }) };

  async function apply(): Promise<void> {
    if (!edited) throw new Error('Change something first, or write a note.');
    const offField = (reinforcements ?? losses) && army.status !== 'fighting';
    if (offField || (reinforcements && losses)) throw new Error(tellMen(army, draft.value));
    if (fields.value.name !== army.name) {
      checkNames(battle.armies.map((each) => (each === army ? fields.value : each)));
    }
    const atStake = overwritten(army, draft.value);
    const overtaken = Object.entries(atStake).filter(([path, now]) => !dequal(now, seen?.[path]));
    if (overtaken.length > 0) {
      draft.onChange({ ...draft.value, seen: atStake });
      throw new Error(tellOvertaken(army, overtaken));
    }
    const men = { reinforcements: reinforcements ?? undefined, losses: losses ?? undefined };
    await command('patchArmy', army.key, { ...patch, ...men, note });
    draft.discard();
    setDone(true);
  }

  return (
    <Form label={`Changes to ${army.name}`} onSubmit={apply}>
      <div class="stack tight">
        <div class="row">
          <NumberField label="Reinforcements" {...MEN} {...bind('reinforcements')} />
          <NumberField label="Losses" {...MEN} {...bind('losses')} />
        </div>
        <p class="hint" aria-live="polite">
          {tellMen(army, draft.value)}
        </p>
      </div>
      <TextField label="Army" required {...binder(fields)('name')} />
      <Fields {...fields} />
      {RefereeFields && <RefereeFields {...fields} />}
      <TextField label="Why, for the chronicle" maxLength={MAX_TEXT_LENGTH} {...bind('note')} />
      <RunsOn armies={battle.armies.map((each) => (each === army ? after : each))} />
      <div class="actions">
        <Button type="submit" class="primary">
          Apply the changes
        </Button>
        {edited && (
          <Button class="link" onClick={draft.discard}>
            Discard them
          </Button>
        )}
      </div>
      <p class="hint" role="status">
        {done && !edited
          ? 'Done, and noted in the chronicle.'
          : 'If a change bears on a sealed order, that army is asked again.'}
      </p>
    </Form>
  );
}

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
