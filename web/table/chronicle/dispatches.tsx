import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { runsOf } from '../ui/lists.js';
import { capitalized } from '../ui/words.js';
import { Entry } from './entry.js';
import { story } from './story.js';

/** The latest news, newest first. A screen reader hears each item as it comes. */
export function Dispatches(): JSX.Element {
  const { game, events } = useTable();
  // Generals fight a whole round at a stroke, and it stays in view while the next is prepared.
  const shown = Object.keys(game.phases).length + 1;
  const phases = runsOf(story(events), ({ round, phase }) => `${round}/${phase}`);
  return (
    <section class="sheet stack dispatches" aria-label="Dispatches">
      <h2>Dispatches</h2>
      <div class="stack" role="log" aria-label="Latest events">
        {phases
          .slice(-shown)
          .reverse()
          .map((run) => (
            <div key={run[0].seq} class="stack tight">
              <h3>
                Round {run[0].round} · {capitalized(run[0].phase)}
              </h3>
              <ol class="stack tight">
                {run.map((event) => (
                  <Entry key={event.seq} event={event} />
                ))}
              </ol>
            </div>
          ))}
      </div>
    </section>
  );
}
