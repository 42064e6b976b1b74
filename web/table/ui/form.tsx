import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly class?: string;
  /** Lets Enter in a field send the form. Only for one whose sending costs nothing. */
  readonly harmless?: boolean;
  readonly onSubmit: () => void;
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
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
