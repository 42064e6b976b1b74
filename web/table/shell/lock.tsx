import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useStored } from '../service/stored.js';
import { underWay } from '../service/act.js';
import { useNotice } from '../ui/notices.js';

const SLOW_MS = 2000;

/** Holds every control while a command is on its way, so that what they show is what is played. */
export function Lock({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const locked = useStored(underWay);
  const [slow, setSlow] = useState(false);
  // Read before the controls are disabled, which drops the focus.
  const focused = document.activeElement as HTMLElement | null;
  useNotice(slow && 'No answer yet. The table is still trying, and your tap will count only once.');

  useLayoutEffect(() => {
    if (!locked) return undefined;
    const timer = setTimeout(setSlow, SLOW_MS, true);
    return () => {
      clearTimeout(timer);
      setSlow(false);
      queueMicrotask(() => {
        if (document.activeElement === document.body) focused?.focus({ preventScroll: true });
      });
    };
  }, [locked]);

  return (
    <fieldset class="stack tight lock" role="none" disabled={locked}>
      {children}
    </fieldset>
  );
}
