import { useTable } from '../battle/table-context.js';
import { seatDraft } from '../orders/use-order.js';
import { type Draft, useDraft } from '../service/use-draft.js';

/** The round that this seat is planning, or null. A rewind puts an end to that. */
export function usePlanning(): Draft<number | null> {
  const table = useTable();
  const name = seatDraft(table, `planning/${table.battle.fairness.rewinds}`);
  return useDraft<number | null>(name, null);
}
