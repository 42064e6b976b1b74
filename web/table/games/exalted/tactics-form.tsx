import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ExaltedArmy, Schemas } from 'warcouncil/client';
import { OrderForm } from '../../orders/order-form.js';
import { binder } from '../../ui/bind.js';
import { Choice, type Option } from '../../ui/choices.js';
import { NumberField, TEXT_LENGTH, TextField } from '../../ui/fields.js';
import { capitalized, diceCount } from '../../ui/words.js';
import { OBJECTIVE_HELP } from './army-fields.js';
import { poolHandful } from './dice.js';
import { PoolOdds } from './odds.js';
import { type ExaltedProps, type Virtue, VIRTUES } from './shapes.js';

type Order = Schemas['TacticsOrder'];

const MAX_BONUS = 50;

const dotsIn = ({ commander }: ExaltedArmy, virtue?: Virtue | null): number =>
  (virtue && commander.virtues?.[virtue]) ?? 0;

function channelsOpenTo(army: ExaltedArmy): Option<Order['channel']>[] {
  const { willpower, channels } = army.commander;
  if (willpower === 0) return [];
  return VIRTUES.filter((virtue) => dotsIn(army, virtue) > 0 && channels?.[virtue]).map(
    (virtue) => [
      virtue,
      `${capitalized(virtue)} +${dotsIn(army, virtue)} (${channels?.[virtue] ?? 0} left)`,
    ],
  );
}

function poolOf({ army, asked }: ExaltedProps, { channel, bonusDice }: Order): number {
  const { intelligence, lore } = army.commander;
  const offered = asked.bounds.diceToRoll ?? 0;
  // An offer of no dice may hide a penalty that the order's dice must first pay off.
  const standing = offered > 0 ? offered : intelligence + lore + army.bonusDice;
  return Math.max(0, standing + Math.min(bonusDice ?? 0, MAX_BONUS) + dotsIn(army, channel));
}

export function TacticsForm(props: ExaltedProps): JSX.Element {
  const { asked, battle, army } = props;
  const [order, setOrder] = useState<Order>({});
  const bind = binder({ value: order, onChange: setOrder });
  const channels = channelsOpenTo(army);
  const { willpower } = army.commander;
  const dice = poolOf(props, order);
  const price = willpower === null ? 'a channel' : `a channel and 1 of your ${willpower} Willpower`;

  return (
    <OrderForm
      asked={asked}
      order={order}
      verb={`Roll ${diceCount(dice)}`}
      handful={poolHandful(dice)}
      odds={<PoolOdds dice={dice} bonus={order.bonusSuccesses ?? 0} />}
      onAdvice={({ channel }) => {
        setOrder({ ...order, channel });
      }}
    >
      <p>Roll Intelligence + Lore for the successes that you will spend this round.</p>
      {battle.round === 1 && army.objective === null && (
        <TextField
          label="Name an objective, for free"
          hint={OBJECTIVE_HELP}
          maxLength={TEXT_LENGTH}
          {...bind('designate')}
        />
      )}
      {channels.length > 0 && (
        <Choice
          label="Channel a Virtue"
          hint={`It costs ${price}, and you owe that Virtue a success for each die it gives.`}
          options={[[null, 'None'], ...channels]}
          {...bind('channel')}
        />
      )}
      <details>
        <summary>Stunts and Charms</summary>
        <div class="row">
          <NumberField
            label="Bonus dice"
            placeholder="0"
            min={-20}
            max={MAX_BONUS}
            {...bind('bonusDice')}
          />
          <NumberField
            label="Bonus successes"
            placeholder="0"
            min={0}
            max={MAX_BONUS}
            {...bind('bonusSuccesses')}
          />
        </div>
      </details>
    </OrderForm>
  );
}
