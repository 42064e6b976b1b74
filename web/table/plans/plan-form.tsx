import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../ui/button.js';
import { Form } from '../ui/form.js';
import type { Ahead, PlannedRound } from './game-plans.js';

interface Props {
  readonly ahead: Ahead;
  readonly rounds: PlannedRound[];
  /** What the player gives up by planning. */
  readonly price: string;
  /** Why what the player chose can no longer be ordered. */
  readonly obstacle?: string | false;
  readonly children: ComponentChildren;
}

/** What every plan has in common. */
export function PlanForm({ ahead, rounds, price, obstacle, children }: Props): JSX.Element {
  return (
    <Form
      label="Plan"
      class="order plan"
      onSubmit={() => {
        ahead.give(rounds);
      }}
    >
      <p class="odds">{price}</p>
      {children}
      {obstacle && (
        <p class="notice warning" role="alert">
          {obstacle}
        </p>
      )}
      <div class="actions">
        <Button type="submit" class="primary" busy={ahead.busy} disabled={Boolean(obstacle)}>
          Seal the plan
        </Button>
      </div>
    </Form>
  );
}
