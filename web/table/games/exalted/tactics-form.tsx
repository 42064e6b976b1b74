import type { JSX } from 'preact';
import type { ExaltedArmy, Schemas } from 'warcouncil/client';
import {
  channelsOpenTo,
  dotsIn,
  PLAIN_TACTICS,
  tacticsDice,
} from '../../../../src/rules/exalted/tactics.js';
import { useTable } from '../../battle/table-context.js';
import { OrderForm } from '../../orders/order-form.js';
import { useOrder } from '../../orders/use-order.js';
import { mayClaim } from '../../party/heroes.js';
import { binder } from '../../ui/bind.js';
import { type Option, SelectField } from '../../ui/choices.js';
import { NumberField, TEXT_LENGTH, TextField } from '../../ui/fields.js';
import { capitalized, diceCount } from '../../ui/words.js';
import { OBJECTIVE_HELP } from './army-fields.js';
import { poolHandful } from './dice.js';
import { PoolOdds } from './odds.js';
import type { ExaltedProps, Virtue } from './shapes.js';

type Order = Schemas['TacticsOrder'];

export const MAX_BONUS = 50;

export function channelOption({ commander }: ExaltedArmy, virtue: Virtue): Option<Virtue> {
  const left = commander.channels?.[virtue] ?? 0;
  return [virtue, `${capitalized(virtue)} +${dotsIn(commander, virtue)} (${left} left)`];
}

function tellPrice({ commander: { willpower } }: ExaltedArmy, virtue: Virtue): string {
  const price = willpower === null ? 'a channel' : `a channel and 1 of your ${willpower} Willpower`;
  return `It costs ${price}, and you owe ${capitalized(virtue)} a success for each die it gives.`;
}

export function TacticsForm({ asked, battle, army }: ExaltedProps): JSX.Element {
  const draft = useOrder<Order>(asked, {});
  const bind = binder(draft);
  const { channel = null, designate } = draft.value;
  const claiming = mayClaim(useTable());
  const { bonusDice, bonusSuccesses }: Order = claiming ? draft.value : {};
  const open = channelsOpenTo(army.commander);
  const closed = channel !== null && !open.includes(channel);
  const offered = closed ? [channel, ...open] : open;
  const mayDesignate = battle.round === 1 && army.objective === null;
  const bonus = Math.min(bonusDice ?? 0, MAX_BONUS);
  const dice = tacticsDice(battle, army, { ...PLAIN_TACTICS, channel, bonusDice: bonus });

  return (
    <OrderForm<Order>
      asked={asked}
      army={army}
      order={{ channel, bonusDice, bonusSuccesses, designate: mayDesignate ? designate : null }}
      verb={`Roll ${diceCount(dice)}`}
      handful={poolHandful(dice)}
      odds={<PoolOdds dice={dice} bonus={bonusSuccesses ?? 0} />}
      obstacle={closed && `You can no longer channel ${capitalized(channel)}. Choose again.`}
      onAdvice={(advised) => {
        bind('channel').onChange(advised.channel);
      }}
    >
      <p>
        {channel ? tellPrice(army, channel) : 'Roll Intelligence + Lore for successes to spend.'}
      </p>
      {mayDesignate && (
        <div class="fine-print">
          <TextField
            label="Name an objective, for free"
            placeholder="Hold the pass, burn the granary…"
            hint={OBJECTIVE_HELP}
            maxLength={TEXT_LENGTH}
            {...bind('designate')}
          />
        </div>
      )}
      <div class="row stunts">
        {offered.length > 0 && (
          <SelectField<Order['channel']>
            label="Channel a Virtue"
            options={[[null, 'None'], ...offered.map((virtue) => channelOption(army, virtue))]}
            {...bind('channel')}
          />
        )}
        {claiming && (
          <>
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
          </>
        )}
      </div>
    </OrderForm>
  );
}
