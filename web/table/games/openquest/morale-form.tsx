import type { JSX } from 'preact';
import type { OpenQuestArmy, OpenQuestBattle } from 'warcouncil/client';
import { withReroll } from '../../../../src/rules/openquest/odds/check.js';
import { MORALE_SKILLS, type MoraleSkill } from '../../../../src/rules/openquest/army.js';
import { type Grade, GRADES } from '../../../../src/rules/openquest/check.js';
import { afterMorale, bestSkill } from '../../../../src/rules/openquest/morale.js';
import { checkOdds } from '../../../../src/rules/openquest/odds/check.js';
import { useTable } from '../../battle/table-context.js';
import { OrderForm } from '../../orders/order-form.js';
import { useOrder } from '../../orders/use-order.js';
import { mayClaim } from '../../party/heroes.js';
import { binder } from '../../ui/bind.js';
import { Choice } from '../../ui/choices.js';
import { CheckField, NumberField } from '../../ui/fields.js';
import { sum } from '../../ui/lists.js';
import { capitalized, percent } from '../../ui/words.js';
import type { OrderProps } from '../game.js';
import { MODIFIER } from './army-fields.js';
import { GradeChart } from './check-odds.js';
import { PERCENTILE } from './dice.js';
import { canReroll, RerollField } from './hero-points.js';

interface Rally {
  skill: MoraleSkill;
  modifier: number | null;
  fightOn: boolean;
  reroll: boolean;
}

function tellFate(
  before: OpenQuestArmy,
  grade: Grade,
  fightOn: boolean,
  battle: OpenQuestBattle,
): string {
  const { status } = afterMorale(before, grade, fightOn, battle.houseRules);
  if (status === 'routed') return 'rout';
  if (status === 'retreated') return 'retreat';
  const fate = status === 'fighting' ? 'fight on' : 'surrender';
  return grade === 'failure' || grade === 'fumble' ? `rout, then ${fate}` : fate;
}

export function MoraleForm({ asked, battle, army }: OrderProps<OpenQuestBattle>): JSX.Element {
  const { commander } = army;
  const draft = useOrder<Rally>(asked, {
    skill: bestSkill(commander),
    modifier: null,
    fightOn: true,
    reroll: false,
  });
  const bind = binder(draft);
  const { skill, fightOn } = draft.value;
  const claiming = mayClaim(useTable());
  const modifier = claiming ? draft.value.modifier : null;
  const reroll = draft.value.reroll && canReroll(army);
  const known = MORALE_SKILLS.filter((name) => commander[name] !== null);
  const once = checkOdds(
    { skill: commander[skill] ?? 0, modifier: modifier ?? 0 },
    battle.houseRules,
  );
  const odds = reroll ? withReroll(once) : once;
  const fateOf = (grade: Grade): string => tellFate(army, grade, fightOn, battle);
  const chanceOf = (fate: string): number =>
    sum(GRADES.map((grade) => (fateOf(grade) === fate ? odds[grade] : 0)));

  return (
    <OrderForm
      asked={asked}
      army={army}
      order={{ skill, modifier, fightOn, reroll }}
      verb="Check morale"
      handful={PERCENTILE}
      odds={
        <>
          <p aria-live="polite">
            {[...new Set(GRADES.map(fateOf))].map((fate) => (
              <>
                {capitalized(fate)}: <b>{percent(chanceOf(fate))}</b>.{' '}
              </>
            ))}
          </p>
          <div class="chart">
            <GradeChart odds={odds} stakeOf={fateOf} />
          </div>
        </>
      }
      obstacle={
        !known.includes(skill) &&
        `Your commander no longer has ${capitalized(skill)}. Choose again.`
      }
      onAdvice={(advised) => {
        const { skill, fightOn, reroll } = advised;
        draft.onChange({ ...draft.value, skill, fightOn, reroll });
      }}
    >
      <p>Your army is wavering. A rout costs a tenth of it.</p>
      <Choice
        label="Rally them with"
        options={known.map((name) => [name, `${capitalized(name)} ${commander[name] ?? 0}%`])}
        {...bind('skill')}
      />
      <div class="row rally">
        {claiming && <NumberField label="Modifier, %" {...MODIFIER} {...bind('modifier')} />}
        <CheckField label="Fight on if the check allows it" {...bind('fightOn')} />
      </div>
      <RerollField army={army} {...bind('reroll')} />
    </OrderForm>
  );
}
