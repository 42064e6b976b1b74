import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { OpenQuestBattle, Schemas } from 'warcouncil/client';
import { OrderForm } from '../../orders/order-form.js';
import { armyOf } from '../../service/shapes.js';
import { binder, nullAsBlank } from '../../ui/bind.js';
import { Choice } from '../../ui/choices.js';
import { NumberField, TEXT_LENGTH, TextField } from '../../ui/fields.js';
import { ListField } from '../../ui/list-field.js';
import type { OrderProps } from '../game.js';
import { MODIFIER } from './army-fields.js';
import { AttackOdds } from './attack-odds.js';
import { PERCENTILE } from './dice.js';

type Circumstance = Schemas['Circumstance'];

const REASON = { required: true, maxLength: TEXT_LENGTH };

export function AttackForm({ asked, battle, army }: OrderProps<OpenQuestBattle>): JSX.Element {
  const targets = asked.bounds.targets ?? [];
  const [chosen, setTarget] = useState<string>();
  // The chosen army may leave the field while this order is being made.
  const target = targets.find((key) => key === chosen) ?? targets[0] ?? '';
  const [heroics, setHeroics] = useState<string[]>([]);
  const [situational, setSituational] = useState<Circumstance[]>([]);
  const enemy = armyOf(battle, target);

  // The odds count a line as soon as it is added, before its words are typed.
  const deeds = {
    heroics: heroics.map((deed) => deed.trim() || 'Heroic deed'),
    situational: situational.map(({ reason, value }) => ({
      reason: reason || 'Circumstance',
      value,
    })),
  };

  return (
    <OrderForm<Schemas['AttackOrder']>
      asked={asked}
      order={{ target, heroics, situational }}
      verb="Attack"
      handful={PERCENTILE}
      odds={<AttackOdds battle={battle} army={army} enemy={enemy} deeds={deeds} />}
      onAdvice={(advised) => {
        setTarget(advised.target ?? target);
      }}
    >
      <p>
        Fall upon {enemy.name}. A success inflicts casualties equal to half your strength, and a
        critical equal to all of it.
      </p>
      {targets.length > 1 && (
        <Choice
          label="Target"
          options={targets.map((key) => [key, armyOf(battle, key).name])}
          value={target}
          onChange={setTarget}
        />
      )}
      <ListField noun="Heroic deed" blank="" value={heroics} onChange={setHeroics}>
        {(deed, label) => (
          <TextField label={label} placeholder="Worth +25%" {...REASON} {...nullAsBlank(deed)} />
        )}
      </ListField>
      <ListField<Circumstance>
        noun="Circumstance"
        blank={{ reason: '', value: 25 }}
        value={situational}
        onChange={setSituational}
      >
        {(circumstance, label) => (
          <>
            <TextField label={label} {...REASON} {...binder(circumstance)('reason')} />
            <NumberField
              label="Worth, %"
              {...MODIFIER}
              placeholder="25"
              {...binder(circumstance)('value')}
            />
          </>
        )}
      </ListField>
    </OrderForm>
  );
}
