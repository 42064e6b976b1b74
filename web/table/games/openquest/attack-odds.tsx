import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { OpenQuestArmy, OpenQuestBattle } from 'warcouncil/client';
import { sum } from '../../../../src/rules/lists.js';
import { casualtiesInflicted } from '../../../../src/rules/openquest/engagements.js';
import { type Claims, modifiersOf, totalOf } from '../../../../src/rules/openquest/modifiers.js';
import { checkOdds, withReroll } from '../../../../src/rules/openquest/odds/check.js';
import { clashOdds } from '../../../../src/rules/openquest/odds/clash.js';
import { checkOf } from '../../../../src/rules/openquest/check.js';
import { hasBreakingPoint } from '../../field/ranks.js';
import { allOf, figure, percent } from '../../ui/words.js';
import type { ArmyProps } from '../game.js';
import { GradeChart } from './check-odds.js';
import { withDeeds } from './deeds.js';
import { Modifiers } from './modifiers.js';

interface Props extends ArmyProps<OpenQuestBattle> {
  readonly enemy: OpenQuestArmy;
  readonly claims: Claims;
  readonly reroll: boolean;
}

export function tellStakes(
  { houseRules }: OpenQuestBattle,
  army: OpenQuestArmy,
  target: OpenQuestArmy,
): string {
  const toll = (grade: 'success' | 'critical'): string => {
    const check = { ...checkOf(1, 0, 0, houseRules), grade };
    const inflicted = casualtiesInflicted({ army, target, check }, true, houseRules);
    return figure(Math.min(inflicted, target.strength));
  };
  const success = houseRules.casualties === 'winner_only' ? 'winning success' : 'success';
  return `Fall upon ${target.name}. A ${success} fells ${toll('success')}, and a critical ${toll('critical')}.`;
}

/** The check's target when `assault` men in all attack the enemy. */
function targetWith({ army, enemy, claims }: Props, assault: number): number {
  return army.commander.tactics + totalOf(modifiersOf(army, enemy, assault, claims));
}

/** Allies' orders are sealed too, so what their numbers would add is told apart. */
function tellAllies(props: Props): string {
  const { battle, army } = props;
  const side = battle.armies.filter(
    (other) => other.side === army.side && other.status === 'fighting',
  );
  const together = targetWith(props, sum(side.map(({ strength }) => strength)));
  if (together === targetWith(props, army.strength)) return '';
  const allies = side.filter(({ key }) => key !== army.key).map(({ name }) => name);
  return `, or ${together}% if joined by ${allOf(allies)}`;
}

export function AttackOdds(props: Props): JSX.Element {
  const { battle, army, enemy, claims, reroll } = props;
  const { houseRules } = battle;
  const orders = [
    { army: army.key, attack: { ...claims, reroll } },
    { army: enemy.key, attack: withDeeds(battle, enemy) },
  ];
  const clash = { armies: [army, enemy], orders, houseRules };
  const { wins, breaks, armies } = useMemo(() => clashOdds(clash), [JSON.stringify(clash)]);

  const modifiers = modifiersOf(army, enemy, army.strength, claims);
  const attempt = { skill: army.commander.tactics, modifier: totalOf(modifiers) };
  const once = checkOdds(attempt, houseRules);
  const grades = reroll ? withReroll(once) : once;
  const duel = battle.armies.filter(({ status }) => status === 'fighting').length === 2;
  const brittle = [army, enemy].some(hasBreakingPoint);

  return (
    <>
      <p aria-live="polite">
        You attack at <b>{grades.target}%</b>
        {reroll && ` (${percent(grades.critical + grades.success)} with the reroll)`}
        {tellAllies(props)}. {duel ? 'Barring tricks' : 'Were you two alone'}, you take the field
        this round <b>{percent(wins[0] ?? 0)}</b> of the time
        {brittle && (
          <>
            . Chance to reach breaking point: they <b>{percent(breaks[1] ?? 0)}</b>, you{' '}
            <b>{percent(breaks[0] ?? 0)}</b>
          </>
        )}
        .
      </p>
      <div class="chart stack">
        <Modifiers check={{ ...attempt, target: grades.target }} modifiers={modifiers} />
        <GradeChart odds={grades} />
        <p>
          That leaves you about <b>{figure(armies[0]?.meanStrength ?? 0)}</b> men.
        </p>
      </div>
    </>
  );
}
