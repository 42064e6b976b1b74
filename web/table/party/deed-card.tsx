import type { JSX } from 'preact';
import { type Table, useTable } from '../battle/table-context.js';
import { hasDice } from '../chronicle/story.js';
import { type Deed, lookOf, phaseOf } from './heroes.js';
import './party.css';

function tellStanding(table: Table, deed: Deed): string {
  const { status, worth, roll } = deed;
  const phase = phaseOf(table, deed);
  if (status === 'proposed') return table.seat.role === 'gm' ? '' : 'Waits for a ruling.';
  if (roll && worth === 0) return 'It came to nothing.';
  const upshot = roll ? (worth > 0 ? 'It came off' : 'It went badly wrong') : 'Granted';
  return `${upshot}: ${table.game.deeds.tellWorth(worth)} on ${table.battle.phase === phase ? 'this' : 'the next'} ${phase} roll.`;
}

/** A standing deed: its words, its dice, and what it is worth. */
export function DeedCard({ deed }: { readonly deed: Deed }): JSX.Element {
  const table = useTable();
  const { game, events } = table;
  const rolled = events
    .filter(hasDice)
    .findLast((event) => event.type === 'deed_rolled' && event.deed === deed.id);
  const wound = events.findLast((event) => event.type === 'hero_hurt' && event.deed === deed.id);
  const terms = [
    deed.for === 'morale' && 'For morale',
    deed.check && `Risky: ${game.deeds.tellCheck(deed.check)}`,
  ].filter(Boolean);
  return (
    <div class={`notice stack tight deed ${lookOf(deed)}`}>
      <p class="written">“{deed.text}”</p>
      {terms.length > 0 && <p class="hint">{terms.join(' · ')}</p>}
      {deed.roll && rolled && <game.Dice event={rolled} />}
      <p class="standing" aria-live="polite">
        {tellStanding(table, deed)} {deed.roll && wound && <b class="hurt">{wound.summary}</b>}
      </p>
    </div>
  );
}
