import { useLayoutEffect, useState } from 'preact/hooks';
import { OFFLINE } from '../offline/mode.js';
import type { Bound } from '../ui/bind.js';

/** A value that any component can follow, through `useStored`. */
export class Shared<Value> extends EventTarget {
  #value: Value;

  constructor(initial: Value) {
    super();
    this.#value = initial;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    this.dispatchEvent(new Event('change'));
  }
}

/** Set once the browser has refused to keep something between visits. */
export const storageFailed = new Shared(false);

type Area = 'localStorage' | 'sessionStorage';

/**
 * A value that this browser keeps, by default between visits and for all its tabs. A browser may
 * deny storage to a framed page, and the value then lasts as long as the page does.
 */
export class Stored<Value> extends Shared<Value> {
  readonly #key: string;
  readonly #area: Area;

  constructor(name: string, initial: Value, area: Area = 'localStorage') {
    super(initial);
    // The service may serve both tables, and neither can open the other's battles.
    this.#key = `warcouncil.${OFFLINE ? 'offline.' : ''}${name}`;
    this.#area = area;
    this.#load();
    addEventListener('storage', ({ key }) => {
      if (key === this.#key) this.#load();
    });
  }

  override set(value: Value): void {
    super.set(value);
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(value));
    } catch {
      if (this.#area === 'localStorage') storageFailed.set(true);
    }
  }

  #load(): void {
    try {
      const text = window[this.#area].getItem(this.#key);
      if (text !== null) super.set(JSON.parse(text) as Value);
    } catch {
      // Storage is denied.
    }
  }
}

/** Follows one part of a value, so that a change to any other part draws nothing again. */
export function usePart<Value, Part>(stored: Shared<Value>, partOf: (value: Value) => Part): Part {
  const [, setChanges] = useState(0);
  const part = partOf(stored.value);
  useLayoutEffect(() => {
    const see = (): void => {
      if (partOf(stored.value) !== part) setChanges((count) => count + 1);
    };
    see();
    stored.addEventListener('change', see);
    return () => {
      stored.removeEventListener('change', see);
    };
  });
  return part;
}

/** Keeps an item on a list for as long as the component names it. */
export function useListed(list: Shared<readonly string[]>, item: string | false | undefined): void {
  useLayoutEffect(() => {
    if (item) list.set([...list.value, item]);
    return () => {
      list.set(list.value.filter((other) => other !== item));
    };
  }, [item]);
}

/** Ties a control to a value that outlasts it. */
export function useBound<Value>(stored: Shared<Value>): Bound<Value> {
  return { value: useStored(stored), onChange: stored.set.bind(stored) };
}

export const useStored = <Value>(stored: Shared<Value>): Value => usePart(stored, (value) => value);
