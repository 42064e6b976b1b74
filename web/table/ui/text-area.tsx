import type { JSX } from 'preact';
import type { Bound } from './bind.js';
import { Field } from './fields.js';
import { counted, figure } from './words.js';

interface Props extends Bound<string> {
  readonly label: string;
  readonly placeholder?: string;
  readonly rows: number;
  readonly maxLength: number;
}

/** Too long a text is kept and told of, where `maxlength` would cut a pasted one in silence. */
export function TextArea({ label, maxLength, onChange, ...area }: Props): JSX.Element {
  const excess = area.value.length - maxLength;
  const fault =
    excess > 0
      ? `That is ${counted(excess, 'character')} over the limit of ${figure(maxLength)}.`
      : undefined;

  return (
    <Field label={label} fault={fault}>
      {(ids) => (
        <textarea
          {...ids}
          {...area}
          ref={(box) => box?.setCustomValidity(fault ?? '')}
          required
          onInput={({ currentTarget }) => {
            onChange(currentTarget.value);
          }}
        />
      )}
    </Field>
  );
}
