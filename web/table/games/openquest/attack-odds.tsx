import type { JSX } from 'preact';
import type { OpenQuestArmy, OpenQuestBattle, Schemas } from 'warcouncil/client';
import { Answered } from '../../service/answered.js';
import { useAnswer } from '../../service/use-answer.js';
import { figure, percent } from '../../ui/words.js';
import { GradeChart } from './check-odds.js';
import { Modifiers } from './modifiers.js';

interface Props {
  readonly battle: OpenQuestBattle;
  readonly army: OpenQuestArmy;
  readonly enemy: OpenQuestArmy;
  readonly deeds: Pick<Schemas['AttackOrder'], 'heroics' | 'situational'>;
}

export function AttackOdds({ battle, army, enemy, deeds }: Props): JSX.Element {
  const { houseRules } = battle;
  const question = {
    armies: [army, enemy],
    orders: [{ army: army.key, attack: deeds }],
    houseRules,
  };

  const answer = useAnswer(question, async (client, clash, options) => {
    // A rehearsal on throwaway dice has the service itemise the modifiers.
    const [{ attacks }, odds] = await Promise.all([
      client.rollClash(clash, options),
      client.clashOdds(clash, options),
    ]);
    const [attack] = attacks;
    if (!attack) throw new Error('The service left this army out of its own attack.');
    const { skill, modifier } = attack.check;
    const { criticals } = houseRules;
    return {
      attack,
      odds,
      grades: await client.checkOdds({ skill, modifier, criticals }, options),
    };
  });

  const duel = battle.armies.filter(({ status }) => status === 'fighting').length === 2;
  return (
    <Answered answer={answer}>
      {({ attack, odds, grades }) => (
        <>
          <Modifiers check={attack.check} modifiers={attack.modifiers} />
          <GradeChart odds={grades} />
          <p aria-live="polite">
            {duel ? 'Unless the enemy has a trick' : 'Were these two armies alone'}, you would take
            the field this round <b>{percent(odds.wins[0] ?? 0)}</b> of the time, and be left with
            about <b>{figure(odds.armies[0]?.meanStrength ?? 0)}</b> men.
          </p>
        </>
      )}
    </Answered>
  );
}
