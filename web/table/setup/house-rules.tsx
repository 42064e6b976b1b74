import type { JSX } from 'preact';
import type { Bound } from '../ui/bind.js';
import { Choice } from '../ui/choices.js';
import type { HouseRule, Ruling } from './game-setup.js';

interface Props extends Bound<Record<string, Ruling> | undefined> {
  readonly rules: readonly HouseRule[];
}

export function HouseRules({ rules, value = {}, onChange }: Props): JSX.Element {
  const changed = rules.filter(({ name, answers }) => value[name] === answers[1][0]).length;
  return (
    <details class="sheet">
      <summary>
        <h2>House rules</h2> <span class="hint">{changed || 'none'} in use</span>
      </summary>
      <div class="columns house-rules">
        {rules.map(({ name, question, answers }) => (
          <Choice
            label={question}
            options={answers}
            value={value[name] ?? answers[0][0]}
            onChange={(ruling) => {
              onChange({ ...value, [name]: ruling });
            }}
          />
        ))}
      </div>
    </details>
  );
}
