import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Check, OpenQuestBattle, Schemas } from 'warcouncil/client';
import { OrderForm } from '../../orders/order-form.js';
import { Answered } from '../../service/answered.js';
import { Choice } from '../../ui/choices.js';
import { CheckField, NumberField } from '../../ui/fields.js';
import { capitalized } from '../../ui/words.js';
import type { OrderProps } from '../game.js';
import { MODIFIER } from './army-fields.js';
import { GradeChart, useCheckOdds } from './check-odds.js';
import { PERCENTILE } from './dice.js';

const SKILLS = ['influence', 'performance'] as const;

function stakesOf(
  { battle, army }: OrderProps<OpenQuestBattle>,
  fightOn: boolean,
): Record<Check['grade'], string> {
  if (army.canRetreat) {
    const critical = fightOn ? 'fight on' : 'retreat';
    return { critical, success: 'retreat', failure: 'rout', fumble: 'rout' };
  }
  const held = fightOn ? 'fight on' : 'surrender';
  const broken = `rout, then ${battle.houseRules.cornered === 'fights_on' ? held : 'surrender'}`;
  return { critical: held, success: held, failure: broken, fumble: broken };
}

export function MoraleForm(props: OrderProps<OpenQuestBattle>): JSX.Element {
  const { asked, battle, army } = props;
  const ratingIn = (name: (typeof SKILLS)[number]): number => army.commander[name] ?? -1;
  const known = SKILLS.filter((name) => ratingIn(name) >= 0);
  const best = ratingIn('performance') > ratingIn('influence') ? 'performance' : 'influence';
  const [skill, setSkill] = useState<(typeof SKILLS)[number]>(best);
  const [modifier, setModifier] = useState<number | null>(null);
  const [fightOn, setFightOn] = useState(true);
  const { criticals } = battle.houseRules;
  const odds = useCheckOdds({ skill: ratingIn(skill), modifier: modifier ?? 0, criticals });

  return (
    <OrderForm<Schemas['MoraleOrder']>
      asked={asked}
      order={{ skill, modifier, fightOn }}
      verb="Check morale"
      handful={PERCENTILE}
      odds={
        <Answered answer={odds}>
          {(value) => <GradeChart odds={value} stakes={stakesOf(props, fightOn)} />}
        </Answered>
      }
      onAdvice={(advised) => {
        setSkill(advised.skill ?? skill);
        setFightOn(advised.fightOn ?? fightOn);
      }}
    >
      <p>Your army lost an engagement and is wavering. A rout costs a tenth of those left.</p>
      <Choice
        label="Rally them with"
        options={known.map((name) => [name, `${capitalized(name)} ${ratingIn(name)}%`])}
        value={skill}
        onChange={setSkill}
      />
      <NumberField label="Modifier, %" {...MODIFIER} value={modifier} onChange={setModifier} />
      <CheckField label="Fight on if the check allows it" value={fightOn} onChange={setFightOn} />
    </OrderForm>
  );
}
