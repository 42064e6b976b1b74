import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { range } from '../ui/lists.js';
import { Shield, tincture } from '../ui/shield.js';
import { figure } from '../ui/words.js';
import { type Muster, mustersOf, roundsFought } from './strengths.js';

const MOST_TICKS = 8;
const DASHES = ['none', '8 4', '2 4', '10 4 2 4'];
const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

function tell({ round, men, ruled, joined }: Muster): string {
  if (joined) return `joined for round ${round + 1} with ${figure(men)}`;
  return `${ruled ? 'changed to ' : ''}${figure(men)}`;
}

export function StrengthChart(): JSX.Element {
  const { battle, events } = useTable();
  const rounds = roundsFought(battle, events);
  const lines = battle.armies.map(({ key, name }) => ({
    name,
    musters: mustersOf(events, key, rounds),
  }));
  const most = Math.max(1, ...lines.flatMap(({ musters }) => musters.map(({ men }) => men)));
  // In percent of the plot, which stretches to its box while the lettering keeps its size.
  const x = (round: number): number => (100 * round) / Math.max(1, rounds);
  const y = (men: number): number => 100 - (100 * men) / most;
  const ticks = range(rounds + 1).filter(
    (round) => round % Math.ceil((rounds || 1) / MOST_TICKS) === 0,
  );
  const told = lines.map(({ name, musters }) => `${name}: ${musters.map(tell).join(', ')}.`);

  return (
    <section class="sheet stack tight strength-chart" aria-label="Strength by round">
      <h2>Strength by round</h2>
      <div class="plot" role="img" aria-label={told.join(' ')}>
        <svg>
          {[0, most / 2, most].map((men) => (
            <>
              <line x2="100%" y1={`${y(men)}%`} y2={`${y(men)}%`} />
              <text x="-6" y={`${y(men)}%`} dy="4" text-anchor="end">
                {SHORT.format(Math.round(men))}
              </text>
            </>
          ))}
          {ticks.map((round) => (
            <text x={`${x(round)}%`} y="100%" dy="18" text-anchor="middle">
              {round || 'start'}
            </text>
          ))}
          {lines.map(({ musters }, index) => (
            <g class={tincture(index)}>
              <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <polyline
                  points={musters.map(({ men, round }) => `${x(round)},${y(men)}`).join(' ')}
                  stroke-dasharray={DASHES[index % DASHES.length]}
                />
              </svg>
              <circle cx={`${x(rounds)}%`} cy={`${y(musters.at(-1)?.men ?? 0)}%`} r="4" />
            </g>
          ))}
        </svg>
      </div>
      <ul>
        {lines.map(({ name }, index) => (
          <li class={`with-shield ${tincture(index)}`}>
            <svg viewBox="0 0 28 4" class="sample" aria-hidden="true">
              <polyline points="0,2 28,2" stroke-dasharray={DASHES[index % DASHES.length]} />
            </svg>
            <Shield index={index} />
            {name}
          </li>
        ))}
      </ul>
    </section>
  );
}
