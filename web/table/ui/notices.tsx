import type { ComponentChildren, JSX } from 'preact';
import { Shared, useListed, useStored } from '../service/stored.js';

const told = new Shared<string | false>(false);
const states = new Shared<readonly string[]>([]);

/** Tells of a refusal or an undoing. It stays until dismissed, the next command or page. */
export function tell(text: string): void {
  told.set(text);
}

export function dismissNotice(): void {
  told.set(false);
}

/** Takes back the notice that holds these words, once they are no longer true. */
export function retract(words: string): void {
  if (told.value && told.value.includes(words)) dismissNotice();
}

/** Tells of a state of affairs, such as a lost connection, for as long as it lasts. */
export function useNotice(text: string | false): void {
  useListed(states, text);
}

export function Notices(): JSX.Element {
  const text = useStored(told);
  const state = useStored(states).at(-1);
  return (
    <aside class="notices" aria-label="Notices">
      {state && (
        <div class="apart">
          <p role="alert">{state}</p>
        </div>
      )}
      {text && (
        <div key={text} class="apart">
          <p role="alert">{text}</p>
          <button type="button" class="icon" aria-label="Dismiss" onClick={dismissNotice}>
            ×
          </button>
        </div>
      )}
    </aside>
  );
}

/** A warning in the flow of the page, beside what it concerns. */
export function Warning({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <p class="notice warning" role="alert">
      {children}
    </p>
  );
}
