import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Order } from 'warcouncil/client';
import { useTable } from '../battle/table-context.js';
import { DroppedPlan, OwnPlan } from '../plans/standing-plan.js';
import { Concede } from '../referee/concede.js';
import { sealOf } from '../referee/take-back.js';
import type { Army } from '../service/shapes.js';
import { useDraft } from '../service/use-draft.js';
import { Button } from '../ui/button.js';
import { PhaseForm } from './phase-form.js';
import { Step } from './step.js';
import { tellOrder } from './tell-order.js';
import { orderDraft, useChanging } from './use-order.js';

function whyIdle({ status, doctrine }: Army): string {
  if (status === 'destroyed') return 'Your army is destroyed. You can watch to the end.';
  if (status !== 'fighting') return 'Your army is out of the battle. You can watch to the end.';
  return doctrine === null
    ? 'Nothing is asked of your army in this phase.'
    : 'The game master has handed your army to a doctrine, which gives its orders.';
}

function SealedOrder({ army, order }: { army: Army; order: Order }): JSX.Element {
  const table = useTable();
  const { battle, seat, command } = table;
  const draft = useDraft(orderDraft(table, army.key), order);
  const { begin } = useChanging();
  // The service seals an order that leaves no choice, and logs no seal.
  const chosen = sealOf(table, army) !== undefined;
  const at = { round: battle.round, phase: battle.phase, army: army.key };

  // Whether it is changed, taken back or unsealed, the order comes back as it stood.
  useLayoutEffect(() => {
    draft.onChange(order);
  }, [JSON.stringify(order)]);

  return (
    <>
      <p class="sealed">
        <b>{tellOrder(table, order)}.</b> Nobody else sees it until every order is in.
      </p>
      {seat.bounds && chosen && (
        <div class="actions">
          <Button onClick={begin}>Change the order</Button>
          <Button action={() => command('withdraw', at)}>Take it back</Button>
        </div>
      )}
    </>
  );
}

export function CommanderOrders({ army }: { readonly army: Army }): JSX.Element {
  const { battle, seat } = useTable();
  const changing = useChanging();
  const awaited = battle.awaiting.find((bounds) => bounds.army === army.key);
  const bounds = awaited ?? (changing.now ? seat.bounds : null);
  const sealed = army.doctrine === null ? seat.sealedOrder : null;
  const concession = army.status === 'fighting' && <Concede army={army} />;

  if (bounds) {
    const back = !awaited && { back: 'Keep the sealed order', onBack: changing.end };
    return (
      <Step title={awaited ? 'Your orders' : 'Your new order'} army={army} {...back}>
        <DroppedPlan />
        <PhaseForm army={army} bounds={bounds} />
        {(awaited ?? seat.plan) && <OwnPlan army={army} />}
        {concession}
      </Step>
    );
  }
  return (
    <Step title={sealed ? 'Your order is sealed' : 'No orders to give'} army={army}>
      {sealed ? <SealedOrder army={army} order={sealed} /> : <p>{whyIdle(army)}</p>}
      <OwnPlan army={army} />
      {concession}
    </Step>
  );
}
