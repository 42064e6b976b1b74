import { useEffect, useState } from 'preact/hooks';

/**
 * A value that this browser keeps between visits and shares between tabs. A browser may deny
 * storage to a framed page, and the value then lasts as long as the page does.
 */
export class Stored<Value> extends EventTarget {
  readonly #key: string;
  #value: Value;

  constructor(name: string, initial: Value) {
    super();
    this.#key = `warcouncil.${name}`;
    this.#value = initial;
    this.#load();
    addEventListener('storage', ({ key }) => {
      if (key === this.#key) this.#load();
    });
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    this.#value = value;
    this.dispatchEvent(new Event('change'));
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // Storage is denied or full.
    }
  }

  #load(): void {
    try {
      const text = localStorage.getItem(this.#key);
      if (text !== null) this.#value = JSON.parse(text) as Value;
      this.dispatchEvent(new Event('change'));
    } catch {
      // Storage is denied.
    }
  }
}

export function useStored<Value>(stored: Stored<Value>): Value {
  const [, setSeen] = useState(stored.value);
  useEffect(() => {
    const see = (): void => {
      setSeen(stored.value);
    };
    see();
    stored.addEventListener('change', see);
    return () => {
      stored.removeEventListener('change', see);
    };
  }, [stored]);
  return stored.value;
}
