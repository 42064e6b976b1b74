import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import { isAble } from '../../../src/rules/battle/party/party.js';
import { MAX_TEXT_LENGTH } from '../../../src/rules/limits.js';
import { checkNames } from '../armies/common-fields.js';
import { useTable } from '../battle/table-context.js';
import { useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { SelectField } from '../ui/choices.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { DeedCard } from './deed-card.js';
import { DeedActions, DeedForm, useProposal } from './deed-form.js';
import { HeroRow } from './hero-row.js';
import { deedsToRule, heroesOf, isBinding, type Serving, speaksFor } from './heroes.js';
import { RulingForm } from './ruling-form.js';
import { CONDITION_NAMES } from './setup-fields.js';

/** It sends only what was touched, so a wound that is dealt meanwhile stands. */
function HeroForm({ hero, army }: Serving): JSX.Element {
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

function Hero(serving: Serving): JSX.Element {
  const table = useTable();
  const { hero, army, deed } = serving;
  const draft = useProposal(serving);
  const speaks = speaksFor(table, serving) && army.status === 'fighting' && isAble(hero);
  const writing = speaks && draft.value !== null;
  if (!writing && deedsToRule(table).some((doing) => doing.deed === deed)) {
    return <HeroRow {...serving} aside={<span class="hint">Waits for your ruling</span>} />;
  }
  const offer = speaks ? (
    <Button class="link" onClick={draft.begin}>
      Write a deed
    </Button>
  ) : (
    <span class="hint">No deed</span>
  );

  return (
    <HeroRow {...serving} aside={!deed && !writing && offer}>
      {deed && <DeedCard deed={deed} />}
      {writing && <DeedForm {...serving} />}
      {deed && speaks && !writing && !isBinding(table, serving) && (
        <DeedActions key={deed.id} {...serving} deed={deed} look="link" />
      )}
      {deed?.status === 'granted' && table.seat.role === 'gm' && (
        <RulingForm key={`ruling ${deed.id}`} {...serving} deed={deed} />
      )}
      {table.seat.role === 'gm' && <HeroForm {...serving} />}
    </HeroRow>
  );
}

/** Every hero but the one in this seat, with its deed. Deeds are public. */
export function Roster(): JSX.Element | null {
  const { battle, seat } = useTable();
  const heroes = heroesOf(battle).filter(({ hero }) => hero.key !== seat.hero);
  if (heroes.length === 0) return null;
  return (
    <section class="sheet stack orders" aria-label="Heroes">
      <h2>{seat.hero === null ? 'Heroes' : 'The other heroes'}</h2>
      <ul class="stack">
        {heroes.map((serving) => (
          <Hero key={serving.hero.key} {...serving} />
        ))}
      </ul>
    </section>
  );
}
