import type { JSX } from 'preact';
import { armyOf } from '../../../src/rules/battle/state.js';
import { useTable } from '../battle/table-context.js';
import { Planner } from '../plans/planner.js';
import type { Army } from '../service/shapes.js';
import { onDemand } from '../shell/on-demand.js';
import { CommanderOrders } from './commander-orders.js';
import { HotSeat } from './hot-seat.js';
import './orders.css';
import { momentOf, usePlanning } from './use-order.js';

const HeroSeat = onDemand(async () => (await import('../party/hero-seat.js')).HeroSeat);

export function OrdersPanel(): JSX.Element | null {
  const table = useTable();
  const { battle, seat } = table;
  const planning = usePlanning().value !== null;
  if (battle.outcome || seat.role === 'spectator') return null;
  if (seat.role === 'hero') return <HeroSeat />;
  if (seat.role === 'gm' && battle.awaiting.length === 0) return null;
  const army = seat.army === null ? null : armyOf<Army>(battle, seat.army);
  if (army && planning) return <Planner army={army} />;
  return (
    <section key={momentOf(table)} class="sheet orders" aria-label="Orders">
      {army ? <CommanderOrders army={army} /> : <HotSeat />}
    </section>
  );
}
