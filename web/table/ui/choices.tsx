import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Field, type Labelled } from './fields.js';

export type Option<Value> = readonly [value: Value, label: string, note?: string];

interface Props<Value> extends Labelled {
  readonly options: readonly Option<Value>[];
  /** Left out, it shows as the first option. One that is not on the list shows as no choice. */
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

function chosenIndex<Value>({ options, value }: Props<Value>): number {
  const index = options.findIndex(([candidate]) => candidate === value);
  return index < 0 && !value ? 0 : index;
}

export function SelectField<Value>(props: Props<Value>): JSX.Element {
  const { label, hint, options, onChange } = props;
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <select
          {...ids}
          required
          value={chosenIndex(props)}
          onChange={({ currentTarget }) => {
            const option = options[currentTarget.selectedIndex];
            if (option) onChange(option[0]);
          }}
        >
          {options.map(([, text], index) => (
            <option value={index}>{text}</option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options, all in view. */
export function Choice<Value>(props: Omit<Props<Value>, 'hint'>): JSX.Element {
  const { label, options, onChange } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choice">
        {options.map(([value, text, note], index) => (
          <label>
            <input
              type="radio"
              name={name}
              aria-label={note && text}
              aria-describedby={note && `${name}-${index}`}
              checked={index === chosenIndex(props)}
              onChange={() => {
                onChange(value);
              }}
            />
            {text}
            {note && (
              <span class="hint" id={`${name}-${index}`}>
                {note}
              </span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
