import type { Bound } from '../ui/bind.js';
import { Stored, usePart } from './stored.js';

/** They stay in one tab, so that a half-given order shows in no other, and go when it closes. */
const drafts = new Stored<Readonly<Record<string, unknown>>>('drafts', {}, 'sessionStorage');

export interface Draft<Value> extends Bound<Value> {
  readonly discard: () => void;
}

/** Drops the draft of this name, and those named `name/…`. */
export function discardDrafts(name: string): void {
  const others = Object.entries(drafts.value).filter(([key]) => !`${key}/`.startsWith(`${name}/`));
  drafts.set(Object.fromEntries(others));
}

/**
 * Work in hand, which outlasts its component and a reload. It is `initial` until it is changed, and
 * must be JSON. Its name says all that it belongs to: `${battle.id}/patch/${army.key}`.
 */
export function useDraft<Value>(name: string, initial: Value): Draft<Value> {
  const kept = usePart(drafts, (all) => all[name]);
  return {
    value: kept === undefined ? initial : (kept as Value),
    onChange: (value) => {
      drafts.set({ ...drafts.value, [name]: value });
    },
    discard: () => {
      discardDrafts(name);
    },
  };
}
