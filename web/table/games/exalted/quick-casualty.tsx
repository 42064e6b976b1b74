import type { JSX } from 'preact';
import type { Preset } from '../../../../src/rules/battle/presets.js';
import { MEN } from '../../armies/common-fields.js';
import { QuickRoll } from '../../rolls/quick-roll.js';
import { useClient } from '../../service/client.js';
import { useDraft } from '../../service/use-draft.js';
import { PRESET_NAMES } from '../../setup/house-rules.js';
import { binder } from '../../ui/bind.js';
import { Choice } from '../../ui/choices.js';
import { CheckField, NumberField } from '../../ui/fields.js';
import { Slider } from '../../ui/slider.js';
import { CasualtyDice, casualtyHandful } from './dice.js';
import { CasualtyChart } from './odds.js';

const RANGE = { min: 0, max: 20 };
const AS_MANY = { ...MEN, placeholder: 'As many' };

interface Terms extends Record<'red' | 'black' | 'subtract', number> {
  strength: number | null;
  startingStrength?: number | null;
  enemyStrength?: number | null;
  preset: Preset;
  allExplode?: boolean;
}

const FIRST_TERMS: Terms = { red: 2, black: 1, subtract: 0, strength: 5000, preset: 'as_written' };

export function QuickCasualty(): JSX.Element {
  const client = useClient();
  const draft = useDraft('quick-casualty', FIRST_TERMS);
  const bind = binder(draft);
  const { preset, allExplode, strength, startingStrength, enemyStrength, ...pool } = draft.value;
  const pitched = preset === 'pitched';

  const terms = {
    ...pool,
    strength: strength ?? undefined,
    ...(pitched &&
      strength !== null && {
        startingStrength: startingStrength ?? undefined,
        enemyStrength: enemyStrength ?? undefined,
      }),
  };
  const houseRules = {
    preset,
    explode: allExplode ? 'before_discards' : 'after_discards',
  } as const;

  return (
    <QuickRoll
      title="Exalted Casualty roll"
      handful={casualtyHandful(pool.red, pool.black, houseRules)}
      roll={(faces) => client.rollCasualty({ ...terms, houseRules, faces })}
      Dice={CasualtyDice}
    >
      <Choice label="Rules" options={PRESET_NAMES} {...bind('preset')} />
      <div class="columns pool">
        <Slider label="Red dice" {...RANGE} {...bind('red')} />
        <Slider label="Black dice" {...RANGE} {...bind('black')} />
        <Slider label="Off the result" {...RANGE} {...bind('subtract')} />
        <NumberField label="Men" {...MEN} {...bind('strength')} />
      </div>
      {pitched && (
        <div class="row">
          <NumberField label="Men at the start" {...AS_MANY} {...bind('startingStrength')} />
          <NumberField label="The enemy’s men" {...AS_MANY} {...bind('enemyStrength')} />
        </div>
      )}
      <CasualtyChart question={{ ...terms, ...houseRules }} loser="the army" brittle={pitched} />
      <CheckField label="Every ten explodes, before discarding" {...bind('allExplode')} />
    </QuickRoll>
  );
}
