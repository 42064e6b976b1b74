import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { useAction } from '../service/use-action.js';

const GUARD_MS = 800;

let guard: ReturnType<typeof setTimeout> | undefined;

/** For a moment, taps pass through every Button. The keyboard has its own aim, and works. */
export function ignoreTaps(): void {
  const { classList } = document.documentElement;
  classList.add('ignoring-taps');
  clearTimeout(guard);
  guard = setTimeout(() => {
    classList.remove('ignoring-taps');
  }, GUARD_MS);
}

/** Whether the form around a button is being sent. */
export const Submitting = createContext(false);

interface Props {
  readonly type?: 'button' | 'submit';
  readonly class?: string;
  readonly busy?: boolean;
  readonly disabled?: boolean;
  readonly 'aria-label'?: string;
  readonly onClick?: () => void;
  /** Work that keeps the button busy until it is done, and whose failure is told. */
  readonly action?: () => Promise<unknown>;
  readonly children: ComponentChildren;
}

/**
 * A button that seals, starts or removes. It takes no tap just after it has appeared, or just after
 * any such button was pressed, since that tap was aimed at whatever stood there before.
 */
export function Button(props: Props): JSX.Element {
  const { class: look = '', busy, onClick, action, ...button } = props;
  const own = useAction();
  const submitting = useContext(Submitting) && button.type === 'submit';
  useLayoutEffect(ignoreTaps, []);
  return (
    <button
      type="button"
      {...button}
      class={`guarded ${look}`}
      aria-busy={busy ?? (submitting || own.busy)}
      onClick={() => {
        ignoreTaps();
        onClick?.();
        if (action) void own.run(action);
      }}
    />
  );
}
