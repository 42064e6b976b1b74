import type { JSX } from 'preact';
import type { Battle } from 'warcouncil/client';
import { eventsInForce } from '../../../src/rules/battle/story.js';
import { usePlaceOf, useTable } from '../battle/table-context.js';
import { isArmyRoll } from '../chronicle/story.js';
import type { Army } from '../service/shapes.js';
import { Shield, tincture } from '../ui/shield.js';
import { capitalized, figure } from '../ui/words.js';
import './field.css';
import { hasBreakingPoint, Ranks, Strength } from './ranks.js';

function LastRoll({ army }: { readonly army: Army }): JSX.Element | null {
  const { game, events } = useTable();
  const rolled = eventsInForce(events)
    .filter(isArmyRoll)
    .findLast((event) => event.army === army.key);
  if (!rolled) return null;
  return (
    <div key={rolled.seq}>
      <p class="hint">
        {capitalized(rolled.phase)} roll, round {rolled.round}
      </p>
      <game.Dice event={rolled} />
    </div>
  );
}

function stanceOf(battle: Battle, { key, side, status, doctrine }: Army): string {
  if (status !== 'fighting') return capitalized(status);
  if (battle.outcome) return battle.outcome.winner === side ? 'Victorious' : 'Still standing';
  if (doctrine !== null)
    return doctrine === 'master' ? 'Led by the master' : `Doctrine: ${doctrine}`;
  return battle.awaiting.some(({ army }) => army === key) ? 'Deciding…' : 'Ready';
}

function Banner({ army }: { readonly army: Army }): JSX.Element {
  const { game, battle } = useTable();
  const { name, commander, status } = army;
  const index = usePlaceOf()(army.key);
  return (
    <section class={`banner ${tincture(index)} ${status}`} aria-label={name}>
      <header>
        <Shield index={index} />
        <h2>{name}</h2>
        <p class="hint">{commander.name}</p>
        <p class="stance">{stanceOf(battle, army)}</p>
      </header>
      <div>
        <Strength {...army} />
        <Ranks {...army} />
        {hasBreakingPoint(army) && (
          <p class="hint">
            {army.strength > army.breaksAt ? 'Breaks at' : 'Has reached its breaking point of'}{' '}
            {figure(army.breaksAt)}
          </p>
        )}
      </div>
      <game.Ledger battle={battle} army={army} />
      <LastRoll army={army} />
    </section>
  );
}

export function Field(): JSX.Element {
  const { battle } = useTable();
  return (
    <div class="battlefield">
      {battle.armies.map((army) => (
        <Banner key={army.key} army={army} />
      ))}
    </div>
  );
}
