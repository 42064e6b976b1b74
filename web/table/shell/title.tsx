import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly children: string;
  /** Leads the tab's title, where a player in another tab will see it. */
  readonly flag?: string;
}

/** A page's heading. It takes the focus on arrival, as a page load would reset it. */
export function Title({ children, flag }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    // A framed table must not take the keyboard from the page around it.
    if (document.hasFocus()) heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);

  useEffect(() => {
    document.title = [flag, children, 'Warcouncil'].filter(Boolean).join(' · ');
  }, [flag, children]);

  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
