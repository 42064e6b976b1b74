import type { JSX } from 'preact';
import { OFFLINE } from '../offline/mode.js';
import { explain, failedWith } from '../service/failure.js';
import { DeadEnd } from '../shell/dead-end.js';

export function LostSeat({ error }: { readonly error: unknown }): JSX.Element {
  if (OFFLINE && failedWith(error, 'unavailable')) {
    return <DeadEnd title="This battle cannot be opened">{explain(error)}</DeadEnd>;
  }
  if (failedWith(error, 'not_found')) {
    return (
      <DeadEnd title="This battle is gone">
        The game master has deleted it, or it lay idle for longer than this host keeps a battle.
      </DeadEnd>
    );
  }
  return (
    <DeadEnd title="This link no longer works">
      It has been replaced, or was not copied whole, or its seat has been removed. Ask the game
      master for a new one.
    </DeadEnd>
  );
}
