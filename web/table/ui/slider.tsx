import type { JSX } from 'preact';
import type { Range } from '../../../src/rules/limits.js';
import type { Bound } from './bind.js';
import { Field, type Labelled } from './fields.js';

type Props = Bound<number> & Labelled & Range;

export function Slider({ label, hint, min, max, value, onChange }: Props): JSX.Element {
  const step = (by: number, sign: string, verb: string): JSX.Element => {
    const barred = value + by < min || value + by > max;
    return (
      <button
        type="button"
        class="step"
        // The slider itself takes the arrow keys.
        tabIndex={-1}
        aria-label={`${label}: ${verb}`}
        disabled={barred}
        onClick={() => {
          onChange(value + by);
        }}
      >
        {sign}
      </button>
    );
  };

  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <div class="slider">
          <span class="tally" aria-hidden="true">
            {value}
          </span>
          {step(-1, '−', 'one less')}
          <input
            type="range"
            {...ids}
            min={min}
            max={max}
            value={value}
            onInput={({ currentTarget }) => {
              onChange(currentTarget.valueAsNumber);
            }}
          />
          {step(1, '+', 'one more')}
        </div>
      )}
    </Field>
  );
}
