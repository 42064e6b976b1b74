import { useTable } from '../battle/table-context.js';
import { type Draft, useDraft } from '../service/use-draft.js';
import { momentOf, seatDraft } from './use-order.js';

interface Changing {
  readonly now: boolean;
  /** The phase closed while the change was being made. */
  readonly overtaken: boolean;
  readonly begin: () => void;
  readonly end: () => void;
}

/** Whether this seat is making a change to its sealed order, which stands meanwhile. */
export function useChanging(): Changing {
  const table = useTable();
  const since = useDraft<string | null>(seatDraft(table, 'changing'), null);
  const moment = momentOf(table);
  return {
    now: since.value === moment,
    overtaken: since.value !== null && since.value !== moment,
    begin: () => {
      since.onChange(moment);
    },
    end: since.discard,
  };
}

/** The round that this seat is planning, or null. A rewind puts an end to that. */
export function usePlanning(): Draft<number | null> {
  const table = useTable();
  const name = seatDraft(table, `planning/${table.battle.fairness.rewinds}`);
  return useDraft<number | null>(name, null);
}
