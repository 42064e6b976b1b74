import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ExaltedArmy, ExaltedBattle, Schemas } from 'warcouncil/client';
import { useOrder } from '../../orders/use-order.js';
import type { Ahead, GamePlans, PlanProps } from '../../plans/game-plans.js';
import { PlanForm } from '../../plans/plan-form.js';
import { binder } from '../../ui/bind.js';
import { tell } from '../../ui/notices.js';
import { type NextTactics, ObjectiveFields, SplitFields, TacticsFields } from './plan-fields.js';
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

function intentOf({ thisRound, nextRound: { tactics }, stands }: Ahead<Round>): Intent {
  const { valor, conviction, compassion, objective } = thisRound;
  return {
    wishes: {
      valor: valor?.successes ?? 0,
      conviction: conviction?.successes ?? 0,
      black: compassion?.black ?? 0,
      subtract: compassion?.subtract ?? 0,
    },
    designate: objective?.designate ?? null,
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
  const goesOn = rolledFor && channel !== 'later';

  const rounds: Round[] = [
    { round, ...allocationsOf(split), ...(rolledFor && { objective: { designate } }) },
    ...(goesOn ? [{ round: round + 1, tactics: { ...tactics, channel } }] : []),
  ];
  return (
    <PlanForm
      ahead={ahead}
      rounds={rounds}
      price={tellPrice(army)}
      obstacle={goesOn && channelObstacle(army, channel)}
    >
      <SplitFields army={army} split={split} {...bind('wishes')} />
      {rolledFor && (
        <div class="stack controls">
          <ObjectiveFields army={army} {...bind('designate')} />
          <TacticsFields battle={battle} army={army} {...bind('tactics')} />
        </div>
      )}
    </PlanForm>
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
  words: {
    successes: 'the successes',
    'black plus subtract': 'the successes',
    'subtract plus black': 'the successes',
    channel: 'the channel',
  },
};
