import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { range } from '../ui/lists.js';
import { Shield, tincture } from '../ui/shield.js';
import { figure } from '../ui/words.js';
import { strengthByRound } from './story.js';

const PLOT = { left: 36, right: 306, top: 10, bottom: 130 };
const MOST_TICKS = 8;
const DASHES = ['none', '8 4', '2 4', '10 4 2 4'];
const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function StrengthChart(): JSX.Element {
  const { battle, events } = useTable();
  const rounds = battle.round;
  const lines = battle.armies.map(({ key, name }) => ({
    name,
    strengths: strengthByRound(events, key, rounds),
  }));
  const most = Math.max(1, ...lines.flatMap(({ strengths }) => strengths));
  const x = (round: number): number => PLOT.left + ((PLOT.right - PLOT.left) * round) / rounds;
  const y = (men: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * men) / most;
  const ticks = range(rounds + 1).filter((round) => round % Math.ceil(rounds / MOST_TICKS) === 0);
  const told = lines.map(({ name, strengths }) => `${name}: ${strengths.map(figure).join(', ')}.`);

  return (
    <section class="sheet stack tight strength-chart" aria-label="Strength by round">
      <h2>Strength by round</h2>
      <svg viewBox="0 0 316 150" role="img" aria-label={told.join(' ')}>
        {[0, most / 2, most].map((men) => (
          <>
            <path class="grid" d={`M${PLOT.left} ${y(men)}H${PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(men) + 4} text-anchor="end">
              {SHORT.format(Math.round(men))}
            </text>
          </>
        ))}
        {ticks.map((round) => (
          <text x={x(round)} y={PLOT.bottom + 17} text-anchor="middle">
            {round || 'start'}
          </text>
        ))}
        {lines.map(({ strengths }, index) => (
          <g class={tincture(index)}>
            <polyline
              points={strengths.map((men, round) => `${x(round)},${y(men)}`).join(' ')}
              stroke-dasharray={DASHES[index % DASHES.length]}
            />
            <circle cx={x(rounds)} cy={y(strengths.at(-1) ?? 0)} r="3.5" />
          </g>
        ))}
      </svg>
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
