import type { ComponentChildren, JSX } from 'preact';
import { useAction } from '../service/use-action.js';
import { Submitting } from './button.js';

interface Props {
  readonly label: string;
  readonly class?: string;
  /** Lets Enter in a field send the form. Only for one whose sending costs nothing. */
  readonly harmless?: boolean;
  /** The submit button is busy until it is done, and its failure is told. */
  readonly onSubmit: () => unknown;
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
  const { busy, run } = useAction();
  return (
    <form
      class={look}
      aria-label={label}
      onInvalidCapture={unfold}
      onKeyDown={harmless ? undefined : ignoreEnter}
      onSubmit={(event) => {
        event.preventDefault();
        void run(onSubmit);
      }}
    >
      <Submitting.Provider value={busy}>{children}</Submitting.Provider>
    </form>
  );
}
