import type { JSX } from 'preact';
import { tincture } from '../ui/shield.js';

type Placing = readonly [x: number, y: number, degrees: number];

const LINES: readonly (readonly Placing[])[] = [
  [
    [62, 152, 14],
    [122, 160, 4],
    [182, 161, -2],
    [242, 154, -10],
    [152, 186, 0],
  ],
  [
    [96, 48, 188],
    [156, 54, 182],
    [216, 52, 174],
    [186, 24, 178],
  ],
];

/** An ornament, drawn as old maps draw a battle. */
export function BattlePlan(): JSX.Element {
  return (
    <svg class="battle-plan" viewBox="0 0 360 205" aria-hidden="true">
      <path class="river" d="M4 84c50-14 70 26 130 24s80-20 120-8 60 30 102 20" />
      {LINES.map((line, index) => (
        <g class={tincture(index)}>
          {line.map(([x, y, degrees]) => (
            <g transform={`translate(${x} ${y}) rotate(${degrees})`}>
              <path class="troop" d="M-23-8h46v16h-46z" />
              <path class="solid" d={index === 0 ? 'M-23-8h46L-23 8z' : 'M-23-8h46v8h-46z'} />
            </g>
          ))}
        </g>
      ))}
      <g class={tincture(0)}>
        <path class="march" d="M272 146c62-22 66-80 2-100M56 138c-14-26-12-48 4-66" />
        <path class="solid" d="M258 42l20-6-5 19zM71 60l-5 19-13-13z" />
      </g>
      <g class={tincture(1)}>
        <path class="march" d="M155 68l-2 58" />
        <path class="solid" d="M152 142l-8-18h18z" />
      </g>
    </svg>
  );
}
