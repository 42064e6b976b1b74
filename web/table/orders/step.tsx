import type { ComponentChildren, JSX } from 'preact';
import { usePlaceOf } from '../battle/table-context.js';
import type { Army } from '../service/shapes.js';
import { SectionTitle } from '../ui/section-title.js';
import { Shield, tincture } from '../ui/shield.js';

interface Props {
  readonly title: string;
  readonly army?: Army;
  /** The way back, beside the title. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** One state of the orders panel. */
export function Step({ title, army, aside, children }: Props): JSX.Element {
  const place = usePlaceOf()(army?.key ?? null);
  return (
    <div class={`stack ${army ? tincture(place) : ''}`}>
      <div class="apart step-head">
        <SectionTitle title={title}>{army && <Shield index={place} />}</SectionTitle>
        {aside}
      </div>
      {children}
    </div>
  );
}
