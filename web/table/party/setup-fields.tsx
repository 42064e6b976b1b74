import type { JSX } from 'preact';
import { CONDITIONS } from '../../../src/rules/battle/party/party.js';
import { MAX_HEROES } from '../../../src/rules/limits.js';
import type { ArmyDraft } from '../armies/common-fields.js';
import { binder, type Bound } from '../ui/bind.js';
import { SelectField } from '../ui/choices.js';
import { TextField } from '../ui/fields.js';
import { ListField } from '../ui/list-field.js';
import { capitalized } from '../ui/words.js';

type HeroDraft = NonNullable<ArmyDraft['heroes']>[number];

export const CONDITION_NAMES = CONDITIONS.map((name) => [name, capitalized(name)] as const);

export function HeroList(army: Bound<ArmyDraft>): JSX.Element {
  return (
    <ListField<HeroDraft>
      noun="Hero"
      blank={{ key: '' }}
      most={MAX_HEROES}
      {...binder(army)('heroes')}
      value={army.value.heroes ?? []}
    >
      {(hero, label) => (
        <>
          <TextField
            label={label}
            required
            placeholder="A player character’s name"
            {...binder(hero)('name')}
          />
          <SelectField label="Condition" options={CONDITION_NAMES} {...binder(hero)('condition')} />
        </>
      )}
    </ListField>
  );
}

export const STAKE_NAMES = [
  ['none', 'None', 'Every hero has a free deed each round, and nobody is hurt.'],
  ['perilous', 'Perilous', 'An army has one safe deed a round. A risk that fails wounds its hero.'],
] as const;

export const BONUSES = [
  ['trusted', 'Count as the players claim them'],
  ['ruled', 'Wait for the game master’s ruling'],
] as const;
