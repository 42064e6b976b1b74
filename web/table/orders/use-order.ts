import { useLayoutEffect } from 'preact/hooks';
import { type Table, useTable } from '../battle/table-context.js';
import type { Asked } from '../games/game.js';
import { seatName } from '../service/seats.js';
import { type Draft, useDraft } from '../service/use-draft.js';
import type { Bound } from '../ui/bind.js';

/** It differs for each opening of a phase, as a rewind opens one again. */
export function momentOf({ battle }: Table): string {
  return `${battle.fairness.rewinds}/${battle.round}/${battle.outcome ? 'over' : battle.phase}`;
}

/** The name of a draft that belongs to this seat alone. */
export const seatDraft = ({ battle, seat }: Table, name: string): string =>
  `${battle.id}/${seatName(seat)}/${name}`;

export const orderDraft = (table: Table, army: string): string =>
  seatDraft(table, `order/${momentOf(table)}/${army}`);

/** The order in hand. What it showed at first is kept too, so no default shifts under the player. */
export function useOrder<Order>(
  { draftName }: Pick<Asked, 'draftName'>,
  initial: Order,
): Bound<Order> {
  const { value, onChange } = useDraft(draftName, initial);
  useLayoutEffect(() => {
    onChange(value);
  }, [draftName]);
  return { value, onChange };
}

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
