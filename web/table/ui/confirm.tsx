import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { act } from '../service/act.js';
import { Button } from './button.js';
import { Warning } from './notices.js';

interface Question {
  /** Names both the button that asks and the one that answers. */
  readonly verb: string;
  readonly question: string;
  /** Whatever else the answer rests on, as JSON: a strength, a phase, a list of what is undone. */
  readonly terms?: unknown;
  readonly action: () => unknown;
  readonly children: ComponentChildren;
}

const gist = ({ question, terms }: Question): string => JSON.stringify([question, terms]);

/** It shows the question as it was put. If that no longer holds, it must be put again. */
export function Dialog({ onClose, ...current }: Question & { onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [seen, setSeen] = useState(current);
  const id = useId();
  const close = (): void => dialog.current?.close();
  const outdated = gist(seen) !== gist(current);

  useLayoutEffect(() => dialog.current?.showModal(), []);

  function answer(): void {
    setSeen(current);
    if (outdated) return;
    // What becomes of it is told on the page, which an open dialog would hide.
    close();
    void act(current.action);
  }

  return (
    <dialog ref={dialog} class="sheet" aria-labelledby={id} onClose={onClose}>
      <div class="stack">
        <h2 id={id}>{seen.question}</h2>
        <div>{seen.children}</div>
        {outdated && <Warning>The battle has moved on since you were asked.</Warning>}
        <div class="actions">
          <Button onClick={close}>Cancel</Button>
          <Button class="primary" onClick={answer}>
            {outdated ? 'Ask me again' : seen.verb}
          </Button>
        </div>
      </div>
    </dialog>
  );
}

/** A button that asks before it acts. A frame may forbid the browser's own confirm(). */
export function Confirm({ class: look, ...question }: Question & { class?: string }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        class={look}
        onClick={() => {
          setOpen(true);
        }}
      >
        {question.verb}
      </Button>
      {open && (
        <Dialog
          {...question}
          onClose={() => {
            setOpen(false);
          }}
        />
      )}
    </>
  );
}
