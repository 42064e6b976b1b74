import type { JSX } from 'preact';
import type { Order } from 'warcouncil/client';
import { useTable } from '../battle/table-context.js';
import { FacesField, facesOf, type Handful, type TypedFaces } from '../dice/faces.js';
import type { Asked } from '../games/game.js';
import { plannedFor } from '../plans/game-plans.js';
import { useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Advice } from './advice.js';
import { type Sealable, SealForm } from './seal-form.js';
import { useChanging } from './use-order.js';

interface Props<Given extends Order> extends Sealable {
  readonly asked: Asked;
  readonly order: Given;
  readonly verb?: string;
  /** What the order rolls, for an army on table dice. */
  readonly handful?: Handful;
  /** Sets the controls to an order that the master advises. */
  readonly onAdvice?: (order: Given) => void;
}

/** The order for the open phase, with its table dice. */
export function OrderForm<Given extends Order>(props: Props<Given>): JSX.Element {
  const { asked, order, verb = 'Seal the order', odds, obstacle, onAdvice } = props;
  const { army } = asked;
  const changing = useChanging();
  const { game, battle, seat, command } = useTable();
  const handful = army.dice === 'table' && props.handful?.labels.length ? props.handful : null;
  const draft = useDraft<{ faces?: TypedFaces | null }>(asked.draftName, {});
  const typed = draft.value.faces ?? [];
  const planned = plannedFor(seat, battle.round);
  const clash = planned && game.plans.clashOf?.(army, { ...planned, [battle.phase]: order });

  async function seal(): Promise<void> {
    const at = { round: battle.round, phase: battle.phase, army: army.key };
    const faces = handful ? facesOf(handful, typed) : undefined;
    await command('submit', at, { ...order, faces });
    changing.end();
  }

  return (
    <SealForm
      label={`${battle.phase} order`}
      verb={handful ? 'Seal the dice' : verb}
      odds={odds}
      obstacle={[obstacle, clash].find(Boolean)}
      advice={onAdvice && <Advice army={army.key} onTake={onAdvice} />}
      onSubmit={seal}
    >
      {props.children}
      {handful && <FacesField handful={handful} {...binder(draft)('faces')} value={typed} />}
    </SealForm>
  );
}
