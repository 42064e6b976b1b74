import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Shared, useStored } from '../service/stored.js';

const MOST_SHOWN = 2;

const told = new Shared<readonly string[]>([]);
const standing = new Shared<string | false>(false);

/** Tells of a refusal or an undoing. It stays until it is dismissed, or the user's next command. */
export function tell(text: string): void {
  told.set([...told.value.filter((other) => other !== text), text].slice(-MOST_SHOWN));
}

function dismiss(text: string): void {
  told.set(told.value.filter((other) => other !== text));
}

export function dismissNotices(): void {
  told.set([]);
}

/** Tells of a state of affairs, such as a lost connection, for as long as it lasts. */
export function useNotice(text: string | false): void {
  useLayoutEffect(() => {
    standing.set(text);
    return () => {
      standing.set(false);
    };
  }, [text]);
}

export function Notices(): JSX.Element {
  const texts = useStored(told);
  const state = useStored(standing);
  return (
    <aside class="notices" aria-label="Notices">
      {state && (
        <div>
          <p role="alert">{state}</p>
        </div>
      )}
      {texts.map((text) => (
        <div key={text}>
          <p role="alert">{text}</p>
          <button
            type="button"
            class="icon"
            aria-label="Dismiss"
            onClick={() => {
              dismiss(text);
            }}
          >
            ×
          </button>
        </div>
      ))}
    </aside>
  );
}
