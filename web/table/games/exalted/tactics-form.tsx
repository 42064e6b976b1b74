import type { JSX } from 'preact';
import type { ExaltedArmy, ExaltedBattle, Schemas } from 'warcouncil/client';
import type { Virtue } from '../../../../src/rules/exalted/army.js';
import { RANGES } from '../../../../src/rules/exalted/ranges.js';
import { PLAIN_TACTICS, tacticsDice } from '../../../../src/rules/exalted/tactics.js';
import { clamped, MAX_TEXT_LENGTH } from '../../../../src/rules/limits.js';
import { useTable } from '../../battle/table-context.js';
import { OrderForm } from '../../orders/order-form.js';
import { useOrder } from '../../orders/use-order.js';
import { mayClaim } from '../../party/heroes.js';
import { binder } from '../../ui/bind.js';
import { SelectField } from '../../ui/choices.js';
import { TextField } from '../../ui/fields.js';
import { capitalized, diceCount } from '../../ui/words.js';
import type { OrderProps } from '../game.js';
import { poolHandful } from './dice.js';
import { PoolOdds } from './odds.js';
import { BonusFields, channelObstacle, channelOptions } from './tactics-fields.js';
import { OBJECTIVE_HELP } from './wording.js';

type Order = Schemas['TacticsOrder'];

function tellPrice({ commander: { willpower } }: ExaltedArmy, virtue: Virtue): string {
  const price = willpower === null ? 'a channel' : `a channel and 1 of your ${willpower} Willpower`;
  return `It costs ${price}, and you owe ${capitalized(virtue)} a success for each die it gives.`;
}

export function TacticsForm({ asked, battle, army }: OrderProps<ExaltedBattle>): JSX.Element {
  const draft = useOrder<Order>(asked, {});
  const bind = binder(draft);
  const { channel = null, designate } = draft.value;
  const claiming = mayClaim(useTable());
  const { bonusDice, bonusSuccesses }: Order = claiming ? draft.value : {};
  const channels = channelOptions(army, channel);
  const mayDesignate = battle.round === 1 && army.objective === null;
  const bonus = clamped(bonusDice ?? 0, RANGES.bonusDice);
  const dice = tacticsDice(battle, army, { ...PLAIN_TACTICS, channel, bonusDice: bonus });

  return (
    <OrderForm<Order>
      asked={asked}
      order={{ channel, bonusDice, bonusSuccesses, designate: mayDesignate ? designate : null }}
      verb={`Roll ${diceCount(dice)}`}
      handful={poolHandful(dice)}
      odds={<PoolOdds dice={dice} bonus={clamped(bonusSuccesses ?? 0, RANGES.bonusSuccesses)} />}
      obstacle={channelObstacle(army, channel)}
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
            maxLength={MAX_TEXT_LENGTH}
            {...bind('designate')}
          />
        </div>
      )}
      <div class="row stunts">
        {channels.length > 0 && (
          <SelectField<Order['channel']>
            label="Channel a Virtue"
            options={[[null, 'None'], ...channels]}
            {...bind('channel')}
          />
        )}
        {claiming && <BonusFields {...draft} />}
      </div>
    </OrderForm>
  );
}
