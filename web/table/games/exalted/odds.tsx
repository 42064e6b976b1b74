import type { JSX } from 'preact';
import type { Client, ExaltedBattle, Schemas } from 'warcouncil/client';
import { breakingPointOf } from '../../../../src/rules/battle/breaking-point.js';
import { ranksOf } from '../../../../src/rules/exalted/casualty-phase.js';
import { clamped } from '../../../../src/rules/limits.js';
import { sum } from '../../../../src/rules/lists.js';
import { type Bar, Bars } from '../../odds/charts.js';
import { Answered, useAnswer } from '../../service/use-answer.js';
import { range } from '../../ui/lists.js';
import { diceCount, figure, percent } from '../../ui/words.js';
import type { ArmyProps } from '../game.js';

type CasualtyQuestion = NonNullable<Parameters<Client['casualtyOdds']>[0]>;
type Odds = Schemas['CasualtyOdds'];

const COLUMNS = 13;
const ROUNDS_AHEAD = 8;
const ROUNDS_TOLD = 4;

/** One bar for each value from `first` up. The outer two take in whatever lies beyond them. */
function barsOf(distribution: Odds['distribution'], first: number): Bar[] {
  const last = first + COLUMNS - 1;
  return range(COLUMNS).map((index) => {
    const column = first + index;
    const within = distribution.filter(
      ({ value }) => clamped(value, { min: first, max: last }) === column,
    );
    const open = column === last ? '+' : column === first && first > 0 ? '−' : '';
    return { label: `${column}${open}`, chance: sum(within.map(({ probability }) => probability)) };
  });
}

export function PoolOdds({ dice, bonus }: { dice: number; bonus: number }): JSX.Element {
  const answer = useAnswer({ dice, bonusSuccesses: bonus }, (client, ...asked) =>
    client.poolOdds(...asked),
  );
  return (
    <Answered answer={answer}>
      {({ distribution, mean, botch }) => (
        <>
          <p aria-live="polite">
            <b>{diceCount(dice)}</b> should bring about <b>{mean.toFixed(1)}</b> successes. Chance
            of a botch: {percent(botch)}.
          </p>
          <Bars
            title="Chance of each number of successes"
            ceiling={0.3}
            bars={barsOf(distribution, Math.max(0, Math.round(mean - COLUMNS / 2)))}
          />
        </>
      )}
    </Answered>
  );
}

interface ChartProps {
  readonly question: CasualtyQuestion;
  readonly loser: string;
  /** The army breaks before its last man. */
  readonly brittle: boolean;
}

export function CasualtyChart(props: ChartProps): JSX.Element {
  const answer = useAnswer(props.question, (client, ...asked) => client.casualtyOdds(...asked));
  return <Answered answer={answer}>{(odds) => chartOf(odds, props)}</Answered>;
}

function chartOf(odds: Odds, { loser, brittle }: ChartProps): JSX.Element {
  const { distribution, mean, meanMenLost, breaks } = odds;
  return (
    <>
      <p aria-live="polite">
        The result averages <b>{mean.toFixed(1)}</b>
        {meanMenLost === null ? (
          '.'
        ) : (
          <>
            , costing {loser} about <b>{figure(meanMenLost)}</b> men.
          </>
        )}
        {breaks !== null && (breaks >= 0.005 || brittle) && (
          <>
            {' '}
            Chance of {brittle ? 'breaking this round' : 'destruction'}: <b>{percent(breaks)}</b>.
          </>
        )}
      </p>
      <Bars title="Chance of each Casualty result" ceiling={0.2} bars={barsOf(distribution, 0)} />
    </>
  );
}

export function CasualtyOdds(
  props: ArmyProps<ExaltedBattle> & Pick<CasualtyQuestion, 'red' | 'black' | 'subtract'>,
): JSX.Element {
  const { battle, army, ...pool } = props;
  const { explode, percentOf, leastLoss } = battle.houseRules;
  const breakingPoint = breakingPointOf(army, battle.houseRules);
  const rules = { explode, percentOf, leastLoss, breakingPoint };
  const question = { ...pool, ...ranksOf(battle, army), ...rules };
  return <CasualtyChart question={question} loser={army.name} brittle={army.breaksAt > 0} />;
}

export function ObjectiveOdds({
  battle,
  army,
  dice,
}: ArmyProps<ExaltedBattle> & { dice: number }): JSX.Element {
  const { overcome, objectiveBotch } = battle.houseRules;
  const { progress, difficulty } = army;
  const answer = useAnswer(
    { dice, progress, difficulty, rounds: ROUNDS_AHEAD, overcome, objectiveBotch },
    (client, ...asked) => client.objectiveOdds(...asked),
  );
  return (
    <Answered answer={answer}>
      {({ byRound }) => (
        <>
          <p aria-live="polite">
            With <b>{diceCount(dice)}</b>, {army.name} would achieve the objective this round{' '}
            <b>{percent(byRound[0] ?? 0)}</b> of the time, and by round{' '}
            {battle.round + ROUNDS_TOLD - 1}, <b>{percent(byRound[ROUNDS_TOLD - 1] ?? 0)}</b>.
          </p>
          <Bars
            title="Chance by each round, with this pool"
            ceiling={1}
            bars={byRound.map((chance, ahead) => ({ label: `${battle.round + ahead}`, chance }))}
          />
        </>
      )}
    </Answered>
  );
}
