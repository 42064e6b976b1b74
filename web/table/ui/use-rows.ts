import { useRef } from 'preact/hooks';
import type { Bound } from './bind.js';

interface Row<Item> {
  /** It follows its item when another is removed, and so does any text that could not be read. */
  readonly key: symbol;
  readonly item: Bound<Item>;
  readonly remove: () => void;
}

export function useRows<Item>({ value: items, onChange }: Bound<Item[]>): Row<Item>[] {
  const keys = useRef<symbol[]>([]).current;
  return items.map((value, index) => ({
    key: (keys[index] ??= Symbol()),
    item: {
      value,
      onChange: (changed) => {
        onChange(items.with(index, changed));
      },
    },
    remove: () => {
      keys.splice(index, 1);
      onChange(items.toSpliced(index, 1));
    },
  }));
}
