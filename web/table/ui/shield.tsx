import type { JSX } from 'preact';

const TINCTURES = 6;
const OUTLINE = 'M2 2h20v12c0 7-5 11-10 13C7 25 2 21 2 14z';

/** Chevron, pale, fess, cross, lozenge, saltire and pile, so that no army is told by colour alone. */
const CHARGES = [
  'M5 17l7-9 7 9-3 2.5-4-5.5-4 5.5z',
  'M6.5 5h3.5v16l-3.5-3zM14 5h3.5v13L14 21z',
  'M5 6.5h14V10H5zM5 13h14l-1 3.5H6z',
  'M10 5h4v5h5v4h-5v8h-4v-8H5v-4h5z',
  'M12 5l6 8-6 8-6-8z',
  'M7.5 6L12 10.5 16.5 6 19 8.5 14.5 13l3.5 3.5-2.5 2.5-3.5-3.5L8.5 19 6 16.5 9.5 13 5 8.5z',
  'M6 5h12l-6 17z',
];

/** The class that gives an army, by its place in the setup, its colour as `--tincture`. */
export const tincture = (index: number): string => `tincture-${index % TINCTURES}`;

export function Shield({ index }: { readonly index: number }): JSX.Element {
  return (
    <svg class={`shield ${tincture(index)}`} viewBox="0 0 24 29" aria-hidden="true">
      <path d={OUTLINE} />
      <path class="charge" d={CHARGES[index % CHARGES.length]} />
    </svg>
  );
}
