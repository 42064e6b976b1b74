import type { JSX } from 'preact';
import type { Roller } from '../../../src/rules/dice/dice.js';
import type { Bound } from '../ui/bind.js';
import { range } from '../ui/lists.js';

/** The dice that a roll takes, in drawing order, each by the label of its box. */
export interface Handful {
  readonly sides: 10 | 100;
  readonly labels: readonly string[];
  /** The roll itself, where some faces make it draw more dice. */
  readonly roller?: Roller<unknown>;
}

/** What each box holds. A sealed order fills them with numbers. */
export type TypedFaces = readonly (string | number)[];

export const numbered = (count: number, label: string): string[] =>
  range(count).map((index) => `${label} ${index + 1}`);

/** A d10 shows its ten as 0, and percentile dice show a hundred as 00. */
function faceOf({ sides }: Handful, typed: string | number = ''): number | undefined {
  const face = /^\s*\d+\s*$/.test(String(typed)) ? Number(typed) || sides : Infinity;
  return face <= sides ? face : undefined;
}

/** Makes the roll on the faces typed so far, to see how many more the rules draw. */
function extrasOf(handful: Handful, typed: TypedFaces): number {
  const { labels, roller } = handful;
  if (!roller || !labels.every((_label, index) => faceOf(handful, typed[index]))) return 0;
  let drawn = 0;
  roller({ roll: (count) => range(count).map(() => faceOf(handful, typed[drawn++]) ?? 1) });
  return drawn - labels.length;
}

/** The faces of the boxes in view. Their form cannot be sent until each holds one. */
export function facesOf(handful: Handful, typed: TypedFaces): number[] {
  const boxes = range(handful.labels.length + extrasOf(handful, typed));
  return boxes.flatMap((index) => faceOf(handful, typed[index]) ?? []);
}

interface Props extends Bound<TypedFaces> {
  readonly handful: Handful;
}

/** Dice rolled at the table. Each has a box of its own, since a phone's number pad has no space. */
export function FacesField({ handful, value: typed, onChange }: Props): JSX.Element {
  const { sides } = handful;
  const extras = extrasOf(handful, typed);
  const labels = [...handful.labels, ...numbered(extras, 'Extra')];
  const exploding = extras > 0 && faceOf(handful, typed[labels.length - 1]) === undefined;

  function type(box: number, text: string): void {
    const boxes = range(Math.max(typed.length, labels.length));
    onChange(boxes.map((index) => (index === box ? text : (typed[index] ?? ''))));
  }

  return (
    <fieldset class="field">
      <legend>
        What did you roll?{' '}
        <span class={exploding ? 'hint fault' : 'hint'} role="status">
          {exploding
            ? 'A ten explodes! Roll another d10.'
            : `${sides === 10 ? '0' : '00'} counts as ${sides}.`}
        </span>
      </legend>
      <div class={`faces d${sides}`}>
        {labels.map((label, index) => (
          <input
            key={label}
            class={label.split(' ')[0]?.toLowerCase().concat('-face')}
            aria-label={label}
            placeholder={label.replace(/ \d+$/, '')}
            title={`A face from 1 to ${sides}`}
            inputMode="numeric"
            autocomplete="off"
            required
            pattern={sides === 10 ? '\\s*(0?\\d|10)\\s*' : '\\s*(0?\\d?\\d|100)\\s*'}
            value={typed[index] ?? ''}
            onInput={({ currentTarget }) => {
              type(index, currentTarget.value);
            }}
          />
        ))}
      </div>
    </fieldset>
  );
}
