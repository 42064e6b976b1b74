import type { ComponentChildren, JSX } from 'preact';
import { links } from './route.js';
import { Title } from './title.js';

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function DeadEnd({ title, children }: Props): JSX.Element {
  return (
    <div class="sheet dead-end stack">
      <Title>{title}</Title>
      <p>{children}</p>
      <a class="button" href={links.home}>
        Back to the war table
      </a>
    </div>
  );
}
