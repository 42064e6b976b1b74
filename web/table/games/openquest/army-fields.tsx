import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import { GROUND, STEP } from '../../../../src/rules/openquest/modifiers.js';
import { RANGES } from '../../../../src/rules/openquest/ranges.js';
import { OwnBreakingPoint, PlayedBy } from '../../armies/common-fields.js';
import { binder, type Bound, nullAsBlank } from '../../ui/bind.js';
import type { Option } from '../../ui/choices.js';
import { CheckField, NumberField, TextField } from '../../ui/fields.js';
import { ListField } from '../../ui/list-field.js';
import { signed } from '../../ui/words.js';

type Draft = Schemas['OpenQuestArmyInput'];

const RATING = { ...RANGES.rating, placeholder: '0' };

export const DOCTRINES: Option<Draft['doctrine']>[] = [
  ['master', 'The master, who plays the odds'],
  ['balanced', 'Doctrine: balanced, strikes the softest foe'],
];

export function ArmyFields(army: Bound<Draft>): JSX.Element {
  const bind = binder(army);
  const commander = binder(bind('commander'));
  const { specialForces, canRetreat } = army.value;
  const performs = typeof army.value.commander.performance === 'number';
  return (
    <>
      <div class="row name-and-strength">
        <TextField label="Commander" {...commander('name')} />
        <NumberField
          label="Hero points"
          placeholder="0"
          {...RANGES.heroPoints}
          {...commander('heroPoints')}
        />
      </div>
      <div class="stack tight">
        <div class="row">
          <NumberField label="Tactics" required {...RANGES.skill} {...commander('tactics')} />
          <NumberField
            label="Influence"
            required={!performs}
            {...RANGES.skill}
            {...commander('influence')}
          />
          <NumberField label="Performance" {...RANGES.skill} {...commander('performance')} />
        </div>
        <p class="hint">
          Skills are in percent. Morale is checked with Influence or Performance. A hero point buys
          one reroll.
        </p>
      </div>
      <PlayedBy doctrines={DOCTRINES} {...army} />
      <details>
        <summary>Troops and ground</summary>
        <div class="stack">
          <p class="hint">
            A higher rating than the enemy’s is worth +{STEP}%, and so is each kind of special force
            that the enemy lacks.
          </p>
          <div class="row">
            <NumberField label="Equipment rating" {...RATING} {...bind('equipment')} />
            <NumberField label="Training rating" {...RATING} {...bind('training')} />
          </div>
          <ListField
            noun="Special force"
            {...bind('specialForces')}
            value={specialForces ?? []}
            blank=""
          >
            {(force, label) => (
              <TextField label={label} required placeholder="Cavalry" {...nullAsBlank(force)} />
            )}
          </ListField>
          <div>
            <CheckField
              label={`Holds a defensive position (${signed(GROUND.defensivePosition)}% to attackers)`}
              {...bind('defensivePosition')}
            />
            <CheckField
              label={`Is fortified (${signed(GROUND.fortifications)}% to attackers)`}
              {...bind('fortifications')}
            />
            <CheckField
              label="Has somewhere to retreat to"
              {...bind('canRetreat')}
              value={canRetreat ?? true}
            />
          </div>
          <OwnBreakingPoint {...RANGES.breakingPoint} {...bind('breakingPoint')} />
        </div>
      </details>
    </>
  );
}
