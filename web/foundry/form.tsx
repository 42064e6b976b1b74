import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly onSubmit: (fields: FormData) => void;
  readonly children: ComponentChildren;
}

/** Foundry leaves a button its keys only inside a form. Elsewhere Space pauses the game. */
export function Form({ onSubmit, children }: Props): JSX.Element {
  return (
    <form
      class="standard-form"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(new FormData(event.currentTarget));
      }}
    >
      {children}
    </form>
  );
}
