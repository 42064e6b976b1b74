import type { ComponentChildren, JSX } from 'preact';
import { MAX_LIST_LENGTH } from '../../../src/rules/limits.js';
import type { Bound } from './bind.js';
import { Button } from './button.js';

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
      {items.map((item, index) => {
        const label = `${noun} ${index + 1}`;
        const change = (changed: Item): void => {
          onChange(items.with(index, changed));
        };
        return (
          <div class="row entry">
            {children({ value: item, onChange: change }, label)}
            <Button
              class="step"
              aria-label={`Remove ${label.toLowerCase()}`}
              onClick={() => {
                onChange(items.toSpliced(index, 1));
              }}
            >
              ×
            </Button>
          </div>
        );
      })}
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
