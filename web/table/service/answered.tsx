import type { ComponentChildren, JSX } from 'preact';
import { explain, failedWith } from './failure.js';
import type { Answer } from './use-answer.js';

interface Props<Value> {
  readonly answer: Answer<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

function Unanswered({ error, retry }: Answer<unknown>): JSX.Element {
  if (failedWith(error, 'unauthenticated')) return <p class="hint">This takes the host’s key.</p>;
  if (failedWith(error, 'invalid_input')) return <p class="hint">{explain(error)}</p>;
  return (
    <p class="hint">
      {explain(error)}{' '}
      <button type="button" class="link" onClick={retry}>
        Try again
      </button>
    </p>
  );
}

export function Answered<Value>({ answer, children }: Props<Value>): JSX.Element {
  const { value, error, stale } = answer;
  return (
    <div class="answer stack" aria-busy={stale}>
      {value !== undefined && children(value)}
      {error !== undefined && <Unanswered {...answer} />}
      {value === undefined && error === undefined && <p class="hint">Reckoning…</p>}
    </div>
  );
}
