import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useTable } from '../battle/table-context.js';
import { Step } from '../orders/step.js';
import { orderDraft, seatDraft, usePlanning } from '../orders/use-order.js';
import type { Army } from '../service/shapes.js';
import { useStored } from '../service/stored.js';
import { underWay } from '../service/act.js';
import { discardDrafts, useDraft } from '../service/use-draft.js';
import { tell } from '../ui/notices.js';
import { type Ahead, plannedFor, type PlannedRound } from './game-plans.js';
import { offerTo } from './standing-plan.js';

/** The plan in the making. It stays open while the phases of its round go by. */
export function Planner({ army }: { readonly army: Army }): JSX.Element | null {
  const table = useTable();
  const { game, battle, seat, command } = table;
  const { round, phase, fairness } = battle;
  const planning = usePlanning();
  const inHand = useDraft(orderDraft(table, army.key), seat.sealedOrder).value;
  const offer = planning.value === round ? offerTo(table, army) : null;
  const draftName = seatDraft(table, `plan/${fairness.rewinds}/${round}`);
  const planned = (number: number): PlannedRound => plannedFor(seat, number) ?? { round: number };

  function close(): void {
    planning.discard();
    discardDrafts(draftName);
  }

  // A plan that is on its way often ends the round itself.
  const overtaken = !useStored(underWay) && offer === null;
  useLayoutEffect(() => {
    if (!overtaken) return;
    tell('Too late: the battle moved on while you were planning.');
    planning.discard();
  }, [overtaken]);

  const ahead: Ahead = {
    draftName,
    thisRound: { ...planned(round), [phase]: inHand },
    nextRound: planned(round + 1),
    stands: seat.plan !== null,
    sealing: (rounds) => ({
      label: 'Plan',
      class: 'plan',
      verb: 'Seal the plan',
      onSubmit: () => command('givePlan', army.key, { rounds }).then(close),
    }),
  };

  if (offer === null) return null;
  return (
    <section class="sheet orders" aria-label="Orders">
      <Step title={`Your plan for round ${round}`} army={army} onBack={close}>
        <game.plans.Form ahead={ahead} battle={battle} army={army} />
      </Step>
    </section>
  );
}
