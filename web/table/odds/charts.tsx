import type { JSX } from 'preact';
import { Figures } from '../ui/figures.js';
import { percent } from '../ui/words.js';
import './odds.css';

export interface Bar {
  readonly label: string;
  readonly chance: number;
}

interface Props {
  readonly title: string;
  readonly bars: readonly Bar[];
  /** The chance that fills the chart's height, unless a bar is taller. */
  readonly ceiling: number;
}

export function Bars({ title, bars, ceiling }: Props): JSX.Element {
  const tallest = Math.max(ceiling, ...bars.map(({ chance }) => chance));
  const flat = bars.every(({ chance }) => chance === 0);
  const told = bars.map(({ label, chance }) => `${label}: ${percent(chance)}`).join(', ');
  return (
    <figure class="bars chart">
      <div role="img" aria-label={`${title}. ${told}`}>
        {bars.map(({ label, chance }) => (
          <span class="bar" style={{ '--share': chance / tallest }}>
            <small>{(chance >= 0.005 || flat) && percent(chance).replace('%', '')}</small>
            <i />
            <b>{label}</b>
          </span>
        ))}
      </div>
      <figcaption class="hint">{title}, in %</figcaption>
    </figure>
  );
}

interface Share extends Bar {
  /** A class that sets `--tincture`. */
  readonly look: string;
}

/** Outcomes that add up to certainty, as one strip and its key. */
export function Shares({ shares }: { readonly shares: readonly Share[] }): JSX.Element {
  return (
    <div class="shares">
      <div class="strip">
        {shares.map(({ chance, look }) => (
          <i class={look} style={{ flexGrow: chance }} hidden={chance === 0} />
        ))}
      </div>
      <Figures lines={shares.map(({ label, chance, look }) => [label, percent(chance), look])} />
    </div>
  );
}
