import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { OFFLINE } from '../offline/mode.js';
import { GM } from '../service/seats.js';
import { links } from '../shell/route.js';

/** Points the game master to the link of whoever has just joined. */
export function Welcome({ name }: { readonly name?: string }): JSX.Element {
  const { battle } = useTable();
  return (
    <p class="hint news" role="status">
      {name && (
        <>
          {name} joined the battle.{' '}
          {!OFFLINE && <a href={links.battle(battle.id, GM, 'invite')}>Hand out the link</a>}
          {!OFFLINE && '.'}
        </>
      )}
    </p>
  );
}
