import type { JSX } from 'preact';
import { RANGES } from '../../../../src/rules/openquest/ranges.js';
import { QuickRoll } from '../../rolls/quick-roll.js';
import { useClient } from '../../service/client.js';
import { Answered, useAnswer } from '../../service/use-answer.js';
import { useDraft } from '../../service/use-draft.js';
import { binder } from '../../ui/bind.js';
import { CheckField, NumberField } from '../../ui/fields.js';
import { GradeChart } from './check-odds.js';
import { PERCENTILE, PercentileDice } from './dice.js';
import { MODIFIER } from './modifiers.js';

interface Terms {
  skill: number | null;
  modifier?: number | null;
  doubles?: boolean;
}

export function QuickCheck(): JSX.Element {
  const client = useClient();
  const draft = useDraft<Terms>('quick-check', { skill: 60 });
  const bind = binder(draft);
  const { skill, modifier, doubles } = draft.value;

  const terms = { skill: skill ?? 0, modifier: modifier ?? 0 };
  const houseRules = { criticals: doubles ? 'doubles' : 'tenth' } as const;
  const odds = useAnswer({ ...terms, ...houseRules }, (_client, ...asked) =>
    client.checkOdds(...asked),
  );

  return (
    <QuickRoll
      title="OpenQuest check"
      handful={PERCENTILE}
      roll={(faces) => client.rollCheck({ ...terms, houseRules, faces })}
      Dice={PercentileDice}
    >
      <div class="row">
        <NumberField label="Skill" required {...RANGES.skill} {...bind('skill')} />
        <NumberField label="Modifier" {...MODIFIER} {...bind('modifier')} />
      </div>
      <Answered answer={odds}>{(value) => <GradeChart odds={value} />}</Answered>
      <CheckField label="Doubles are criticals and fumbles (3rd edition)" {...bind('doubles')} />
    </QuickRoll>
  );
}
