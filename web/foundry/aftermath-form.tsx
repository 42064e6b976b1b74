import type { JSX } from 'preact';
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
  const choice = (name: keyof Choices, label: string): JSX.Element => (
    <label class="checkbox">
      <input type="checkbox" name={name} defaultChecked />
      {label}
    </label>
  );
  return (
    <Form
      onSubmit={(fields) => {
        onSettle({ journal: fields.has('journal'), sheets: fields.has('sheets') });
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
