import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { type Army, armyOf } from '../service/shapes.js';
import { CommanderOrders } from './commander-orders.js';
import { HotSeat } from './hot-seat.js';
import './orders.css';

export function goToOrders(): void {
  const heading = document.querySelector<HTMLElement>('.orders h2');
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

export function OrdersPanel(): JSX.Element | null {
  const { battle, seat } = useTable();
  if (battle.outcome || seat.role === 'spectator') return null;
  const moment = `${battle.fairness.rewinds}/${battle.round}/${battle.phase}`;
  return (
    <section class="sheet orders" aria-label="Orders">
      {seat.army === null ? (
        <HotSeat key={moment} />
      ) : (
        <CommanderOrders key={moment} moment={moment} army={armyOf<Army>(battle, seat.army)} />
      )}
    </section>
  );
}
