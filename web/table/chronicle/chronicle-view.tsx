import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { eventsInForce } from '../../../src/rules/battle/story.js';
import { useTable } from '../battle/table-context.js';
import { NoteForm } from '../party/notes.js';
import { onDemand } from '../shell/on-demand.js';
import { CheckField } from '../ui/fields.js';
import { runsOf } from '../ui/lists.js';
import { Entry } from './entry.js';
import { story } from './story.js';
import { StrengthChart } from './strength-chart.js';

const Records = onDemand(async () => (await import('./records.js')).Records);

export function ChronicleView(): JSX.Element {
  const { events } = useTable();
  const [everything, setEverything] = useState(false);
  const stands = new Set(eventsInForce(events));
  const rounds = runsOf(everything ? events : story(events), ({ round }) => round);

  return (
    <div class="stack spread">
      <section class="sheet stack chronicle" aria-label="Chronicle">
        {rounds.map((run) => (
          <div key={run[0].seq} class="stack">
            <h2>Round {run[0].round}</h2>
            <ol class="stack">
              {run.map((event) => (
                <Entry key={event.seq} event={event} undone={!stands.has(event)} itemised />
              ))}
            </ol>
          </div>
        ))}
        <CheckField
          label="Show seals, replaced links and what was undone"
          value={everything}
          onChange={setEverything}
        />
      </section>
      <div class="stack">
        <NoteForm />
        <StrengthChart />
        <Records />
      </div>
    </div>
  );
}
