import type { JSX } from 'preact';
import type { OpenQuestArmy, Schemas } from 'warcouncil/client';
import { MORALE_SKILLS, type MoraleSkill } from '../../../../src/rules/openquest/army.js';
import { bestSkill } from '../../../../src/rules/openquest/morale.js';
import { useTable } from '../../battle/table-context.js';
import { useOrder } from '../../orders/use-order.js';
import { mayClaim } from '../../party/heroes.js';
import { binder, type Bound } from '../../ui/bind.js';
import { Choice } from '../../ui/choices.js';
import { CheckField, NumberField } from '../../ui/fields.js';
import { capitalized } from '../../ui/words.js';
import type { Asked } from '../game.js';
import { MODIFIER } from './army-fields.js';
import { canReroll, RerollField } from './hero-points.js';

export interface MoraleOrder {
  readonly skill: MoraleSkill;
  readonly modifier: number | null;
  readonly fightOn: boolean;
  readonly reroll: boolean;
}

interface MoraleDraft extends Bound<MoraleOrder> {
  readonly army: OpenQuestArmy;
  readonly obstacle: string | false;
}

/** The morale order in hand, for now or for a plan, less what the army may no longer claim. */
export function useMoraleOrder(
  place: Pick<Asked, 'draftName'>,
  army: OpenQuestArmy,
  planned?: Schemas['MoraleOrder'] | null,
): MoraleDraft {
  const { value, onChange } = useOrder<MoraleOrder>(place, {
    skill: planned?.skill ?? bestSkill(army.commander),
    modifier: planned?.modifier ?? null,
    fightOn: planned?.fightOn ?? true,
    reroll: planned?.reroll ?? false,
  });
  const { skill, fightOn } = value;
  const modifier = mayClaim(useTable()) ? value.modifier : null;
  return {
    army,
    value: { skill, modifier, fightOn, reroll: value.reroll && canReroll(army) },
    onChange,
    obstacle:
      army.commander[skill] === null &&
      `Your commander no longer has ${capitalized(skill)}. Choose again.`,
  };
}

export function MoraleFields(draft: MoraleDraft): JSX.Element {
  const { commander } = draft.army;
  const bind = binder(draft);
  const claiming = mayClaim(useTable());
  const known = MORALE_SKILLS.filter((name) => commander[name] !== null);
  return (
    <>
      <Choice
        label="Rally them with"
        options={known.map((name) => [name, `${capitalized(name)} ${commander[name] ?? 0}%`])}
        {...bind('skill')}
      />
      <div class="row rally">
        {claiming && <NumberField label="Modifier, %" {...MODIFIER} {...bind('modifier')} />}
        <CheckField label="Fight on if the check allows it" {...bind('fightOn')} />
      </div>
      <RerollField army={draft.army} {...bind('reroll')} />
    </>
  );
}
