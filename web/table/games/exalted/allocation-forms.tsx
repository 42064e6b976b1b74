import type { ComponentChildren, JSX } from 'preact';
import type { ExaltedBattle } from 'warcouncil/client';
import { objectivePoolAfter } from '../../../../src/rules/exalted/allocation.js';
import { opponentOf } from '../../../../src/rules/exalted/army.js';
import { clamped, type Range } from '../../../../src/rules/limits.js';
import { OrderForm } from '../../orders/order-form.js';
import { useOrder } from '../../orders/use-order.js';
import { binder } from '../../ui/bind.js';
import { Slider } from '../../ui/slider.js';
import { capitalized, diceCount } from '../../ui/words.js';
import type { OrderProps } from '../game.js';
import { CasualtyOdds, ObjectiveOdds } from './odds.js';

function boundsOf({ asked: { bounds } }: OrderProps<ExaltedBattle>): Range {
  return { min: bounds.min ?? 0, max: bounds.max ?? 0 };
}

function tellPurse({ battle, army }: OrderProps<ExaltedBattle>, spent: number): string {
  const { unallocated, channel, debt } = army;
  const theirs = opponentOf(battle, army).unallocated ?? 0;
  const owed = channel && debt > 0 ? ` You owe ${debt} to ${capitalized(channel)}.` : '';
  return `That leaves ${(unallocated ?? 0) - spent} of your ${unallocated ?? 0}.${owed} The enemy has ${theirs}.`;
}

interface VirtueProps extends OrderProps<ExaltedBattle> {
  readonly start?: 'min' | 'max';
  readonly odds: (successes: number) => ComponentChildren;
  readonly children: ComponentChildren;
}

function VirtueForm(props: VirtueProps): JSX.Element {
  const { asked, battle, start = 'min', odds, children } = props;
  const bounds = boundsOf(props);
  const draft = useOrder(asked, { successes: bounds[start] });
  const { successes } = draft.value;
  return (
    <OrderForm asked={asked} order={{ successes }} odds={odds(successes)} onAdvice={draft.onChange}>
      <p>{children}</p>
      <Slider
        label={`Successes for ${capitalized(battle.phase)}`}
        hint={tellPurse(props, successes)}
        {...bounds}
        {...binder(draft)('successes')}
      />
    </OrderForm>
  );
}

export function ValorForm(props: OrderProps<ExaltedBattle>): JSX.Element {
  const { battle, army } = props;
  const enemy = opponentOf(battle, army);
  return (
    <VirtueForm {...props} odds={(red) => <CasualtyOdds battle={battle} army={enemy} red={red} />}>
      Strike at the enemy. Each success puts a red die in their Casualty roll, which their
      Compassion may yet soften.
    </VirtueForm>
  );
}

export function ConvictionForm(props: OrderProps<ExaltedBattle>): JSX.Element {
  const { battle, army } = props;
  const odds = (conviction: number): JSX.Element =>
    army.objective === null ? (
      <p>You have no objective, so Conviction gains you nothing this round.</p>
    ) : (
      <ObjectiveOdds battle={battle} army={army} dice={objectivePoolAfter(army, conviction, 0)} />
    );
  return (
    <VirtueForm {...props} odds={odds}>
      Work towards your objective. Each success adds a die to its pool for good, unless the enemy’s
      Temperance cancels it.
    </VirtueForm>
  );
}

export function TemperanceForm(props: OrderProps<ExaltedBattle>): JSX.Element {
  const { battle, army } = props;
  const enemy = opponentOf(battle, army);
  const conviction = enemy.allocation.conviction ?? 0;
  const odds = (temperance: number): JSX.Element =>
    enemy.objective === null ? (
      <p>The enemy has no objective to thwart.</p>
    ) : (
      <ObjectiveOdds
        battle={battle}
        army={enemy}
        dice={objectivePoolAfter(enemy, conviction, temperance)}
      />
    );
  return (
    <VirtueForm {...props} start="max" odds={odds}>
      Thwart the enemy, who put {conviction} into Conviction. Each success cancels one. Whatever you
      keep back is lost.
    </VirtueForm>
  );
}

export function CompassionForm(props: OrderProps<ExaltedBattle>): JSX.Element {
  const { asked, battle, army } = props;
  const { min, max } = boundsOf(props);
  const { value, onChange: setOrder } = useOrder(asked, { black: 0, subtract: min });
  const { black, subtract } = value;
  const order = { black, subtract };
  const red = opponentOf(battle, army).allocation.valor ?? 0;

  /** Moving one slider pushes the other just far enough to keep their sum legal. */
  const beside = (moved: number, other: number): number =>
    clamped(other, { min: min - moved, max: max - moved });

  return (
    <OrderForm
      asked={asked}
      order={order}
      odds={<CasualtyOdds battle={battle} army={army} red={red} {...order} />}
      onAdvice={setOrder}
    >
      <p>
        Spare your troops, who face {diceCount(red, 'red')}. Each black die discards your highest
        roll.
      </p>
      <Slider
        label="Black dice"
        min={0}
        max={max}
        value={black}
        onChange={(moved) => {
          setOrder({ black: moved, subtract: beside(moved, subtract) });
        }}
      />
      <Slider
        label="Off the result"
        hint={tellPurse(props, black + subtract)}
        min={0}
        max={max}
        value={subtract}
        onChange={(moved) => {
          setOrder({ black: beside(moved, black), subtract: moved });
        }}
      />
    </OrderForm>
  );
}
