import type { JSX } from 'preact';
import type { OpenQuestBattle, Schemas } from 'warcouncil/client';
import { armyOf } from '../../../../src/rules/battle/state.js';
import { MAX_TEXT_LENGTH } from '../../../../src/rules/limits.js';
import { STEP } from '../../../../src/rules/openquest/modifiers.js';
import { useTable } from '../../battle/table-context.js';
import { OrderForm } from '../../orders/order-form.js';
import { useOrder } from '../../orders/use-order.js';
import { mayClaim } from '../../party/heroes.js';
import { binder, nullAsBlank } from '../../ui/bind.js';
import { Choice } from '../../ui/choices.js';
import { NumberField, TextField } from '../../ui/fields.js';
import { ListField } from '../../ui/list-field.js';
import type { OrderProps } from '../game.js';
import { AttackOdds, tellStakes } from './attack-odds.js';
import { withDeeds } from './deeds.js';
import { PERCENTILE } from './dice.js';
import { canReroll, RerollField } from './hero-points.js';
import { MODIFIER } from './modifiers.js';

type Circumstance = Schemas['Circumstance'];

interface Attack {
  target: string;
  heroics: string[];
  situational: Circumstance[];
  reroll: boolean;
}

const REASON = { required: true, maxLength: MAX_TEXT_LENGTH };

export function AttackForm({ asked, battle, army }: OrderProps<OpenQuestBattle>): JSX.Element {
  const targets = asked.bounds.targets ?? [];
  const draft = useOrder<Attack>(asked, {
    target: targets[0] ?? '',
    heroics: [],
    situational: [],
    reroll: false,
  });
  const bind = binder(draft);
  const { target } = draft.value;
  const claiming = mayClaim(useTable());
  const { heroics, situational } = claiming ? draft.value : { heroics: [], situational: [] };
  const reroll = draft.value.reroll && canReroll(army);
  const enemy = armyOf(battle, target);
  const gone = !targets.includes(target);

  // The odds count a line as soon as it is added, before its words are typed.
  const claims = {
    heroics: heroics.map((deed) => deed || 'Heroic deed'),
    situational: situational.map(({ reason, value }) => ({
      reason: reason || 'Circumstance',
      value: value ?? STEP,
    })),
  };

  return (
    <OrderForm
      asked={asked}
      order={{ target, heroics, situational, reroll }}
      verb="Attack"
      handful={PERCENTILE}
      odds={
        !gone && (
          <AttackOdds
            battle={battle}
            army={army}
            enemy={enemy}
            claims={withDeeds(battle, army, claims)}
            reroll={reroll}
          />
        )
      }
      obstacle={gone && `${enemy.name} is out of the battle. Choose another target.`}
      onAdvice={(advised) => {
        draft.onChange({ ...draft.value, target: advised.target, reroll: advised.reroll });
      }}
    >
      {!gone && <p>{tellStakes(battle, army, enemy)}</p>}
      {(gone || targets.length > 1) && (
        <Choice
          label="Target"
          options={targets.map((key) => [key, armyOf(battle, key).name])}
          {...bind('target')}
        />
      )}
      <RerollField army={army} {...bind('reroll')} />
      {claiming && (
        <div class="claims">
          <ListField noun="Heroic deed" blank="" {...bind('heroics')}>
            {(deed, label) => (
              <TextField
                label={label}
                placeholder={`Worth +${STEP}%`}
                {...REASON}
                {...nullAsBlank(deed)}
              />
            )}
          </ListField>
          <ListField<Circumstance>
            noun="Circumstance"
            blank={{ reason: '', value: STEP }}
            {...bind('situational')}
          >
            {(circumstance, label) => (
              <>
                <TextField label={label} {...REASON} {...binder(circumstance)('reason')} />
                <NumberField
                  label="Worth, %"
                  {...MODIFIER}
                  placeholder={String(STEP)}
                  {...binder(circumstance)('value')}
                />
              </>
            )}
          </ListField>
        </div>
      )}
    </OrderForm>
  );
}
