import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Shared, useStored } from '../service/stored.js';

const told = new Shared<string | false>(false);
const standing = new Shared<string | false>(false);

/** Tells of a refusal or an undoing. It stays until it is dismissed, or the user's next command. */
export function tell(text: string): void {
  told.set(text);
}

export function dismissNotice(): void {
  told.set(false);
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
  const text = useStored(told);
  const state = useStored(standing);
  return (
    <aside class="notices" aria-label="Notices">
      {state && (
        <div>
          <p role="alert">{state}</p>
        </div>
      )}
      {text && (
        <div key={text}>
          <p role="alert">{text}</p>
          <button type="button" class="icon" aria-label="Dismiss" onClick={dismissNotice}>
            ×
          </button>
        </div>
      )}
    </aside>
  );
}
