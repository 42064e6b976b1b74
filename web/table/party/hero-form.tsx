import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import { MAX_TEXT_LENGTH } from '../../../src/rules/limits.js';
import { checkNames } from '../armies/common-fields.js';
import { useTable } from '../battle/table-context.js';
import { useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { SelectField } from '../ui/choices.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { heroesOf, type Serving } from './heroes.js';
import { CONDITION_NAMES } from './setup-fields.js';

/** It sends only what was touched, so a wound that is dealt meanwhile stands. */
export function HeroForm({ hero, army }: Serving): JSX.Element {
  const { battle, command } = useTable();
  const draft = useDraft<Schemas['HeroPatch']>(`${battle.id}/hero/${hero.key}`, {});
  const bind = binder(draft);
  const shown = { ...hero, army: army.key, ...draft.value };

  async function apply(): Promise<void> {
    if (Object.keys(draft.value).length === 0) throw new Error('Change something first.');
    const others = heroesOf(battle).flatMap((other) => (other.hero === hero ? [] : other.hero));
    if (shown.name !== hero.name) checkNames([{ heroes: [...others, shown] }]);
    await command('patchHero', hero.key, draft.value);
    draft.discard();
  }

  return (
    <details>
      <summary>Change {hero.name}</summary>
      <Form label={`Changes to ${hero.name}`} onSubmit={apply}>
        <div class="row">
          <SelectField
            label="Condition"
            options={CONDITION_NAMES}
            {...bind('condition')}
            value={shown.condition}
          />
          <SelectField
            label="Army"
            options={battle.armies.map(({ key, name }) => [key, name])}
            {...bind('army')}
            value={shown.army}
          />
        </div>
        <TextField label="Name" required {...bind('name')} value={shown.name} />
        <TextField label="Why, for the chronicle" maxLength={MAX_TEXT_LENGTH} {...bind('note')} />
        <Button type="submit">Change the hero</Button>
      </Form>
    </details>
  );
}
