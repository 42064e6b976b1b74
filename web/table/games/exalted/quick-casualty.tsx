import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_STRENGTH } from '../../armies/common-fields.js';
import { QuickRoll } from '../../rolls/quick-roll.js';
import { Answered } from '../../service/answered.js';
import { useClient } from '../../service/client.js';
import { binder } from '../../ui/bind.js';
import { CheckField, NumberField } from '../../ui/fields.js';
import { Slider } from '../../ui/slider.js';
import { CasualtyDice, casualtyHandful } from './dice.js';
import { CasualtyChart, useCasualtyOdds } from './odds.js';

const RANGE = { min: 0, max: 20 };

export function QuickCasualty(): JSX.Element {
  const client = useClient();
  const [pool, setPool] = useState({ red: 2, black: 1, subtract: 0 });
  const [strength, setStrength] = useState<number | null>(5000);
  const [allExplode, setAllExplode] = useState(false);
  const bind = binder({ value: pool, onChange: setPool });

  const terms = { ...pool, strength: strength ?? undefined };
  const houseRules = { explode: allExplode ? 'before_discards' : 'after_discards' } as const;
  const odds = useCasualtyOdds({ ...terms, ...houseRules });

  return (
    <QuickRoll
      title="Exalted Casualty roll"
      handful={casualtyHandful(pool.red, pool.black)}
      roll={(faces) => client.rollCasualty({ ...terms, houseRules, faces })}
      Dice={CasualtyDice}
    >
      <div class="columns terms">
        <Slider label="Red dice" {...RANGE} {...bind('red')} />
        <Slider label="Black dice" {...RANGE} {...bind('black')} />
        <Slider label="Off the result" {...RANGE} {...bind('subtract')} />
        <NumberField
          label="Men"
          min={1}
          max={MAX_STRENGTH}
          value={strength}
          onChange={setStrength}
        />
      </div>
      <Answered answer={odds}>
        {(value) => <CasualtyChart odds={value} loser="the army" />}
      </Answered>
      <CheckField
        label="Every ten explodes, before discarding"
        value={allExplode}
        onChange={setAllExplode}
      />
    </QuickRoll>
  );
}
