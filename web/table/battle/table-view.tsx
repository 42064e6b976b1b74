import type { JSX } from 'preact';
import { Dispatches } from '../chronicle/dispatches.js';
import { StrengthChart } from '../chronicle/strength-chart.js';
import { Field } from '../field/field.js';
import { Pennants } from '../field/pennants.js';
import { OrdersPanel } from '../orders/orders-panel.js';
import { FightOn } from '../party/fight-on.js';
import { NoteForm } from '../party/notes.js';
import { Roster } from '../party/roster.js';
import { WaitingDeeds } from '../party/waiting-deeds.js';
import { useTable } from './table-context.js';
import { Turn } from './turn.js';

export function TableView(): JSX.Element {
  const { outcome } = useTable().battle;
  return (
    <div class="table">
      <Turn />
      {!outcome && <Pennants />}
      <div class="stack">
        <Field />
        <StrengthChart />
      </div>
      <div class="stack">
        <FightOn />
        <WaitingDeeds />
        <OrdersPanel />
        <Roster />
        <NoteForm />
        <Dispatches />
      </div>
    </div>
  );
}
