import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_HEROES } from '../../../src/rules/limits.js';
import { checkNames } from '../armies/common-fields.js';
import { freshKey, usedKeys } from '../armies/keys.js';
import { useTable } from '../battle/table-context.js';
import { holdTokens } from '../service/kept-battles.js';
import { heroSeat } from '../service/seats.js';
import { useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { SelectField } from '../ui/choices.js';
import { Confirm } from '../ui/confirm.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { HeroRow } from './hero-row.js';
import { heroesOf, type Serving } from './heroes.js';
import { RunsOn } from './runs-on.js';
import { Welcome } from './welcome.js';

function Removal({ hero, deed }: Serving): JSX.Element {
  const { battle, command } = useTable();
  const armies = battle.armies.map((army) => ({
    ...army,
    heroes: army.heroes.filter(({ key }) => key !== hero.key),
  }));
  return (
    <Confirm
      verb="Remove"
      class="link"
      question={`Remove ${hero.name} from the battle?`}
      terms={deed?.id}
      action={() => command('removeHero', hero.key)}
    >
      The hero loses their seat{deed && `, and the deed “${deed.text}” is dropped`}. A rewind does
      not undo this.
      <RunsOn armies={armies} />
    </Confirm>
  );
}

function NewHero(): JSX.Element {
  const table = useTable();
  const { battle, command } = table;
  const draft = useDraft<{ name?: string | null; army?: string }>(`${battle.id}/new-hero`, {});
  const bind = binder(draft);
  const army = battle.armies.find(({ key }) => key === draft.value.army) ?? battle.armies[0];
  const [joined, setJoined] = useState<string>();

  async function add(): Promise<void> {
    const { name } = draft.value;
    if (!army || !name) return;
    if (army.heroes.length >= MAX_HEROES) {
      throw new Error(`${army.name} has ${MAX_HEROES} heroes, which is the most.`);
    }
    checkNames([...battle.armies, { heroes: [{ name }] }]);
    const key = freshKey(name, await usedKeys(table));
    const { token } = await command('addHero', { key, name, army: army.key });
    holdTokens(battle.id, { [heroSeat(key)]: token ?? undefined });
    draft.onChange({ army: army.key });
    setJoined(name);
  }

  return (
    <Form label="Add a hero" onSubmit={add}>
      <div class="row">
        {/* A fresh field, since the browser would mark the emptied one as faulty. */}
        <TextField key={joined} label="New hero" required {...bind('name')} />
        <SelectField
          label="Serves in"
          options={battle.armies.map(({ key, name }) => [key, name])}
          {...bind('army')}
          value={army?.key}
        />
      </div>
      <Button type="submit">Add the hero</Button>
      <Welcome name={joined} />
    </Form>
  );
}

export function HeroesPanel(): JSX.Element {
  const heroes = heroesOf(useTable().battle);
  return (
    <section class="sheet stack" aria-label="Heroes">
      <h2>Heroes</h2>
      {heroes.length > 0 && (
        <ul class="stack tight">
          {heroes.map((serving) => (
            <HeroRow key={serving.hero.key} {...serving} aside={<Removal {...serving} />} />
          ))}
        </ul>
      )}
      <NewHero />
    </section>
  );
}
