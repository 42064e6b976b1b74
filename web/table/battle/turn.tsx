import type { JSX } from 'preact';
import type { Battle } from 'warcouncil/client';
import { standing } from '../chronicle/story.js';
import { type Army, armyOf, sideName } from '../service/shapes.js';
import { Landing } from '../ui/landing.js';
import { Shield } from '../ui/shield.js';
import { allOf, capitalized } from '../ui/words.js';
import { PHASES } from './phases.js';
import { useTable } from './table-context.js';

function Verdict({ winner }: NonNullable<Battle['outcome']>): JSX.Element {
  const { battle, events } = useTable();
  const { armies } = battle;
  const ending = standing(events).findLast(({ type }) => type === 'battle_finished');
  return (
    <div class="verdict-banner">
      {winner !== null && <Shield index={armies.findIndex(({ side }) => side === winner)} />}
      <Landing title={winner === null ? 'A draw' : `Victory for ${sideName(armies, winner)}`} />
      <p>{ending?.summary}</p>
    </div>
  );
}

function Call(): JSX.Element {
  const { battle, seat } = useTable();
  const phase = PHASES[battle.ruleset].find(({ name }) => name === battle.phase);
  if (!phase) return <h2>{battle.summary}</h2>;
  const awaited = battle.awaiting.map(({ army }) => armyOf<Army>(battle, army));
  const mine = awaited.some(({ key }) => key === seat.army);
  return (
    <>
      <h2 class={mine ? 'your-move' : undefined}>
        {mine
          ? `Your move: ${phase.task}`
          : `Waiting for ${allOf(awaited.map(({ name }) => name))} to ${phase.task}`}
      </h2>
      <p class="hint">Next: {phase.then}.</p>
    </>
  );
}

function Track(): JSX.Element {
  const { battle } = useTable();
  const phases = PHASES[battle.ruleset];
  const now = phases.findIndex(({ name }) => name === battle.phase);
  return (
    <div class="track">
      <b>Round {battle.round}</b>
      <ol aria-label="Phases of the round">
        {phases.map(({ name }, index) => (
          <li class={index < now ? 'past' : ''} aria-current={index === now ? 'step' : undefined}>
            <span>{capitalized(name)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Whose move it is and what comes next, or how the battle ended. */
export function Turn(): JSX.Element {
  const { outcome } = useTable().battle;
  return (
    <section class="sheet turn" aria-label="Turn">
      {!outcome && <Track />}
      <div role="status">{outcome ? <Verdict {...outcome} /> : <Call />}</div>
    </section>
  );
}
