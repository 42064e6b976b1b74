import type { JSX } from 'preact';
import type { OpenQuestArmy, OpenQuestBattle } from 'warcouncil/client';
import { sum } from '../../../../src/rules/lists.js';
import { type Grade, GRADES, succeeded } from '../../../../src/rules/openquest/check.js';
import { afterMorale, moraleDeedsWorth } from '../../../../src/rules/openquest/morale.js';
import { checkOdds, withReroll } from '../../../../src/rules/openquest/odds/check.js';
import { OrderForm } from '../../orders/order-form.js';
import { capitalized, percent } from '../../ui/words.js';
import type { ArmyProps, OrderProps } from '../game.js';
import { GradeChart } from './check-odds.js';
import { PERCENTILE } from './dice.js';
import { MoraleFields, type MoraleOrder, useMoraleOrder } from './morale-fields.js';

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
  return succeeded({ grade }) ? fate : `rout, then ${fate}`;
}

export function MoraleOdds(
  props: ArmyProps<OpenQuestBattle> & { order: MoraleOrder },
): JSX.Element {
  const { battle, army, order } = props;
  const { skill, modifier, fightOn, reroll } = order;
  const once = checkOdds(
    {
      skill: army.commander[skill] ?? 0,
      modifier: (modifier ?? 0) + moraleDeedsWorth({ ...battle, beaten: [] }, army),
    },
    battle.houseRules,
  );
  const odds = reroll ? withReroll(once) : once;
  const fateOf = (grade: Grade): string => tellFate(army, grade, fightOn, battle);
  const chanceOf = (fate: string): number =>
    sum(GRADES.map((grade) => (fateOf(grade) === fate ? odds[grade] : 0)));

  return (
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
  );
}

export function MoraleForm({ asked, battle, army }: OrderProps<OpenQuestBattle>): JSX.Element {
  const draft = useMoraleOrder(asked, army);
  return (
    <OrderForm
      asked={asked}
      order={draft.value}
      verb="Check morale"
      handful={PERCENTILE}
      odds={<MoraleOdds battle={battle} army={army} order={draft.value} />}
      obstacle={draft.obstacle}
      onAdvice={(advised) => {
        const { skill, fightOn, reroll } = advised;
        draft.onChange({ ...draft.value, skill, fightOn, reroll });
      }}
    >
      <p>Your army is wavering. A rout costs a tenth of it.</p>
      <MoraleFields {...draft} />
    </OrderForm>
  );
}
