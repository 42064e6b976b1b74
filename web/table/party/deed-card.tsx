import type { JSX } from 'preact';
import { type Table, useTable } from '../battle/table-context.js';
import { hasDice } from '../chronicle/story.js';
import { type Deed, lookOf } from './heroes.js';
import './party.css';

function tellStanding({ game, battle }: Table, { status, worth, roll }: Deed): string {
  const { rules, tellWorth } = game.deeds;
  const { phase } = rules;
  if (status === 'proposed') return 'Waits for a ruling.';
  if (roll && worth === 0) return 'It came to nothing.';
  const upshot = roll ? (worth > 0 ? 'It came off' : 'It went badly wrong') : 'Granted';
  return `${upshot}: ${tellWorth(worth)} on ${battle.phase === phase ? 'this' : 'the next'} ${phase} roll.`;
}

/** A standing deed: its words, its dice, and what it is worth. */
export function DeedCard({ deed }: { readonly deed: Deed }): JSX.Element {
  const table = useTable();
  const { game, events } = table;
  const rolled = events
    .filter(hasDice)
    .findLast((event) => event.type === 'deed_rolled' && event.deed === deed.id);
  return (
    <div class={`notice stack tight deed ${lookOf(deed)}`}>
      <p class="written">“{deed.text}”</p>
      {deed.check && <p class="hint">Risky: {game.deeds.tellCheck(deed.check)}</p>}
      {deed.roll && rolled && <game.Dice event={rolled} />}
      <p class="standing" aria-live="polite">
        {tellStanding(table, deed)}
      </p>
    </div>
  );
}
