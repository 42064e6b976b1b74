import type { JSX } from 'preact';
import type { ExaltedArmy, Schemas } from 'warcouncil/client';
import { asDraft, OwnBreakingPoint, PlayedBy } from '../../armies/common-fields.js';
import { binder, type Bound } from '../../ui/bind.js';
import type { Option } from '../../ui/choices.js';
import { NumberField, TEXT_LENGTH, TextField } from '../../ui/fields.js';
import { capitalized } from '../../ui/words.js';
import { VIRTUES } from './shapes.js';

type Draft = Schemas['ExaltedArmyInput'];
type ByVirtue = Draft['commander']['virtues'];

export const OBJECTIVE_HELP =
  'A fair objective is anything that the army could do without a roll, were the enemy not there: hold a pass, burn a granary, get the queen away.';

export const DOCTRINES: Option<Draft['doctrine']>[] = [
  ['master', 'The master, who plays to win'],
  ['balanced', 'Doctrine: an even split'],
  ...VIRTUES.map((virtue) => [virtue, `Doctrine: all ${capitalized(virtue)}`] as const),
  ['random', 'Doctrine: pure whim'],
];

interface VirtueProps extends Bound<ByVirtue> {
  readonly legend: string;
  readonly min: number;
  readonly hint: string;
}

function VirtueFields({ legend, min, hint, value, onChange }: VirtueProps): JSX.Element {
  const bind = binder({ value: value ?? {}, onChange });
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="virtues">
        {VIRTUES.map((virtue) => (
          <NumberField label={capitalized(virtue)} min={min} max={10} {...bind(virtue)} />
        ))}
      </div>
      <p class="hint">{hint}</p>
    </fieldset>
  );
}

export function ArmyFields(army: Bound<Draft>): JSX.Element {
  const bind = binder(army);
  const commander = binder(bind('commander'));
  return (
    <>
      <TextField
        label="Objective"
        hint={OBJECTIVE_HELP}
        maxLength={TEXT_LENGTH}
        {...bind('objective')}
      />
      <div class="row commander">
        <TextField label="Commander" {...commander('name')} />
        <NumberField
          label="Intelligence"
          required
          min={1}
          max={10}
          {...commander('intelligence')}
        />
        <NumberField label="Lore" required min={0} max={10} {...commander('lore')} />
      </div>
      <PlayedBy doctrines={DOCTRINES} {...army} />
      <details>
        <summary>Virtues and bonus dice</summary>
        <div class="stack">
          <VirtueFields
            legend="Dots"
            min={1}
            hint="Only a Virtue with dots can be channelled."
            {...commander('virtues')}
          />
          <VirtueFields
            legend="Channels left"
            min={0}
            hint="Left blank, a Virtue has one channel for each dot."
            {...commander('channels')}
          />
          <div class="row">
            <NumberField
              label="Willpower"
              placeholder="Not counted"
              min={0}
              max={10}
              {...commander('willpower')}
            />
            <NumberField
              label="Bonus dice each round"
              placeholder="0"
              min={-20}
              max={50}
              {...bind('bonusDice')}
            />
          </div>
          <OwnBreakingPoint min={1} {...bind('breakingPoint')} />
        </div>
      </details>
    </>
  );
}

export function RefereeFields(army: Bound<ExaltedArmy>): JSX.Element {
  const bind = binder(army);
  return (
    <>
      <ArmyFields {...asDraft(army)} />
      <div class="row">
        <NumberField label="Objective dice" min={0} max={1000} {...bind('objectiveDice')} />
        <NumberField label="Progress" min={0} max={1000} {...bind('progress')} />
      </div>
    </>
  );
}
