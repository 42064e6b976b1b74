import type { JSX } from 'preact';
import type { OpenQuestBattle, Schemas } from 'warcouncil/client';
import { MORALE_SKILLS } from '../../../../src/rules/openquest/army.js';
import { bestSkill } from '../../../../src/rules/openquest/morale.js';
import { useTable } from '../../battle/table-context.js';
import { useOrder } from '../../orders/use-order.js';
import { mayClaim } from '../../party/heroes.js';
import type { GamePlans, PlanProps } from '../../plans/game-plans.js';
import { PlanForm } from '../../plans/plan-form.js';
import { binder } from '../../ui/bind.js';
import { Choice } from '../../ui/choices.js';
import { CheckField, NumberField } from '../../ui/fields.js';
import { capitalized } from '../../ui/words.js';
import { MODIFIER } from './army-fields.js';
import { canReroll, RerollField } from './hero-points.js';

type Props = PlanProps<OpenQuestBattle, Schemas['OpenQuestPlannedRound']>;

function MoraleAhead({ ahead, battle, army }: Props): JSX.Element {
  const { commander } = army;
  const planned = ahead.thisRound.morale;
  const draft = useOrder(ahead, {
    ...planned,
    skill: planned?.skill ?? bestSkill(commander),
    fightOn: planned?.fightOn ?? true,
    reroll: planned?.reroll ?? false,
  });
  const bind = binder(draft);
  const { skill } = draft.value;
  const reroll = draft.value.reroll && canReroll(army);
  const claiming = mayClaim(useTable());
  const known = MORALE_SKILLS.filter((name) => commander[name] !== null);
  return (
    <PlanForm
      ahead={ahead}
      rounds={[{ round: battle.round, morale: { ...draft.value, reroll } }]}
      price="If your army wavers this round, it checks morale without waiting for you. You give up seeing the losses first."
      obstacle={
        !known.includes(skill) &&
        `Your commander no longer has ${capitalized(skill)}. Choose again.`
      }
    >
      <Choice
        label="Rally them with"
        options={known.map((name) => [name, `${capitalized(name)} ${commander[name] ?? 0}%`])}
        {...bind('skill')}
      />
      <div class="stack controls">
        {claiming && <NumberField label="Modifier, %" {...MODIFIER} {...bind('modifier')} />}
        <CheckField label="Fight on if the check allows it" {...bind('fightOn')} />
        <RerollField army={army} {...bind('reroll')} />
      </div>
    </PlanForm>
  );
}

export const PLANS: GamePlans<OpenQuestBattle> = {
  offer: ({ phase }, { dice }) =>
    phase === 'attack' && dice === 'server' ? 'Give the morale order ahead' : null,
  Form: MoraleAhead,
  words: { skill: 'the skill', reroll: 'the reroll' },
};
