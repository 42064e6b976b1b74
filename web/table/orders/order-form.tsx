import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Order } from 'warcouncil/client';
import { useTable } from '../battle/table-context.js';
import { type Handful, useFaces } from '../dice/faces.js';
import type { Asked } from '../games/game.js';
import { Failure } from '../service/failure.js';
import { type Army, armyOf } from '../service/shapes.js';
import { useAction } from '../service/use-action.js';
import { Form } from '../ui/form.js';
import { Advice } from './advice.js';

interface Props<Given extends Order> {
  readonly asked: Asked;
  readonly order: Given;
  readonly verb?: string;
  /** What the order rolls, for an army on table dice. */
  readonly handful?: Handful;
  readonly odds: ComponentChildren;
  /** Sets the controls to an order that the master advises. */
  readonly onAdvice?: (order: Given) => void;
  readonly children: ComponentChildren;
}

/** The next phase's button may be under the pointer before a double click is over. */
function ignoreSecondClick(click: MouseEvent): void {
  if (click.detail > 1) click.preventDefault();
}

/** What every order has in common: its odds beside it, table dice, advice and the seal. */
export function OrderForm<Given extends Order>(props: Props<Given>): JSX.Element {
  const { asked, order, verb = 'Seal the order', handful, odds, onAdvice, children } = props;
  const { battle, command } = useTable();
  const army = armyOf<Army>(battle, asked.bounds.army);
  const faces = useFaces(army.dice === 'table' && handful ? handful : null);
  const [advised, setAdvised] = useState(false);
  const { busy, error, run } = useAction();

  async function seal(): Promise<void> {
    const at = { round: battle.round, phase: battle.phase, army: army.key };
    const sealed = await faces.send((rolled) =>
      command((api) => api.submit(at, rolled ? { ...order, faces: rolled } : order)),
    );
    if (sealed) asked.onSealed();
  }

  return (
    <Form
      label={`${battle.phase} order`}
      onSubmit={() => {
        run(seal);
      }}
    >
      <div class="columns order">
        <div class="stack">
          {children}
          {faces.field}
        </div>
        <div class="stack odds">{odds}</div>
      </div>
      <Failure error={error} />
      <div class="actions">
        <button class="primary" aria-busy={busy} onClick={ignoreSecondClick}>
          {faces.field ? 'Seal the dice' : verb}
        </button>
        {onAdvice && (
          <button
            type="button"
            aria-expanded={advised}
            onClick={() => {
              setAdvised(!advised);
            }}
          >
            Advice
          </button>
        )}
      </div>
      {advised && onAdvice && <Advice army={army.key} onTake={onAdvice} />}
    </Form>
  );
}
