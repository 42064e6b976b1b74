import type { JSX } from 'preact';
import type { OpenQuestBattle, Schemas } from 'warcouncil/client';
import { SealForm } from '../../orders/seal-form.js';
import type { GamePlans, PlanProps } from '../../plans/game-plans.js';
import { MoraleFields, useMoraleOrder } from './morale-fields.js';
import { MoraleOdds } from './morale-form.js';

type Props = PlanProps<OpenQuestBattle, Schemas['OpenQuestPlannedRound']>;

function MoraleAhead({ ahead, battle, army }: Props): JSX.Element {
  const draft = useMoraleOrder(ahead, army, ahead.thisRound.morale);
  return (
    <SealForm
      {...ahead.sealing([{ round: battle.round, morale: draft.value }])}
      odds={<MoraleOdds battle={battle} army={army} order={draft.value} />}
      obstacle={draft.obstacle}
    >
      <p>
        If your army wavers this round, it checks morale without waiting for you. You give up seeing
        the losses first.
      </p>
      <MoraleFields {...draft} />
    </SealForm>
  );
}

export const PLANS: GamePlans<OpenQuestBattle> = {
  offer: ({ phase }, { dice }) =>
    phase === 'attack' && dice === 'server' ? 'Give the morale order ahead' : null,
  Form: MoraleAhead,
};
