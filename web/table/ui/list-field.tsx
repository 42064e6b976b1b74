import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_LIST_LENGTH } from '../../../src/rules/limits.js';
import type { Bound } from './bind.js';
import { Button } from './button.js';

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

interface Props<Item> extends Bound<Item[]> {
  readonly noun: string;
  readonly blank: Item;
  readonly most?: number;
  readonly children: (entry: Bound<Item>, label: string) => ComponentChildren;
}

export function ListField<Item>(props: Props<Item>): JSX.Element {
  const { noun, blank, most = MAX_LIST_LENGTH, value: items, onChange, children } = props;
  return (
    <div class="stack tight">
      {useRows(props).map(({ key, item, remove }, index) => (
        <div key={key} class="row entry">
          {children(item, `${noun} ${index + 1}`)}
          <Button
            class="step"
            aria-label={`Remove ${noun.toLowerCase()} ${index + 1}`}
            onClick={remove}
          >
            ×
          </Button>
        </div>
      ))}
      <button
        type="button"
        class="link"
        disabled={items.length >= most}
        onClick={() => {
          onChange([...items, blank]);
        }}
      >
        Add a {noun.toLowerCase()}
      </button>
    </div>
  );
}
