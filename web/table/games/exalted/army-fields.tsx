import type { JSX } from 'preact';
import type { ExaltedArmy, Schemas } from 'warcouncil/client';
import { VIRTUES } from '../../../../src/rules/exalted/army.js';
import { RANGES } from '../../../../src/rules/exalted/ranges.js';
import { MAX_TEXT_LENGTH, type Range } from '../../../../src/rules/limits.js';
import { OwnBreakingPoint, PlayedBy } from '../../armies/common-fields.js';
import { binder, type Bound } from '../../ui/bind.js';
import type { Option } from '../../ui/choices.js';
import { NumberField, TextField } from '../../ui/fields.js';
import { capitalized } from '../../ui/words.js';
import { BONUS_DICE } from './tactics-fields.js';
import { OBJECTIVE_HELP } from './wording.js';

type Draft = Schemas['ExaltedArmyInput'];
type ByVirtue = Draft['commander']['virtues'];

export const DOCTRINES: Option<Draft['doctrine']>[] = [
  ['master', 'The master, who plays to win'],
  ['balanced', 'Doctrine: an even split'],
  ...VIRTUES.map((virtue) => [virtue, `Doctrine: all ${capitalized(virtue)}`] as const),
  ['random', 'Doctrine: pure whim'],
];

interface VirtueProps extends Bound<ByVirtue> {
  readonly legend: string;
  readonly range: Range;
  readonly hint: string;
}

function VirtueFields({ legend, range, hint, value, onChange }: VirtueProps): JSX.Element {
  const bind = binder({ value: value ?? {}, onChange });
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="virtues">
        {VIRTUES.map((virtue) => (
          <NumberField label={capitalized(virtue)} {...range} {...bind(virtue)} />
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
        maxLength={MAX_TEXT_LENGTH}
        {...bind('objective')}
      />
      <div class="row commander">
        <TextField label="Commander" {...commander('name')} />
        <NumberField
          label="Intelligence"
          required
          {...RANGES.dots}
          {...commander('intelligence')}
        />
        <NumberField label="Lore" required {...RANGES.dotsOrNone} {...commander('lore')} />
      </div>
      <PlayedBy doctrines={DOCTRINES} {...army} />
      <details>
        <summary>Virtues and bonus dice</summary>
        <div class="stack">
          <VirtueFields
            legend="Dots"
            range={RANGES.dots}
            hint="Only a Virtue with dots can be channelled."
            {...commander('virtues')}
          />
          <VirtueFields
            legend="Channels left"
            range={RANGES.dotsOrNone}
            hint="Left blank, a Virtue has one channel for each dot."
            {...commander('channels')}
          />
          <div class="row">
            <NumberField
              label="Willpower"
              placeholder="Not counted"
              {...RANGES.dotsOrNone}
              {...commander('willpower')}
            />
            <NumberField label="Bonus dice each round" {...BONUS_DICE} {...bind('bonusDice')} />
          </div>
          <OwnBreakingPoint {...RANGES.breakingPoint} {...bind('breakingPoint')} />
        </div>
      </details>
    </>
  );
}

export function RefereeFields(army: Bound<ExaltedArmy>): JSX.Element {
  const bind = binder(army);
  return (
    <div class="row">
      <NumberField label="Objective dice" {...RANGES.pool} {...bind('objectiveDice')} />
      <NumberField label="Progress" {...RANGES.successes} {...bind('progress')} />
    </div>
  );
}
