import type { JSX } from 'preact';
import type { OpenQuestBattle, Schemas } from 'warcouncil/client';
import type { GamePlans, PlanProps } from '../../plans/game-plans.js';
import { PlanForm } from '../../plans/plan-form.js';
import { MoraleFields, useMoraleOrder } from './morale-fields.js';

type Props = PlanProps<OpenQuestBattle, Schemas['OpenQuestPlannedRound']>;

function MoraleAhead({ ahead, battle, army }: Props): JSX.Element {
  const draft = useMoraleOrder(ahead, army, ahead.thisRound.morale);
  return (
    <PlanForm
      ahead={ahead}
      rounds={[{ round: battle.round, morale: draft.value }]}
      price="If your army wavers this round, it checks morale without waiting for you. You give up seeing the losses first."
      obstacle={draft.obstacle}
    >
      <MoraleFields {...draft} />
    </PlanForm>
  );
}

export const PLANS: GamePlans<OpenQuestBattle> = {
  offer: ({ phase }, { dice }) =>
    phase === 'attack' && dice === 'server' ? 'Give the morale order ahead' : null,
  Form: MoraleAhead,
  words: { skill: 'the skill', reroll: 'the reroll' },
};
