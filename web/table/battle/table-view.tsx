import type { JSX } from 'preact';
import { Dispatches } from '../chronicle/dispatches.js';
import { StrengthChart } from '../chronicle/strength-chart.js';
import { Field } from '../field/field.js';
import { Pennants } from '../field/pennants.js';
import { SaveLink } from '../invite/save-link.js';
import { DevicePanel } from '../offline/device-panel.js';
import { OFFLINE } from '../offline/mode.js';
import { OrdersPanel } from '../orders/orders-panel.js';
import { TimeLimits } from '../pace/clock.js';
import { NoteForm } from '../party/notes.js';
import { onDemand } from '../shell/on-demand.js';
import { useTable } from './table-context.js';
import { Turn } from './turn.js';

const FightOn = onDemand(async () => (await import('../party/fight-on.js')).FightOn);
const Roster = onDemand(async () => (await import('../party/roster.js')).Roster);
const PartyDesk = onDemand(async () => (await import('../party/party-desk.js')).PartyDesk);

export function TableView(): JSX.Element {
  const { battle, seat } = useTable();
  const { outcome, armies } = battle;
  const heroic = !outcome && armies.some(({ heroes }) => heroes.length > 0);
  return (
    <div class="stack table">
      <Turn />
      {!outcome && <Pennants />}
      <div class="stack">
        <Field />
        <StrengthChart />
      </div>
      <div class="stack">
        {outcome && <FightOn />}
        {heroic && seat.role === 'gm' && <PartyDesk />}
        <OrdersPanel />
        {OFFLINE ? <DevicePanel /> : <SaveLink />}
        {heroic && <Roster />}
        <NoteForm />
        <TimeLimits battle={battle} />
        <Dispatches />
      </div>
    </div>
  );
}
