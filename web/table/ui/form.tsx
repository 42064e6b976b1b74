import type { ComponentChildren, JSX } from 'preact';
import { act } from '../service/act.js';

interface Props {
  readonly label: string;
  readonly class?: string;
  /** Lets Enter in a field send the form. Only for one whose sending costs nothing. */
  readonly harmless?: boolean;
  /** The page is locked until it is done, and its failure is told. */
  readonly onSubmit: (fields: FormData) => unknown;
  readonly children: ComponentChildren;
}

/** The browser cannot point at a faulty field while it is folded away. */
function unfold({ target }: Event): void {
  (target as Element).closest('details')?.setAttribute('open', '');
}

function ignoreEnter(press: KeyboardEvent): void {
  const inField = (press.target as Element).matches('input, select');
  if (press.key === 'Enter' && inField) press.preventDefault();
}

export function Form(props: Props): JSX.Element {
  const { label, class: look = 'stack', harmless, onSubmit, children } = props;
  return (
    <form
      class={look}
      aria-label={label}
      onInvalidCapture={unfold}
      onKeyDown={harmless ? undefined : ignoreEnter}
      onSubmit={(event) => {
        event.preventDefault();
        void act(() => onSubmit(new FormData(event.currentTarget)));
      }}
    >
      {children}
    </form>
  );
}
