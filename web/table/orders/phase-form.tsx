import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import type { Asked } from '../games/game.js';
import { DeedTally } from '../party/deed-tally.js';
import { orderDraft } from './use-order.js';

export function PhaseForm({ army, bounds }: Omit<Asked, 'draftName'>): JSX.Element {
  const table = useTable();
  const { game, battle } = table;
  const Form = game.phases[battle.phase]?.Form;
  const asked = { army, bounds, draftName: orderDraft(table, army.key) };
  return (
    <>
      <DeedTally army={army} />
      {Form && <Form key={asked.draftName} asked={asked} battle={battle} army={army} />}
    </>
  );
}
