import type { JSX } from 'preact';
import type { BattleEvent } from 'warcouncil/client';
import { eventsInForce } from '../../../src/rules/battle/story.js';
import { usePlaceOf, useTable } from '../battle/table-context.js';
import type { Army } from '../service/shapes.js';
import { Shield, tincture } from '../ui/shield.js';
import { capitalized, figure } from '../ui/words.js';
import { Ranks } from './ranks.js';

const MOST_ABREAST = 3;
const MOVES_SHOWN = 2;

const isRally = (event: BattleEvent): boolean =>
  event.type === 'army_changed' &&
  event.changes.some(({ field, to }) => field === 'status' && to === 'fighting');

function Pennant({ army }: { readonly army: Army }): JSX.Element {
  const { game, battle, events } = useTable();
  const index = usePlaceOf()(army.key);
  const moves = eventsInForce(events)
    .filter((event) => event.army === army.key)
    .flatMap((event) => {
      if (event.type === 'casualties_taken') return `Lost ${figure(event.menLost)}`;
      if (event.type === 'army_left') return capitalized(event.status);
      if (event.type === 'army_joined') return 'Joined the battle';
      if (isRally(event)) return 'Rallied';
      return game.tellMove(battle, event) ?? [];
    });
  return (
    <li class={`pennant ${tincture(index)}`}>
      <p class="with-shield">
        <Shield index={index} />
        <b class="clipped">{army.name}</b>
      </p>
      <p class="apart muster">
        <b>{figure(army.strength)}</b> <span class="clipped">{game.gistOf(battle, army)}</span>
      </p>
      <Ranks {...army} />
      {moves.length === 0 && <p class="hint">No move yet</p>}
      {moves.slice(-MOVES_SHOWN).map((move) => (
        <p class="clipped move">{move}</p>
      ))}
    </li>
  );
}

/** On a phone, where the banners lie below the orders: the armies in brief, and their last moves. */
export function Pennants(): JSX.Element {
  const { battle, seat } = useTable();
  const armies: readonly Army[] = battle.armies;
  const own = armies.find(({ key }) => key === seat.army);
  const remoteness = (army: Army): number =>
    army === own ? 0 : army.status !== 'fighting' ? 3 : army.side === own?.side ? 2 : 1;
  const nearest = armies.toSorted((a, b) => remoteness(a) - remoteness(b)).slice(0, MOST_ABREAST);
  return (
    <ul class="pennants" aria-label="Last moves">
      {armies
        .filter((army) => nearest.includes(army))
        .map((army) => (
          <Pennant key={army.key} army={army} />
        ))}
    </ul>
  );
}
