import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ExaltedArmy, ExaltedBattle, Order, Schemas } from 'warcouncil/client';
import { objectivePoolAfter } from '../../../../src/rules/exalted/allocation.js';
import { opponentOf } from '../../../../src/rules/exalted/army.js';
import { Advice } from '../../orders/advice.js';
import { SealForm } from '../../orders/seal-form.js';
import { useOrder } from '../../orders/use-order.js';
import type { Ahead, GamePlans, PlanProps } from '../../plans/game-plans.js';
import { binder } from '../../ui/bind.js';
import { tell } from '../../ui/notices.js';
import type { ArmyProps } from '../game.js';
import { DesignateFields } from './designate-fields.js';
import { CasualtyOdds, ObjectiveOdds } from './odds.js';
import { type NextTactics, SplitFields, TacticsFields } from './plan-fields.js';
import './plans.css';
import { type Part, type Split, splitOf, type Wishes } from './split.js';
import { channelObstacle } from './tactics-fields.js';

type Round = Schemas['ExaltedPlannedRound'];

interface Intent {
  wishes: Wishes;
  designate: string | null;
  tactics: NextTactics;
}

const isSpending = ({ allocation }: ExaltedArmy): boolean => allocation.temperance === null;

const wishesOf = ({ valor, conviction, compassion }: Partial<Round>): Wishes => ({
  ...(valor && { valor: valor.successes ?? 0 }),
  ...(conviction && { conviction: conviction.successes ?? 0 }),
  ...(compassion && { black: compassion.black ?? 0, subtract: compassion.subtract ?? 0 }),
});

function intentOf({ thisRound, nextRound: { tactics }, stands }: Ahead<Round>): Intent {
  return {
    wishes: wishesOf(thisRound),
    designate: thisRound.objective?.designate ?? null,
    tactics: {
      channel: stands && !tactics ? 'later' : (tactics?.channel ?? null),
      bonusDice: tactics?.bonusDice,
      bonusSuccesses: tactics?.bonusSuccesses,
    },
  };
}

/** It starts at the phase that the player saw, so the service can tell if that has gone otherwise. */
function allocationsOf({ valor, conviction, black, subtract, temperance }: Split): Partial<Round> {
  return {
    ...(!valor.revealed && { valor: { successes: valor.value } }),
    ...(!conviction.revealed && { conviction: { successes: conviction.value } }),
    ...(!black.revealed && { compassion: { black: black.value, subtract: subtract.value } }),
    ...(!temperance.revealed && { temperance: {} }),
  };
}

function clashOf(army: ExaltedArmy, round: Round): string | false {
  if (army.successes === null) return false;
  const wishes = wishesOf(round);
  const split = splitOf(army, wishes);
  const fits =
    (round.temperance?.successes ?? 0) <= split.temperance.value &&
    (Object.keys(wishes) as Part[]).every((part) => split[part].value === wishes[part]);
  return !fits && 'Your plan does not fit this order. Change the plan with it, or clear the plan.';
}

/** The enemy's coming orders are secret, so these are the odds before any reply. */
function SplitOdds(
  props: ArmyProps<ExaltedBattle> & { split: Split; pursuing: boolean },
): JSX.Element {
  const { battle, army, split, pursuing } = props;
  const enemy = opponentOf(battle, army);
  const dice = isSpending(army)
    ? objectivePoolAfter(army, split.conviction.value, 0)
    : army.objectiveDice;
  return (
    <div class="chart stack">
      {isSpending(army) && <CasualtyOdds battle={battle} army={enemy} red={split.valor.value} />}
      {pursuing && <ObjectiveOdds battle={battle} army={army} dice={dice} />}
      <p>These odds leave out the enemy’s reply.</p>
    </div>
  );
}

function tellPrice(army: ExaltedArmy): string {
  if (!isSpending(army)) return 'You give up seeing how this round ends before the next begins.';
  const price = 'You give up the enemy’s reveals: you choose each Virtue without seeing theirs.';
  return army.dice === 'table'
    ? `${price} Real dice cannot be planned, so you come back to roll.`
    : price;
}

/** The enemy's seal reveals the order that was sealed, whatever the plan has since made of it. */
function useOvertakenNotice(split: Split): void {
  const shown = useRef(split);
  useEffect(() => {
    const differs = (part: Part): boolean =>
      split[part].revealed && split[part].value !== shown.current[part].value;
    if ((Object.keys(split) as Part[]).some(differs)) {
      tell('Too late: your sealed order was revealed while you were changing it. Check the rest.');
    }
    shown.current = split;
  });
}

function RoundForm({ ahead, battle, army }: PlanProps<ExaltedBattle, Round>): JSX.Element {
  const draft = useOrder(ahead, intentOf(ahead));
  const bind = binder(draft);
  const { wishes, designate, tactics } = draft.value;
  const { channel } = tactics;
  const { round } = battle;
  const split = splitOf(army, wishes);
  useOvertakenNotice(split);
  const rolledFor = army.dice === 'server';
  const held = army.objective !== null;
  const pursuing = held && designate === null;
  const goesOn = rolledFor && channel !== 'later';

  const rounds: Round[] = [
    { round, ...allocationsOf(split), ...(rolledFor && { objective: { designate } }) },
    ...(goesOn ? [{ round: round + 1, tactics: { ...tactics, channel } }] : []),
  ];

  function takeAdvice(order: Order): void {
    bind('wishes').onChange({ ...wishes, ...wishesOf({ [battle.phase]: order }) });
  }

  return (
    <SealForm
      {...ahead.sealing(rounds)}
      odds={<SplitOdds battle={battle} army={army} split={split} pursuing={pursuing} />}
      advice={!split.black.revealed && <Advice army={army.key} onTake={takeAdvice} />}
      obstacle={goesOn && channelObstacle(army, channel)}
    >
      <p>{tellPrice(army)}</p>
      <SplitFields army={army} split={split} {...bind('wishes')} />
      {rolledFor && (
        <>
          <DesignateFields
            label={held ? 'Give up the objective for a new one' : 'Take up an objective'}
            hint={held ? 'It costs this round’s roll, your pool and your progress.' : undefined}
            {...bind('designate')}
          />
          <TacticsFields battle={battle} army={army} {...bind('tactics')} />
        </>
      )}
    </SealForm>
  );
}

export const PLANS: GamePlans<ExaltedBattle> = {
  offer({ phase }, army) {
    // After Compassion, real dice leave only the open order to give.
    const exhausted = army.dice === 'table' && army.allocation.black !== null;
    if (phase === 'tactics' || exhausted) return null;
    return phase === 'valor'
      ? 'Give the whole round’s orders'
      : 'Give the rest of the round’s orders';
  },
  Form: RoundForm,
  clashOf,
};
