import type { JSX } from 'preact';
import type { BattleEvent } from 'warcouncil/client';
import { usePlaceOf, useTable } from '../battle/table-context.js';
import { Note } from '../party/notes.js';
import { Shield } from '../ui/shield.js';
import './chronicle.css';
import { hasDice } from './story.js';

interface Props {
  readonly event: BattleEvent;
  readonly undone?: boolean;
  readonly itemised?: boolean;
}

export function Entry({ event, undone, itemised }: Props): JSX.Element {
  const { Dice } = useTable().game;
  const place = usePlaceOf()(event.army);
  return (
    <li class={`entry-line ${event.type}`}>
      {place < 0 ? <i class="lozenge" /> : <Shield index={place} />}
      <div class="stack tight">
        {event.type === 'note_added' ? (
          <Note note={event} />
        ) : (
          <p>
            {undone ? (
              <>
                <b>Undone:</b> <s>{event.summary}</s>
              </>
            ) : (
              event.summary
            )}
          </p>
        )}
        {hasDice(event) && !undone && <Dice event={event} itemised={itemised} />}
      </div>
    </li>
  );
}
