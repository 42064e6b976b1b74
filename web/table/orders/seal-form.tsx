import type { ComponentChildren, JSX } from 'preact';
import { useReducer } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { Form } from '../ui/form.js';
import { Warning } from '../ui/notices.js';

export interface Sealable {
  /** A sentence, and then any charts, which a phone shows only when asked. */
  readonly odds: ComponentChildren;
  /** Why what the player chose can no longer be ordered. */
  readonly obstacle?: string | false;
  readonly children: ComponentChildren;
}

export interface SealProps extends Sealable {
  readonly label: string;
  readonly class?: string;
  readonly verb: string;
  readonly advice?: ComponentChildren;
  readonly onSubmit: () => unknown;
}

/** What orders and plans have in common: controls, their odds, advice and the seal. */
export function SealForm(props: SealProps): JSX.Element {
  const { label, class: look = '', verb, odds, obstacle, advice, onSubmit } = props;
  const [charted, toggleCharts] = useReducer((open) => !open, false);
  const [advising, toggleAdvice] = useReducer((open) => !open, false);
  return (
    <Form label={label} class={`order ${look}`} onSubmit={onSubmit}>
      <div class="stack controls">{props.children}</div>
      <div class="order-foot">
        {obstacle ? (
          <Warning>{obstacle}</Warning>
        ) : (
          <div class={`stack odds ${charted ? 'charted' : ''}`}>{odds}</div>
        )}
        <div class="actions">
          <Button type="submit" class="primary" disabled={Boolean(obstacle)}>
            {verb}
          </Button>
          <button type="button" class="charts" aria-expanded={charted} onClick={toggleCharts}>
            Odds
          </button>
          {advice && (
            <button type="button" aria-expanded={advising} onClick={toggleAdvice}>
              Advice
            </button>
          )}
        </div>
      </div>
      {advising && advice}
    </Form>
  );
}
