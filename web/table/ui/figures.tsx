import type { ComponentChildren, JSX } from 'preact';

type Line = readonly [label: ComponentChildren, value: ComponentChildren, look?: string];

/** Labelled figures, with dots to lead the eye to each. */
export function Figures({ lines }: { readonly lines: readonly Line[] }): JSX.Element {
  return (
    <dl class="figures">
      {lines.map(([label, value, look]) => (
        <div class={look}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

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
