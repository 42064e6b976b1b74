import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const SETTLING_MS = 800;

let settling: ReturnType<typeof setTimeout> | undefined;

/** For a moment, taps pass through every weighty button. The keyboard has its own aim, and works. */
export function settle(): void {
  const { classList } = document.documentElement;
  classList.add('settling');
  clearTimeout(settling);
  settling = setTimeout(() => {
    classList.remove('settling');
  }, SETTLING_MS);
}

interface Props {
  readonly type?: 'button' | 'submit';
  readonly class?: string;
  readonly busy?: boolean;
  readonly disabled?: boolean;
  readonly 'aria-label'?: string;
  readonly onClick?: () => void;
  readonly children: ComponentChildren;
}

/**
 * A button that seals, starts or removes. It takes no tap just after it has appeared, or just after
 * any such button was pressed, since that tap was aimed at whatever stood there before.
 */
export function Button({ class: look = '', busy, onClick, ...button }: Props): JSX.Element {
  useLayoutEffect(settle, []);
  return (
    <button
      type="button"
      {...button}
      class={`weighty ${look}`}
      aria-busy={busy}
      onClick={() => {
        settle();
        onClick?.();
      }}
    />
  );
}
