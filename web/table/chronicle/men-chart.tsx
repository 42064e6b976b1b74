import type { JSX } from 'preact';
import { range } from '../ui/lists.js';
import { Shield, tincture } from '../ui/shield.js';

const MOST_TICKS = 8;
const DASHES = ['none', '8 4', '2 4', '10 4 2 4'];
const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

interface Line {
  readonly name: string;
  readonly points: readonly { step: number; men: number }[];
  /** The line in words, for whoever cannot see it. */
  readonly told: readonly string[];
}

interface Props {
  readonly title: string;
  /** The rounds or battles that have been fought. */
  readonly steps: number;
  readonly lines: readonly Line[];
}

export function MenChart({ title, steps, lines }: Props): JSX.Element {
  const most = Math.max(1, ...lines.flatMap(({ points }) => points.map(({ men }) => men)));
  // In percent of the plot, which stretches to its box while the lettering keeps its size.
  const x = (step: number): number => (100 * step) / Math.max(1, steps);
  const y = (men: number): number => 100 - (100 * men) / most;
  const ticks = range(steps + 1).filter(
    (step) => step % Math.ceil((steps || 1) / MOST_TICKS) === 0,
  );
  const told = lines.map(({ name, told }) => `${name}: ${told.join(', ')}.`);

  return (
    <section class="sheet stack tight strength-chart" aria-label={title}>
      <h2>{title}</h2>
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
          {ticks.map((step) => (
            <text x={`${x(step)}%`} y="100%" dy="18" text-anchor="middle">
              {step || 'start'}
            </text>
          ))}
          {lines.map(({ points }, index) => (
            <g class={tincture(index)}>
              <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <polyline
                  points={points.map(({ men, step }) => `${x(step)},${y(men)}`).join(' ')}
                  stroke-dasharray={DASHES[index % DASHES.length]}
                />
              </svg>
              <circle
                cx={`${x(points.at(-1)?.step ?? 0)}%`}
                cy={`${y(points.at(-1)?.men ?? 0)}%`}
                r="4"
              />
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
