import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly class?: string;
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
}

/** The browser cannot point at a faulty field while it is folded away. */
function unfold({ target }: Event): void {
  (target as Element).closest('details')?.setAttribute('open', '');
}

export function Form({ label, class: look = 'stack', onSubmit, children }: Props): JSX.Element {
  return (
    <form
      class={look}
      aria-label={label}
      onInvalidCapture={unfold}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
