import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Failure } from '../service/failure.js';
import { useAction } from '../service/use-action.js';

interface Props {
  /** Names both the button that asks and the one that answers. */
  readonly verb: string;
  readonly question: string;
  readonly class?: string;
  readonly action: () => unknown;
  readonly children: ComponentChildren;
}

/** A button that asks before it acts. A frame may forbid the browser's own confirm(). */
export function Confirm({ verb, question, class: look, action, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const { busy, error, run } = useAction();
  const id = useId();
  const close = (): void => dialog.current?.close();

  return (
    <>
      <button type="button" class={look} onClick={() => dialog.current?.showModal()}>
        {verb}
      </button>
      <dialog ref={dialog} class="sheet" aria-labelledby={id}>
        <div class="stack">
          <h2 id={id}>{question}</h2>
          <p>{children}</p>
          <Failure error={error} />
          <div class="actions">
            <button type="button" onClick={close}>
              Cancel
            </button>
            <button
              type="button"
              class="primary"
              aria-busy={busy}
              onClick={() => {
                run(async () => {
                  await action();
                  close();
                });
              }}
            >
              {verb}
            </button>
          </div>
        </div>
      </dialog>
    </>
  );
}
