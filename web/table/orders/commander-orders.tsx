import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTable } from '../battle/table-context.js';
import { Concede } from '../referee/concede.js';
import type { Army } from '../service/shapes.js';
import { PhaseForm } from './phase-form.js';
import { Step } from './step.js';
import { tellOrder } from './tell-order.js';
import { useEarlierBounds } from './use-earlier-bounds.js';

function whyIdle({ status, doctrine }: Army): string {
  if (status !== 'fighting') return 'Your army has left the field. You can watch to the end.';
  return doctrine === null
    ? 'Nothing is asked of your army in this phase.'
    : 'The game master has handed your army to a doctrine, which gives its orders.';
}

export function CommanderOrders({ army, moment }: { army: Army; moment: string }): JSX.Element {
  const table = useTable();
  const { battle, seat } = table;
  const [changing, setChanging] = useState(false);
  const awaited = battle.awaiting.find((bounds) => bounds.army === army.key);
  const earlier = useEarlierBounds(`${battle.id}/${army.key}`, moment, awaited);

  const bounds = awaited ?? (changing ? earlier : undefined);
  const sealed = army.doctrine === null ? seat.sealedOrder : null;
  const concession = army.status === 'fighting' && <Concede army={army} />;

  if (bounds) {
    return (
      <Step title="Your orders" army={army}>
        <PhaseForm
          bounds={bounds}
          onSealed={() => {
            setChanging(false);
          }}
        />
        {concession}
      </Step>
    );
  }
  return (
    <Step title={sealed ? 'Your order is sealed' : 'No orders to give'} army={army}>
      {sealed ? (
        <p class="sealed">
          <b>{tellOrder(table, sealed)}.</b> Nobody else sees it until every order is in.
        </p>
      ) : (
        <p>{whyIdle(army)}</p>
      )}
      {sealed && earlier && (
        <button
          type="button"
          onClick={() => {
            setChanging(true);
          }}
        >
          Change the order
        </button>
      )}
      {concession}
    </Step>
  );
}
