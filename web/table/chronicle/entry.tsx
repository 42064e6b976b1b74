import type { JSX } from 'preact';
import type { BattleEvent } from 'warcouncil/client';
import { usePlaceOf } from '../battle/table-context.js';
import { Modifiers } from '../dice/modifiers.js';
import { Shield } from '../ui/shield.js';
import './chronicle.css';
import { EventDice, hasDice } from './event-dice.js';

interface Props {
  readonly event: BattleEvent;
  readonly undone?: boolean;
  /** Sets out an attack's modifiers as a sum. Its summary names them in any case. */
  readonly itemised?: boolean;
}

export function Entry({ event, undone, itemised }: Props): JSX.Element {
  const place = usePlaceOf()(event.army);
  return (
    <li class={`entry-line ${event.type}`}>
      {place < 0 ? <i class="lozenge" /> : <Shield index={place} />}
      <div class="stack tight">
        <p>
          {undone ? (
            <>
              <b>Undone:</b> <s>{event.summary}</s>
            </>
          ) : (
            event.summary
          )}
        </p>
        {event.type === 'attack_rolled' && itemised && !undone && (
          <Modifiers check={event.roll} modifiers={event.modifiers} />
        )}
        {hasDice(event) && !undone && <EventDice event={event} />}
      </div>
    </li>
  );
}
