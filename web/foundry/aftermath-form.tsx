import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from './form.js';
import type { Bill } from './spending.js';

export interface Choices {
  readonly journal: boolean;
  readonly sheets: boolean;
}

interface Props {
  readonly verdict: string;
  readonly bills: readonly Bill[];
  readonly onSettle: (choices: Choices) => void;
}

export function AftermathForm({ verdict, bills, onSettle }: Props): JSX.Element {
  const [choices, setChoices] = useState({ journal: true, sheets: bills.length > 0 });
  const choice = (name: keyof Choices, label: string): JSX.Element => (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={choices[name]}
        onChange={({ currentTarget }) => {
          setChoices({ ...choices, [name]: currentTarget.checked });
        }}
      />
      {label}
    </label>
  );
  return (
    <Form
      onSubmit={() => {
        onSettle(choices);
      }}
    >
      <p>{verdict}</p>
      {choice('journal', 'Save the report as a journal entry')}
      {bills.length > 0 && choice('sheets', 'Write what was spent to the actors')}
      {bills.map(({ summary }) => (
        <p class="hint">{summary}</p>
      ))}
      <button type="submit">Done</button>
    </Form>
  );
}
