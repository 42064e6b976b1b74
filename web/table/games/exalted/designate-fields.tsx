import type { JSX } from 'preact';
import { MAX_TEXT_LENGTH } from '../../../../src/rules/limits.js';
import { type Bound, nullAsBlank } from '../../ui/bind.js';
import { CheckField, TextField } from '../../ui/fields.js';

/** Its value is null to press on, or else the new objective. */
interface Props extends Bound<string | null> {
  readonly label: string;
  readonly hint?: string;
}

export function DesignateFields({ label, hint, value, onChange }: Props): JSX.Element {
  return (
    <>
      <CheckField
        label={label}
        value={value !== null}
        onChange={(ticked) => {
          onChange(ticked ? '' : null);
        }}
      />
      {value !== null && (
        <TextField
          label="New objective"
          hint={hint}
          required
          maxLength={MAX_TEXT_LENGTH}
          {...nullAsBlank({ value, onChange })}
        />
      )}
    </>
  );
}
