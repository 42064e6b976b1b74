import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Order } from 'warcouncil/client';
import { useTable } from '../battle/table-context.js';
import { FacesField, facesOf, type Handful, type TypedFaces } from '../dice/faces.js';
import type { Asked } from '../games/game.js';
import type { Army } from '../service/shapes.js';
import { useAction } from '../service/use-action.js';
import { useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { Form } from '../ui/form.js';
import { Advice } from './advice.js';

interface Props<Given extends Order> {
  readonly asked: Asked;
  readonly army: Army;
  readonly order: Given;
  readonly verb?: string;
  /** What the order rolls, for an army on table dice. */
  readonly handful?: Handful;
  /** A sentence, and then any charts, which a phone shows only when asked. */
  readonly odds: ComponentChildren;
  /** Why what the player chose can no longer be ordered. */
  readonly obstacle?: string | false;
  /** Sets the controls to an order that the master advises. */
  readonly onAdvice?: (order: Given) => void;
  readonly children: ComponentChildren;
}

function useToggle(): { 'aria-expanded': boolean; onClick: () => void } {
  const [open, setOpen] = useState(false);
  return {
    'aria-expanded': open,
    onClick: () => {
      setOpen(!open);
    },
  };
}

/** What every order has in common: its odds beside it, table dice, advice and the seal. */
export function OrderForm<Given extends Order>(props: Props<Given>): JSX.Element {
  const { asked, army, order, verb = 'Seal the order', odds, obstacle, onAdvice } = props;
  const { battle, command } = useTable();
  const handful = army.dice === 'table' && props.handful?.labels.length ? props.handful : null;
  const draft = useDraft<{ faces?: TypedFaces | null }>(asked.draftName, {});
  const typed = draft.value.faces ?? [];
  const [charts, advice] = [useToggle(), useToggle()];
  const { busy, run } = useAction();

  async function seal(): Promise<void> {
    const at = { round: battle.round, phase: battle.phase, army: army.key };
    const faces = handful ? facesOf(handful, typed) : undefined;
    await command((api) => api.submit(at, { ...order, faces }));
    asked.onSealed();
  }

  return (
    <Form
      label={`${battle.phase} order`}
      class="order"
      onSubmit={() => {
        run(seal);
      }}
    >
      <div class="stack controls">
        {props.children}
        {handful && <FacesField handful={handful} {...binder(draft)('faces')} value={typed} />}
      </div>
      {obstacle ? (
        <p class="notice warning" role="alert">
          {obstacle}
        </p>
      ) : (
        <div class={`stack odds ${charts['aria-expanded'] ? 'charted' : ''}`}>{odds}</div>
      )}
      <div class="actions">
        <Button type="submit" class="primary" busy={busy} disabled={Boolean(obstacle)}>
          {handful ? 'Seal the dice' : verb}
        </Button>
        <button type="button" class="charts" {...charts}>
          Odds
        </button>
        {onAdvice && (
          <button type="button" {...advice}>
            Advice
          </button>
        )}
      </div>
      {advice['aria-expanded'] && onAdvice && <Advice army={army.key} onTake={onAdvice} />}
    </Form>
  );
}
