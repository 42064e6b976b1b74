import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { act } from '../service/act.js';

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

interface Props extends Pick<ComponentProps<'button'>, 'type' | 'disabled' | 'aria-label'> {
  readonly class?: string;
  readonly onClick?: () => void;
  /** The page is locked until it is done, and its failure is told. */
  readonly action?: () => Promise<unknown>;
  readonly children: ComponentChildren;
}

/**
 * A button that seals, starts or removes. It takes no tap just after it has appeared, or just after
 * any such button was pressed, since that tap was aimed at whatever stood there before.
 */
export function Button(props: Props): JSX.Element {
  const { class: look = '', onClick, action, ...button } = props;
  useLayoutEffect(ignoreTaps, []);
  return (
    <button
      type="button"
      {...button}
      class={`guarded ${look}`}
      onClick={() => {
        ignoreTaps();
        onClick?.();
        if (action) void act(action);
      }}
    />
  );
}
