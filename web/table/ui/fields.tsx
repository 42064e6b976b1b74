import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

export const NAME_LENGTH = 100;
export const TEXT_LENGTH = 500;

interface Labelled {
  readonly label: string;
  readonly hint?: string;
}

interface FieldProps extends Labelled {
  readonly children: (ids: { id: string; 'aria-describedby'?: string }) => ComponentChildren;
}

export function Field({ label, hint, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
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
          maxLength={NAME_LENGTH}
          autocomplete="off"
          {...ids}
          {...input}
          value={value ?? ''}
          onInput={({ currentTarget }) => {
            onChange(currentTarget.value || null);
          }}
        />
      )}
    </Field>
  );
}

interface NumberProps extends Typed<number> {
  readonly min: number;
  readonly max: number;
}

export function NumberField({ label, hint, value, onChange, ...input }: NumberProps): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <input
          type="number"
          // A phone's number pad has no minus sign.
          inputMode={input.min < 0 ? undefined : 'numeric'}
          {...ids}
          {...input}
          value={value ?? ''}
          onInput={({ currentTarget }) => {
            onChange(currentTarget.value === '' ? null : currentTarget.valueAsNumber);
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
