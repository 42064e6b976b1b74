import type { JSX } from 'preact';
import { MAX_TEXT_LENGTH } from '../../../../src/rules/limits.js';
import { type Bound, nullAsBlank } from '../../ui/bind.js';
import { CheckField, type Labelled, TextField } from '../../ui/fields.js';

/** Its value is null to press on, or else the new objective. */
type Props = Bound<string | null> & Labelled;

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
