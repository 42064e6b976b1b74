import type { JSX } from 'preact';
import { Figures } from '../ui/figures.js';
import { percent } from '../ui/words.js';
import './odds.css';

export interface Share {
  readonly label: string;
  readonly chance: number;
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
