import type { JSX } from 'preact';

/** Small facts about an army, as badges. Whatever is not text is left out. */
export function Traits({ traits }: { readonly traits: readonly unknown[] }): JSX.Element {
  return (
    <ul class="traits">
      {traits
        .filter((trait) => typeof trait === 'string')
        .map((trait) => (
          <li>{trait}</li>
        ))}
    </ul>
  );
}
