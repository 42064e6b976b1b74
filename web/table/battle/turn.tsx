import type { JSX } from 'preact';
import type { Battle } from 'warcouncil/client';
import { armyOf } from '../../../src/rules/battle/state.js';
import { eventsInForce } from '../../../src/rules/battle/story.js';
import { seatsAwaitedBy } from '../pace/awaited-seats.js';
import { TimeLeft } from '../pace/clock.js';
import { awaitedHeroes } from '../party/heroes.js';
import { PartyStrip } from '../party/party-strip.js';
import { seatName } from '../service/seats.js';
import { type Army, sideName } from '../service/shapes.js';
import { SectionTitle } from '../ui/section-title.js';
import { Shield } from '../ui/shield.js';
import { allOf, capitalized } from '../ui/words.js';
import { useTable } from './table-context.js';

type Outcome = NonNullable<Battle['outcome']>;

const MOST_NAMED = 2;
const TASKS: Record<string, string> = { hero: 'the general waits for you', gm: 'the party waits' };

function tellFall(beaten: readonly Army[]): string {
  if (beaten.length > MOST_NAMED) return `${beaten.length} armies were beaten`;
  return allOf(
    beaten.map(
      ({ name, status }) => `${name} ${status === 'destroyed' ? 'was destroyed' : status}`,
    ),
  );
}

function tellEnding({ winner, reason }: Outcome, { armies, round }: Battle): string {
  const won = winner !== null;
  const how: Record<Outcome['reason'], string> = {
    objective: won ? 'The objective was achieved' : 'Both objectives were achieved',
    last_standing: tellFall(armies.filter(({ side }) => side !== winner)),
    ruling: 'The game master gave a ruling',
    round_limit: 'Time ran out',
  };
  return `${how[reason]}. The battle ended in round ${round}.`;
}

function Verdict(outcome: Outcome): JSX.Element {
  const { battle, events } = useTable();
  const { armies } = battle;
  const { winner } = outcome;
  const note = eventsInForce(events).findLast((event) => event.type === 'battle_finished')?.note;
  return (
    <div class="verdict-banner">
      {winner !== null && <Shield index={armies.findIndex(({ side }) => side === winner)} />}
      <SectionTitle
        title={winner === null ? 'A draw' : `Victory for ${sideName(armies, winner)}`}
      />
      <p>{tellEnding(outcome, battle)}</p>
      {note && <p>“{note}”</p>}
    </div>
  );
}

function tellAwaited(battle: Battle): string {
  const { awaiting, armies } = battle;
  if (awaiting.length === 2 && armies.length === 2) return 'both armies';
  if (awaiting.length > MOST_NAMED) return `${awaiting.length} armies`;
  return allOf(awaiting.map(({ army }) => armyOf<Army>(battle, army).name));
}

function tellWait(battle: Battle, task: string): string {
  const heroes = awaitedHeroes(battle);
  return allOf([
    ...(heroes.length > MOST_NAMED ? [`${heroes.length} heroes`] : heroes),
    ...(battle.awaitsGameMaster ? ['the game master'] : []),
    ...(battle.awaiting.length > 0 ? [`${tellAwaited(battle)} to ${task}`] : []),
  ]);
}

function Call(): JSX.Element {
  const { game, battle, seat } = useTable();
  const phase = game.phases[battle.phase];
  if (!phase) return <h2>{battle.summary}</h2>;
  const task = TASKS[seat.role] ?? phase.task;
  const awaited = seatsAwaitedBy(battle).includes(seatName(seat));
  return (
    <>
      <h2 class={awaited ? 'your-move' : ''}>
        {awaited ? `Your move: ${task}` : `Waiting for ${tellWait(battle, phase.task)}`}
      </h2>
      <p class="hint">Next: {phase.then}.</p>
    </>
  );
}

function Track(): JSX.Element {
  const { game, battle } = useTable();
  const phases = Object.keys(game.phases);
  const now = phases.indexOf(battle.phase);
  return (
    <div class="track">
      <b>Round {battle.round}</b>
      <ol aria-label="Phases of the round">
        {phases.map((name, index) => (
          <li class={index < now ? 'past' : ''} aria-current={index === now ? 'step' : undefined}>
            <span>{capitalized(name)}</span>
          </li>
        ))}
      </ol>
      <TimeLeft battle={battle} />
    </div>
  );
}

/** Whose move it is and what comes next, or how the battle ended. */
export function Turn(): JSX.Element {
  const { outcome } = useTable().battle;
  return (
    <section class={`sheet turn ${outcome ? '' : 'open'}`} aria-label="Turn">
      {!outcome && <Track />}
      <div role="status">{outcome ? <Verdict {...outcome} /> : <Call />}</div>
      {outcome && <PartyStrip />}
    </section>
  );
}
