export interface Bound<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** Gives the props that tie a control to one field of an object. */
export function binder<Whole extends object>({
  value,
  onChange,
}: Bound<Whole>): <Key extends keyof Whole>(
  key: Key,
) => { value: Whole[Key]; onChange: (part: Whole[Key] | null) => void } {
  return (key) => ({
    value: value[key],
    // Even a required field is null while it is blank, but its form cannot then be sent.
    onChange: (part) => {
      onChange({ ...value, [key]: part });
    },
  });
}

/** Ties a text field, whose blank is null, to a value that is always text. */
export function nullAsBlank({ value, onChange }: Bound<string>): Bound<string | null> {
  return {
    value,
    onChange: (text) => {
      onChange(text ?? '');
    },
  };
}
