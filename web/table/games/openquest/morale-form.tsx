import type { JSX } from 'preact';
import type { OpenQuestArmy, OpenQuestBattle, Schemas } from 'warcouncil/client';
import { sum } from '../../../../src/rules/lists.js';
import { MORALE_SKILLS, type MoraleSkill } from '../../../../src/rules/openquest/army.js';
import { type Grade, GRADES, succeeded } from '../../../../src/rules/openquest/check.js';
import {
  afterMorale,
  bestSkill,
  moraleDeedsWorth,
} from '../../../../src/rules/openquest/morale.js';
import { checkOdds, withReroll } from '../../../../src/rules/openquest/odds/check.js';
import { useTable } from '../../battle/table-context.js';
import { OrderForm } from '../../orders/order-form.js';
import { SealForm } from '../../orders/seal-form.js';
import { useOrder } from '../../orders/use-order.js';
import { mayClaim } from '../../party/heroes.js';
import type { GamePlans, PlanProps } from '../../plans/game-plans.js';
import { binder, type Bound } from '../../ui/bind.js';
import { Choice } from '../../ui/choices.js';
import { CheckField, NumberField } from '../../ui/fields.js';
import { capitalized, percent } from '../../ui/words.js';
import type { ArmyProps, Asked, OrderProps } from '../game.js';
import { GradeChart } from './check-odds.js';
import { PERCENTILE } from './dice.js';
import { canReroll, RerollField } from './hero-points.js';
import { MODIFIER } from './modifiers.js';

interface MoraleOrder {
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
function useMoraleOrder(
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

function MoraleFields(draft: MoraleDraft): JSX.Element {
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

function MoraleOdds(props: ArmyProps<OpenQuestBattle> & { order: MoraleOrder }): JSX.Element {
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

type AheadProps = PlanProps<OpenQuestBattle, Schemas['OpenQuestPlannedRound']>;

function MoraleAhead({ ahead, battle, army }: AheadProps): JSX.Element {
  const draft = useMoraleOrder(ahead, army, ahead.thisRound.morale);
  return (
    <SealForm
      {...ahead.sealing([{ round: battle.round, morale: draft.value }])}
      odds={<MoraleOdds battle={battle} army={army} order={draft.value} />}
      obstacle={draft.obstacle}
    >
      <p>
        If your army wavers this round, it checks morale without waiting for you. You give up seeing
        the losses first.
      </p>
      <MoraleFields {...draft} />
    </SealForm>
  );
}

export const PLANS: GamePlans<OpenQuestBattle> = {
  offer: ({ phase }, { dice }) =>
    phase === 'attack' && dice === 'server' ? 'Give the morale order ahead' : null,
  Form: MoraleAhead,
};
