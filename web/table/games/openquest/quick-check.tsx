import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { QuickRoll } from '../../rolls/quick-roll.js';
import { Answered } from '../../service/answered.js';
import { useClient } from '../../service/client.js';
import { CheckField, NumberField } from '../../ui/fields.js';
import { MODIFIER, SKILL } from './army-fields.js';
import { GradeChart, useCheckOdds } from './check-odds.js';
import { PERCENTILE, PercentileDice } from './dice.js';

export function QuickCheck(): JSX.Element {
  const client = useClient();
  const [skill, setSkill] = useState<number | null>(60);
  const [modifier, setModifier] = useState<number | null>(null);
  const [doubles, setDoubles] = useState(false);

  const terms = { skill: skill ?? 0, modifier: modifier ?? 0 };
  const houseRules = { criticals: doubles ? 'doubles' : 'tenth' } as const;
  const odds = useCheckOdds({ ...terms, ...houseRules });

  return (
    <QuickRoll
      title="OpenQuest check"
      handful={PERCENTILE}
      roll={(faces) => client.rollCheck({ ...terms, houseRules, faces })}
      Dice={PercentileDice}
    >
      <div class="row">
        <NumberField label="Skill" required {...SKILL} value={skill} onChange={setSkill} />
        <NumberField label="Modifier" {...MODIFIER} value={modifier} onChange={setModifier} />
      </div>
      <Answered answer={odds}>{(value) => <GradeChart odds={value} />}</Answered>
      <CheckField
        label="Doubles are criticals and fumbles (3rd edition)"
        value={doubles}
        onChange={setDoubles}
      />
    </QuickRoll>
  );
}
