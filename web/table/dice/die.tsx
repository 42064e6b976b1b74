import type { JSX } from 'preact';
import './dice.css';

interface Props {
  readonly face: number | string;
  readonly color?: 'white' | 'red' | 'black';
  /** Printed under the die, so that nothing is told by colour alone. */
  readonly caption?: string;
  readonly mark?: 'counts' | 'idle' | 'discarded';
  readonly exploded?: boolean;
}

const BURST =
  'M20-5l5 7 9-4v9l10 2-5 8 7 7-9 4 2 10-10-2-3 10-6-7-6 7-3-10-10 2 2-10-9-4 7-7-5-8 10-2v-9l9 4z';

/** A d10. Whatever holds it says the roll in words for a screen reader. */
export function Die({ face, color = 'white', caption, mark, exploded }: Props): JSX.Element {
  return (
    <span class={`die ${color} ${mark ?? ''}`}>
      <svg viewBox="0 0 40 40">
        {exploded && <path class="burst" d={BURST} />}
        <path class="body" d="M20 1L38.5 16v9L20 39 1.5 25v-9z" />
        <path class="facets" d="M20 1L33 26l-13 7-13-7zM33 26l5.5-1M7 26l-5.5-1M20 33v6" />
        {mark === 'discarded' && <path class="strike" d="M1 38L39 3" />}
        <text x="20" y="27">
          {face}
        </text>
      </svg>
      {caption !== undefined && <small>{caption}</small>}
    </span>
  );
}
