import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly title: string;
  /** Goes before the title. */
  readonly children?: ComponentChildren;
}

/** A heading that catches the focus when the control that held it has just left the page. */
export function SectionTitle({ title, children }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    const dropped = document.hasFocus() && document.activeElement === document.body;
    if (dropped) heading.current?.focus();
  }, [title]);

  return (
    <h2 class="with-shield" ref={heading} tabIndex={-1}>
      {children}
      {title}
    </h2>
  );
}
