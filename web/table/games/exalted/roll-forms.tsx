import type { JSX } from 'preact';
import type { ExaltedBattle, Schemas } from 'warcouncil/client';
import { casualtyPoolOf } from '../../../../src/rules/exalted/casualty-phase.js';
import { OrderForm } from '../../orders/order-form.js';
import { useOrder } from '../../orders/use-order.js';
import { binder } from '../../ui/bind.js';
import { allOf, diceCount } from '../../ui/words.js';
import type { OrderProps } from '../game.js';
import { DesignateFields } from './designate-fields.js';
import { casualtyHandful, poolHandful } from './dice.js';
import { CasualtyOdds, ObjectiveOdds } from './odds.js';
import { OBJECTIVE_HELP } from './wording.js';

export function CasualtyForm({ asked, battle, army }: OrderProps<ExaltedBattle>): JSX.Element {
  const pool = casualtyPoolOf(battle, army);
  const { red, black } = pool;
  const dice = Object.entries({ white: 1, red, black }).filter(([, count]) => count > 0);
  return (
    <OrderForm
      asked={asked}
      order={{}}
      handful={casualtyHandful(red, black, battle.houseRules)}
      odds={<CasualtyOdds battle={battle} army={army} {...pool} />}
    >
      <p>Roll {allOf(dice.map(([color, count]) => diceCount(count, color)))}. Low is good.</p>
    </OrderForm>
  );
}

export function ObjectiveForm({ asked, battle, army }: OrderProps<ExaltedBattle>): JSX.Element {
  const { objective } = army;
  const draft = binder(useOrder<Schemas['ObjectiveOrder']>(asked, {}))('designate');
  const designate = draft.value ?? null;
  const changing = designate !== null;
  const dice = changing ? 0 : (asked.bounds.diceToRoll ?? 0);

  function odds(): JSX.Element {
    if (changing) {
      const price =
        objective === null ? '' : 'You give up this roll, your pool and your progress. ';
      return <p>{price}Conviction counts towards the new objective from the next round.</p>;
    }
    if (dice === 0) return <p>Only Conviction spent on an objective gives you dice for it.</p>;
    return <ObjectiveOdds battle={battle} army={army} dice={dice} />;
  }

  return (
    <OrderForm
      asked={asked}
      order={{ designate }}
      verb={changing ? 'Seal the order' : dice > 0 ? `Roll ${diceCount(dice)}` : 'Press on'}
      handful={poolHandful(dice)}
      odds={odds()}
    >
      <p class="abridged">
        {objective === null
          ? 'Your army has no objective.'
          : `You have ${diceCount(army.objectiveDice)} to roll for “${objective}”.`}
      </p>
      <DesignateFields
        label="Take up a new objective"
        hint={OBJECTIVE_HELP}
        {...draft}
        value={designate}
      />
    </OrderForm>
  );
}
