import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Field } from './fields.js';
import { counted, figure } from './words.js';

interface Props {
  readonly label: string;
  readonly placeholder?: string;
  readonly rows: number;
  readonly maxLength: number;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** Too long a text is kept and told of, where `maxlength` would cut a pasted one in silence. */
export function TextArea({ label, maxLength, onChange, ...area }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const excess = area.value.length - maxLength;
  const fault =
    excess > 0
      ? `That is ${counted(excess, 'character')} over the limit of ${figure(maxLength)}.`
      : undefined;

  useLayoutEffect(() => {
    box.current?.setCustomValidity(fault ?? '');
  }, [fault]);

  return (
    <Field label={label} fault={fault}>
      {(ids) => (
        <textarea
          {...ids}
          {...area}
          ref={box}
          required
          onInput={({ currentTarget }) => {
            onChange(currentTarget.value);
          }}
        />
      )}
    </Field>
  );
}
