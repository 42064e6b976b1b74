import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH, type Range } from '../../../src/rules/limits.js';
import type { Bound } from './bind.js';
import { readNumber } from './read-number.js';
import { counted, figure } from './words.js';

export interface Labelled {
  readonly label: string;
  readonly hint?: string;
}

interface FieldProps extends Labelled {
  /** Takes the hint's place. */
  readonly fault?: string;
  readonly children: (ids: { id: string; 'aria-describedby'?: string }) => ComponentChildren;
}

export function Field({ label, hint, fault, children }: FieldProps): JSX.Element {
  const id = useId();
  const note = fault ?? hint;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': note && `${id}-hint` })}
      {note && (
        <p class={fault ? 'hint fault' : 'hint'} id={`${id}-hint`}>
          {note}
        </p>
      )}
    </div>
  );
}

/** A blank field's value is null, which the service reads as left out. */
interface Typed<Value> extends Labelled {
  readonly value: Value | null | undefined;
  readonly onChange: (value: Value | null) => void;
  readonly required?: boolean;
  readonly placeholder?: string;
}

interface TextProps extends Typed<string> {
  readonly maxLength?: number;
}

export function TextField({ label, hint, value, onChange, ...input }: TextProps): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <input
          maxLength={MAX_NAME_LENGTH}
          autocomplete="off"
          {...ids}
          {...input}
          value={value ?? ''}
          onInput={({ currentTarget }) => {
            onChange(currentTarget.value.trim() ? currentTarget.value : null);
          }}
        />
      )}
    </Field>
  );
}

type NumberProps = Typed<number> & Range;

function faultOf(text: string, { min, max }: NumberProps): string | undefined {
  const read = readNumber(text);
  if (read === null || (read !== undefined && read >= min && read <= max)) return undefined;
  return `Give a whole number from ${figure(min)} to ${figure(max)}.`;
}

/** Its text stays as typed. The value follows whenever that can be read, and is judged on leaving. */
export function NumberField(props: NumberProps): JSX.Element {
  const { label, hint, value, onChange, min, required, placeholder } = props;
  const [typed, setTyped] = useState('');
  const [typing, setTyping] = useState(false);
  const stands = typing || (readNumber(typed) ?? null) === (value ?? null);
  const text = stands ? typed : String(value ?? '');
  const fault = faultOf(text, props);

  return (
    <Field label={label} hint={hint} fault={typing ? undefined : fault}>
      {(ids) => (
        <input
          {...ids}
          ref={(input) => input?.setCustomValidity(fault ?? '')}
          // A phone's number pad has no minus sign.
          inputMode={min < 0 ? 'text' : 'numeric'}
          autocomplete="off"
          required={required}
          placeholder={placeholder}
          value={text}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            setTyping(true);
            const read = readNumber(currentTarget.value);
            if (read !== undefined) onChange(read);
          }}
          onBlur={() => {
            setTyping(false);
            if (readNumber(text) === undefined) onChange(null);
          }}
        />
      )}
    </Field>
  );
}

interface CheckProps {
  readonly label: string;
  readonly value: boolean | null | undefined;
  readonly onChange: (value: boolean) => void;
}

export function CheckField({ label, value, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value ?? false}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.checked);
        }}
      />
      {label}
    </label>
  );
}

interface AreaProps extends Bound<string> {
  readonly label: string;
  readonly placeholder?: string;
  readonly rows: number;
  readonly maxLength: number;
}

/** Too long a text is kept and told of, where `maxlength` would cut a pasted one in silence. */
export function TextArea({ label, maxLength, onChange, ...area }: AreaProps): JSX.Element {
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
