import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { type Army, armyOf } from '../service/shapes.js';
import { onDemand } from '../shell/on-demand.js';
import { CommanderOrders } from './commander-orders.js';
import { HotSeat } from './hot-seat.js';
import './orders.css';
import { momentOf } from './use-order.js';

const HeroSeat = onDemand(async () => (await import('../party/hero-seat.js')).HeroSeat);

export function OrdersPanel(): JSX.Element | null {
  const table = useTable();
  const { battle, seat } = table;
  if (battle.outcome || seat.role === 'spectator') return null;
  if (seat.role === 'hero') return <HeroSeat />;
  return (
    <section key={momentOf(table)} class="sheet orders" aria-label="Orders">
      {seat.army === null ? (
        <HotSeat />
      ) : (
        <CommanderOrders army={armyOf<Army>(battle, seat.army)} />
      )}
    </section>
  );
}
